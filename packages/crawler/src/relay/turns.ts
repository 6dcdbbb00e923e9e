import { FetchError } from '@gleaner/fetcher';
import type { HostUse } from '@gleaner/rate-limit';
import type { Entry } from '@gleaner/render';
import type { Permit } from '../permit.ts';
import type { Sender } from '../sender.ts';

const CHECK_MS = 100;
/** As many connections as a browser opens to one host. */
const MAX_PERMITS = 6;

interface Turn {
  entry: Entry;
  run(permit: Permit, signal: AbortSignal): Promise<void>;
  fail(reason: unknown): void;
}

/**
 * Puts a page's requests to one host under permits, one request to a permit at a time: the page's own or a first one, and
 * more while requests queue behind slow ones and the host has room. So the host never sees more open than its limit.
 */
export class Turns {
  private readonly queue: Turn[] = [];
  private running = 0;
  private isOwnFree = true;
  private keepsOwn = true;
  private borrowing: AbortController | undefined;

  constructor(
    private readonly sender: Sender,
    private readonly use: HostUse,
    private own?: Permit,
  ) {}

  take<Value>(entry: Entry, work: (permit: Permit, signal: AbortSignal) => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.queue.push({ entry, run: (permit, signal) => work(permit, signal).then(resolve, reject), fail: reject });
      if (this.own && this.isOwnFree) void this.drainOwn(this.own);
      else if (this.running === 0 && !this.borrowing) void this.borrow();
    });
  }

  /** Frees the page's own permit as soon as no request has it. Later requests wait for one like any other. */
  giveUpOwn(): void {
    this.keepsOwn = false;
    if (!this.isOwnFree) return;
    void this.own?.release();
    this.own = undefined;
  }

  private drainOwn(own: Permit): Promise<void> {
    this.isOwnFree = false;
    return this.drain(own, () => {
      this.isOwnFree = true;
      if (!this.keepsOwn) this.giveUpOwn();
    });
  }

  /** Once the page is done, each request that is left fails at once. */
  private async drain(permit: Permit, free: () => unknown): Promise<void> {
    for (let turn; (turn = this.next());) {
      const { signal } = this.sender;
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
    if (this.running === 1 && state.openMs >= this.sender.crawl.options.timeoutMs / 3) {
      const message = 'It was slow to end, and kept other requests waiting.';
      state.cut.abort(new FetchError('timeout', message, { transient: true, connected: true }));
    }
  }

  private async borrow(): Promise<void> {
    const { permit, crawl, signal } = this.sender;
    const borrowing = (this.borrowing = new AbortController());
    const wanted = AbortSignal.any([borrowing.signal, signal]);
    let failure: unknown;
    const spare = await permit
      .onHost(this.use.hostname, crawl.id, wanted, this.use.speed)
      .catch((error: unknown) => void (failure = error));
    this.borrowing = undefined;
    if (spare) return this.drain(spare, () => spare.release());
    if (this.running > 0 || this.queue.length === 0) return;
    // A request came in just after the last one had called this wait off.
    if (borrowing.signal.aborted) return this.borrow();
    for (const turn of this.queue.splice(0)) turn.fail(failure);
  }
}
