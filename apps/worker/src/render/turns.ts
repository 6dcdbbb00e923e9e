import { FetchError } from '@gleaner/fetcher';
import type { Permit } from '../permit.ts';
import type { Visit } from '../visit/visit.ts';
import type { Entry } from './traffic.ts';

const CHECK_MS = 100;
/** As many connections as a browser opens to one host. */
const MAX_PERMITS = 6;

interface Turn {
  entry: Entry;
  run(permit: Permit, signal: AbortSignal): Promise<void>;
}

/**
 * Puts a page's requests to its own host under permits, one request to a permit at a time: the page's own, and more
 * while requests queue behind slow ones and the host has room. So the host never sees more open than its limit.
 */
export class Turns {
  private readonly queue: Turn[] = [];
  private running = 0;
  private isOwnFree = true;
  private borrowing: AbortController | undefined;

  constructor(private readonly visit: Visit) {}

  take<Value>(entry: Entry, work: (permit: Permit, signal: AbortSignal) => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.queue.push({ entry, run: (permit, signal) => work(permit, signal).then(resolve, reject) });
      if (!this.isOwnFree) return;
      this.isOwnFree = false;
      void this.drain(this.visit.permit, () => (this.isOwnFree = true));
    });
  }

  /** Once the page is done, each request that is left fails at once. */
  private async drain(permit: Permit, free: () => unknown): Promise<void> {
    for (let turn; (turn = this.next());) {
      const { signal } = this.visit;
      const state = { cut: new AbortController(), openMs: 0 };
      const { entry } = turn;
      const stop = (): void => state.cut.abort(signal.reason);
      const watch = setInterval(() => entry.isHeld || this.relieve(state), CHECK_MS);
      if (signal.aborted) stop();
      signal.addEventListener('abort', stop);
      this.running++;
      await turn.run(permit, state.cut.signal);
      this.running--;
      signal.removeEventListener('abort', stop);
      clearInterval(watch);
    }
    this.borrowing?.abort();
    free();
  }

  private next(): Turn | undefined {
    const firstNews = this.queue.findIndex(({ entry }) => !entry.isPoll);
    return this.queue.splice(Math.max(firstNews, 0), 1)[0];
  }

  /** Called while a request is open. A long poll that has the only permit must not starve the page of its content. */
  private relieve(state: { cut: AbortController; openMs: number }): void {
    state.openMs += CHECK_MS;
    if (!this.queue.some(({ entry }) => !entry.isPoll)) return;
    if (!this.borrowing && this.running < MAX_PERMITS) void this.borrow();
    if (this.running === 1 && state.openMs >= this.visit.crawl.options.timeoutMs / 3) {
      const message = 'It was slow to end, and kept other requests waiting.';
      state.cut.abort(new FetchError('timeout', message, { transient: true, connected: true }));
    }
  }

  private async borrow(): Promise<void> {
    const { permit, crawl } = this.visit;
    this.borrowing = new AbortController();
    const spare = await permit.onHost(permit.use.hostname, crawl.id, this.borrowing.signal).catch(() => null);
    this.borrowing = undefined;
    if (spare) await this.drain(spare, () => spare.release());
  }
}
