/** Attempts count from 0. */
export function backoffMs(attempt: number): number {
  return Math.min(50 * 2 ** attempt, 1000);
}
