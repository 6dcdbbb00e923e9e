/** Changing a V8 flag makes Node distrust the code cache of its own modules, so this waits until they are loaded. */
const AFTER_START_MS = 400;

/**
 * Node 20 optimises every function that gets lukewarm, which costs a crawl of a thousand pages a quarter of its CPU.
 * This makes it wait for functions that are hot. Later versions have a cheap middle tier, and no such flag.
 */
export function optimiseOnlyHotCode(): void {
  if (!process.versions.node.startsWith('20.')) return;
  const raise = (): void => process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=500000');
  setTimeout(raise, AFTER_START_MS).unref();
}
