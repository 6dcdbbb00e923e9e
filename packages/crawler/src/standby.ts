import { randomUUID } from 'node:crypto';
import type { HostUse } from '@gleaner/rate-limit';
import type { Handover, Limiter, PermitKeeper } from './permit.ts';
import { PATIENCE_MS, WaitingLine } from './waiting-line.ts';

/** The most pages of one lane that are leased ahead. */
const MAX_WAITING = 64;

export const pagesAheadOf = (permits: number, aheadPerPermit: number): number =>
  Math.min(Math.ceil(permits * aheadPerPermit), MAX_WAITING);

export interface StandbyOptions {
  limiter: Limiter;
  use: HostUse;
  crawl: string;
  urgent: boolean;
  /** Few pages are left, so more should be leased. */
  onLow(): void;
  /** It holds no permit and no page. */
  onIdle(): void;
}

/**
 * One lane's pages that this worker has leased ahead of their permits. A page that is done with its permit hands it to
 * the next, so the host is not idle during a commit and a dispatch.
 */
export class Standby implements PermitKeeper {
  /** How many pages to lease ahead for each permit, as the host's budget last said. */
  aheadPerPermit = 0;
  private permits = 0;
  private readonly waiting = new WaitingLine<Handover>();
  /** When a page was last done with its permit. */
  private movedAt = performance.now();
  private asking: 'no' | 'yes' | 'again' = 'no';

  constructor(private readonly options: StandbyOptions) {}

  get crawl(): string {
    return this.options.crawl;
  }

  get use(): HostUse {
    return this.options.use;
  }

  /** How many more pages it could use. None until half are gone, so that they come in few jobs. */
  get shortfall(): number {
    if (performance.now() - this.movedAt > PATIENCE_MS) return 0;
    const wanted = pagesAheadOf(this.permits, this.aheadPerPermit);
    return this.waiting.size <= wanted / 2 ? wanted - this.waiting.size : 0;
  }

  /** Those that hold a permit or wait for one. */
  get pages(): number {
    return this.permits + this.waiting.size;
  }

  get hasWaiting(): boolean {
    return this.waiting.size > 0;
  }

  /** Resolves to a permit for the page, or to null if the page should go back to its lane. */
  wait(signal: AbortSignal): Promise<Handover | null> {
    return this.waiting.wait(signal);
  }

  /** Sends the waiting pages back. */
  dismiss(): void {
    this.aheadPerPermit = 0;
    this.waiting.dismiss();
  }

  /** Counts a permit that came with its page. */
  hold(): void {
    this.permits++;
  }

  handOn(handover: Handover): boolean {
    this.movedAt = performance.now();
    const wasStocked = this.shortfall === 0;
    if (!this.waiting.give(handover)) return false;
    if (wasStocked && this.shortfall > 0) this.options.onLow();
    return true;
  }

  released(): void {
    this.permits--;
    void this.fill();
  }

  /** Takes the permits that the host has free, for the pages that wait. With none left to wait for, they go back. */
  async fill(): Promise<void> {
    if (this.asking !== 'no') return void (this.asking = 'again');
    for (this.asking = 'again'; this.asking === 'again' && this.hasWaiting;) {
      this.asking = 'yes';
      // The lane's next dispatch meets the same outage, and reports it.
      await this.acquire().catch(() => this.dismiss());
    }
    this.asking = 'no';
    if (this.permits > 0) return;
    this.dismiss();
    this.options.onIdle();
  }

  private async acquire(): Promise<void> {
    const { limiter, use, crawl, urgent } = this.options;
    const offer = await limiter.acquire(use, { crawl, urgent, want: this.waiting.size, name: randomUUID() });
    this.aheadPerPermit = offer.aheadPerPermit ?? 0;
    this.permits += offer.permits.length;
    const spare = offer.permits.filter((name) => !this.handOn({ name }));
    this.permits -= spare.length;
    if (this.aheadPerPermit === 0) this.dismiss();
    await Promise.all(spare.map((permit) => limiter.release(use, { permit, sent: false })));
  }
}
