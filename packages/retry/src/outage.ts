import { hasCode } from '@gleaner/schema/errors';

export interface Patience {
  /** How long one outage may last. */
  ms: number;
  /** The pause before each try, counted from 0. */
  pauseMs(attempt: number): number;
  signal?: AbortSignal | undefined;
  onWait?(error: unknown, attempt: number): void;
}

/** Resolves after `ms`, or as soon as `signal` aborts. It works in a browser too. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', wake);
  });
}

/** Waits while Redis, the store or a server is away, which is what an `unavailable` error says. */
export class Outage {
  private since: number | undefined;
  private attempt = 0;

  constructor(private readonly patience: Patience) {}

  /** Resolves when it is time to try again. Throws the error if it is of another kind, or patience has run out. */
  async waitOut(error: unknown): Promise<void> {
    const { ms, signal } = this.patience;
    this.since ??= performance.now();
    if (!hasCode(error, 'unavailable') || signal?.aborted || performance.now() - this.since >= ms) throw error;
    this.patience.onWait?.(error, this.attempt);
    await sleep(this.patience.pauseMs(this.attempt++), signal);
  }

  /** Something got through, so the next failure begins a new outage. */
  end(): void {
    this.since = undefined;
    this.attempt = 0;
  }

  /** Tries `work` until it gets through. */
  async outlast<Result>(work: () => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        const result = await work();
        this.end();
        return result;
      } catch (error) {
        await this.waitOut(error);
      }
    }
  }
}
