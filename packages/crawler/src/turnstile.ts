import { WaitingLine } from './waiting-line.ts';

/** A crawl with a higher cap has jobs that are large enough, and work for several workers. */
const MAX_CAP = 8;
/** A job that is leased ahead lasts about this long. */
const AHEAD_MS = 200;
/** Slower pages come too seldom for the cost of their jobs to matter. */
const SLOW_MS = 100;

/**
 * Keeps a crawl's small `maxConcurrency` inside a worker that holds all of its leases. The worker can then lease quick
 * pages ahead, so that they share their jobs and commits.
 */
export class Turnstile {
  private readonly waiting = new WaitingLine<true>();
  private inside = 0;
  private averageMs: number | undefined;

  /** A cap of 1 promises more: that each page is committed before the next begins. */
  static suits(cap: number | null): cap is number {
    return cap !== null && cap > 1 && cap <= MAX_CAP;
  }

  constructor(private readonly cap: number) {}

  get isIdle(): boolean {
    return this.inside === 0;
  }

  get hasWaiting(): boolean {
    return this.waiting.size > 0;
  }

  /** How many pages a job should have, up to `most`. 0 if none should be leased ahead. */
  jobSize(most: number): number {
    if (this.averageMs === undefined || this.averageMs > SLOW_MS) return 0;
    return Math.min(Math.floor((this.cap * AHEAD_MS) / this.averageMs), most);
  }

  /** Runs `work` in its turn. Resolves to null if the page should go back to its lane. */
  async pass<Result>(work: () => Promise<Result>, signal: AbortSignal): Promise<Result | null> {
    if (this.inside < this.cap) this.inside++;
    else if (!(await this.waiting.wait(signal))) return this.turnAway();
    const began = performance.now();
    try {
      return await work();
    } finally {
      const ms = performance.now() - began;
      this.averageMs = 0.9 * (this.averageMs ?? ms) + 0.1 * ms;
      if (!this.waiting.give(true)) this.inside--;
    }
  }

  dismiss(): void {
    this.waiting.dismiss();
  }

  /** Nothing more is leased ahead until a page has shown the pace again. */
  private turnAway(): null {
    this.averageMs = undefined;
    return null;
  }
}
