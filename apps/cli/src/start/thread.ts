// The file that an extraction thread runs. It loads the rest with the code that an earlier thread compiled.
import { CachedScripts } from './cached-scripts.ts';

/** The name of the pool's thread.ts in the build. */
declare const SCRIPT: string;

const scripts = new CachedScripts(import.meta.dirname);
scripts.require(`./${SCRIPT}`);

// A thread is ended without notice, so it saves after a task.
process.getBuiltinModule('node:worker_threads').parentPort!.on('message', () => setImmediate(() => scripts.keep()));
