const MAX_CALLERS = 10_000;

/** A token bucket for each caller. */
export class Allowance {
  private readonly buckets = new Map<string, { tokens: number; at: number }>();

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {}

  /** How long the caller must wait for its next token; 0 if it has one. */
  waitMs(caller: string, now: number): number {
    return Math.max(0, ((1 - this.tokens(caller, now)) * 1000) / this.perSecond);
  }

  spend(caller: string, now: number): void {
    const tokens = this.tokens(caller, now) - 1;
    // A map keeps its order of insertion, so the first caller is the one that has been quiet longest.
    this.buckets.delete(caller);
    this.buckets.set(caller, { tokens, at: now });
    if (this.buckets.size > MAX_CALLERS) this.buckets.delete(this.buckets.keys().next().value!);
  }

  private tokens(caller: string, now: number): number {
    const { tokens, at } = this.buckets.get(caller) ?? { tokens: this.burst, at: now };
    return Math.min(this.burst, tokens + ((now - at) * this.perSecond) / 1000);
  }
}
