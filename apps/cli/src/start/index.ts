// The file that Node runs. It loads main.ts and the rest with the code that an earlier run compiled.
import { CachedScripts } from './cached-scripts.ts';
import { optimiseOnlyHotCode } from './compiler-budget.ts';

/** The name of main.ts in the build. */
declare const MAIN_SCRIPT: string;

/** Start-up is over once the process has used this much CPU. Unlike a time, that holds on a busy machine too. */
const START_CPU_MS = 700;
const POLL_MS = 100;
const MAX_POLLS = 50;

const scripts = new CachedScripts(import.meta.dirname);
const keep = (): void => scripts.keep();
process.once('exit', keep);

let polls = 0;
const poller = setInterval(() => {
  const { user, system } = process.cpuUsage();
  if ((user + system) / 1000 < START_CPU_MS && ++polls < MAX_POLLS) return;
  clearInterval(poller);
  process.off('exit', keep);
  // In this order, and no sooner: V8 refuses code that was compiled under other flags.
  keep();
  optimiseOnlyHotCode();
}, POLL_MS).unref();

scripts.require(`./${MAIN_SCRIPT}`);
