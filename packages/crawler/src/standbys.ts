import type { CrawlContext } from './crawl-context.ts';
import { hostUseOf } from './dispatch.ts';
import { Standby } from './standby.ts';

/** The standby of each lane on which one intake holds a permit. */
export class Standbys {
  private readonly byCrawl = new Map<string, Map<string, Standby>>();
  /** The lanes whose standby has run low since their crawl's last dispatch. */
  private readonly low = new Map<string, Set<string>>();

  constructor(
    private readonly urgent: boolean,
    private readonly wake: (crawlId: string) => void,
  ) {}

  /** Those that hold a permit or wait for one. */
  get pages(): number {
    let pages = 0;
    for (const lanes of this.byCrawl.values()) for (const standby of lanes.values()) pages += standby.pages;
    return pages;
  }

  find(crawlId: string, lane: string): Standby | undefined {
    return this.byCrawl.get(crawlId)?.get(lane);
  }

  /** It is kept until it is idle, so the caller must give it a permit or call its `fill`. */
  open(crawl: CrawlContext, lane: string): Standby {
    const lanes = this.byCrawl.get(crawl.id) ?? new Map<string, Standby>();
    const standby: Standby =
      lanes.get(lane) ??
      new Standby({
        limiter: crawl.limiter,
        use: hostUseOf(crawl, lane),
        crawl: crawl.id,
        urgent: this.urgent,
        onLow: () => this.noteLow(crawl.id, lane),
        onIdle: () => this.forget(crawl.id, lane),
      });
    this.byCrawl.set(crawl.id, lanes.set(lane, standby));
    return standby;
  }

  takeLowLanes(crawlId: string): string[] {
    const lanes = [...(this.low.get(crawlId) ?? [])];
    this.low.delete(crawlId);
    return lanes;
  }

  /** Sends back the waiting pages of a crawl. */
  dismiss(crawlId: string): void {
    for (const standby of this.byCrawl.get(crawlId)?.values() ?? []) standby.dismiss();
  }

  dismissAll(): void {
    for (const crawlId of this.byCrawl.keys()) this.dismiss(crawlId);
  }

  private noteLow(crawlId: string, lane: string): void {
    this.low.set(crawlId, (this.low.get(crawlId) ?? new Set<string>()).add(lane));
    this.wake(crawlId);
  }

  private forget(crawlId: string, lane: string): void {
    const lanes = this.byCrawl.get(crawlId);
    lanes?.delete(lane);
    if (lanes?.size) return;
    this.byCrawl.delete(crawlId);
    this.low.delete(crawlId);
  }
}
