/**
 * Node 20 optimises every function that gets lukewarm, which costs a crawl of a thousand pages a quarter of its CPU.
 * This makes it wait for functions that are hot. Later versions have a cheap middle tier, and no such flag.
 */
export function optimiseOnlyHotCode(): void {
  if (process.versions.node.startsWith('20.'))
    process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=500000');
}
