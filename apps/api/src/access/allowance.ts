const MAX_CALLERS = 10_000;

/** A token bucket for each caller, kept as the time at which it will be full again. */
export class Allowance {
  private readonly fullAt = new Map<string, number>();
  private readonly intervalMs: number;

  constructor(
    perSecond: number,
    private readonly burst: number,
  ) {
    this.intervalMs = 1000 / perSecond;
  }

  /** How long the caller must wait for its next token; 0 if it has one. */
  waitMs(caller: string, now: number): number {
    return Math.max(0, (this.fullAt.get(caller) ?? now) - now - (this.burst - 1) * this.intervalMs);
  }

  spend(caller: string, now: number): void {
    const fullAt = Math.max(this.fullAt.get(caller) ?? now, now) + this.intervalMs;
    // A map keeps its order of insertion, so the first caller is the one that has been quiet longest.
    this.fullAt.delete(caller);
    this.fullAt.set(caller, fullAt);
    if (this.fullAt.size > MAX_CALLERS) this.fullAt.delete(this.fullAt.keys().next().value!);
  }
}
