/** What a crawl may read beyond what its reader has taken. */
export const LEAST_AHEAD = 50;
const MOST_AHEAD = 2000;
/** A reader that gets through a batch in this time is waiting for the crawl, and not the other way round. */
const QUICK_MS = 100;

/** How far a crawl may run ahead: further while its reader keeps up, and hardly at all once it does not. */
export class ReadAhead {
  private ahead = LEAST_AHEAD;
  private window = LEAST_AHEAD;
  private keepsUp = false;

  noteBatch(readerMs: number): void {
    this.keepsUp = readerMs <= QUICK_MS;
    if (!this.keepsUp) this.ahead = LEAST_AHEAD;
  }

  /** The number of records at which the crawl is to stop, for a reader that now asks for more. */
  windowAt(done: number): number {
    const wasHeldBack = done >= this.window - this.ahead / 2;
    if (wasHeldBack && this.keepsUp) this.ahead = Math.min(this.ahead * 2, MOST_AHEAD);
    this.window = Math.max(this.window, done + this.ahead);
    return this.window;
  }
}
