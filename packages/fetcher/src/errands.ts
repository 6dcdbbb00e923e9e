import { FetchError } from './errors.ts';

const ERRAND_MS = 15_000;

/** Work that several requests may wait for, and that therefore ends with none of them, but with their fetcher. */
export class Errands {
  private readonly running = new Set<AbortController>();

  async run<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const controller = new AbortController();
    const late = (): void =>
      controller.abort(new FetchError('timeout', `No answer came within ${ERRAND_MS} ms.`, { transient: true }));
    const timer = setTimeout(late, ERRAND_MS);
    this.running.add(controller);
    try {
      return await work(controller.signal);
    } catch (error) {
      throw controller.signal.aborted ? controller.signal.reason : error;
    } finally {
      clearTimeout(timer);
      this.running.delete(controller);
    }
  }

  cancel(): void {
    for (const controller of this.running) controller.abort();
  }
}
