import { availableParallelism, cpus } from 'node:os';

/** Starts a measurement, and returns the function that says how many cores have been idle since. */
export function measureIdleCores(): () => number {
  const idleMs = (): number => cpus().reduce((sum, { times }) => sum + times.idle, 0);
  const [began, usage, idleBefore] = [performance.now(), process.cpuUsage(), idleMs()];
  return () => {
    const elapsed = performance.now() - began;
    const { user, system } = process.cpuUsage(usage);
    // A container sees the idle cores of its whole machine, but may use only its own.
    return Math.min((idleMs() - idleBefore) / elapsed, availableParallelism() - (user + system) / 1000 / elapsed);
  };
}
