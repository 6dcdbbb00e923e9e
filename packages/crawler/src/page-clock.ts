/** What `pageTimeoutMs` counts: a page's requests and the pauses before its retries, but not the wait for its turn. */
export class PageClock {
  /** Whether this lease has had an answer, or a failure, for the page itself. */
  hasAsked = false;
  private startedAt: number | undefined;

  /** `earlierMs` is what the page spent in its earlier leases. */
  constructor(
    private readonly limitMs: number | null,
    private readonly earlierMs = 0,
  ) {}

  start(): void {
    this.startedAt ??= performance.now();
  }

  get spentMs(): number {
    const inThisLease = this.startedAt === undefined ? 0 : performance.now() - this.startedAt;
    return this.earlierMs + Math.round(inThisLease);
  }

  get leftMs(): number {
    return (this.limitMs ?? Infinity) - this.spentMs;
  }
}
