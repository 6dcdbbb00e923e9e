/**
 * Node 20 optimises every function that gets lukewarm, which costs a crawl of a thousand pages a quarter of its CPU.
 * This makes it wait for functions that are hot, and inline less. Later versions have a cheap middle tier instead.
 */
export function optimiseOnlyHotCode(): void {
  if (!process.versions.node.startsWith('20.')) return;
  const flags = '--interrupt-budget=500000 --max-inlined-bytecode-size-cumulative=200';
  process.getBuiltinModule('node:v8').setFlagsFromString(flags);
}
