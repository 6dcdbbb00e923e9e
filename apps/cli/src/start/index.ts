// The file that Node runs. It loads main.ts and the rest with the code that an earlier run compiled.
import { CachedScripts } from './cached-scripts.ts';
import { optimiseOnlyHotCode } from './compiler-budget.ts';

/** Start-up is over once the process has used this much CPU. Unlike a time, that holds on a busy machine too. */
const START_CPU_MS = { cached: 450, compiling: 1000 };
const POLL_MS = 50;
const MAX_POLLS = 200;

/** The name of main.ts in the build. */
declare const SCRIPT: string;

const scripts = new CachedScripts(import.meta.dirname);
process.once('exit', () => scripts.keep());

let polls = 0;
const poller = setInterval(() => {
  const { user, system } = process.cpuUsage();
  const startMs = scripts.hasCompiled ? START_CPU_MS.compiling : START_CPU_MS.cached;
  if ((user + system) / 1000 >= startMs || ++polls >= MAX_POLLS) endStartUp();
}, POLL_MS).unref();

// A thread that speaks has loaded Node's modules. It is best to be done before its first page, which warms most functions.
process.once('worker', (thread) => thread.once('message', () => scripts.hasCompiled || endStartUp()));

function endStartUp(): void {
  clearInterval(poller);
  // In this order, and no sooner: the next start, and Node's own modules, need the flags as they were.
  scripts.keep();
  optimiseOnlyHotCode();
}

scripts.require(`./${SCRIPT}`);
