import { randomUUID } from 'node:crypto';
import type { PagesJob } from '@gleaner/engine';
import { type DueLanes, type Holding, LOCAL_LANE, originOfLane } from '@gleaner/frontier';
import type { HostUse } from '@gleaner/rate-limit';
import type { CrawlContext } from './crawl-context.ts';
import { pagesAheadOf, type Standby } from './standby.ts';

export interface Terms {
  urgent: boolean;
  holding: Holding;
  /** Null if no page may be leased ahead of its permit. */
  standbyOf: ((lane: string) => Standby | undefined) | null;
}

export function hostUseOf({ speed }: CrawlContext, lane: string): HostUse {
  return { hostname: new URL(originOfLane(lane)).hostname, speed };
}

/**
 * Takes permits for a crawl's due lanes, and leases as many pages as it got permits for, and those that a lane's
 * standby is short of. It needs no leader: if the process dies half-way, the permits and leases lapse and no attempt
 * is charged.
 */
export async function leasePages(
  crawl: CrawlContext,
  { lanes, room }: DueLanes,
  { urgent, holding, standbyOf }: Terms,
): Promise<{ jobId: string; job: PagesJob } | null> {
  const { limiter } = crawl;
  const jobId = randomUUID();
  const share = Math.floor(room / lanes.length);

  const offers = await Promise.all(
    lanes.map(async ({ name: lane, length }, index) => {
      const want = Math.min(length, share);
      if (lane === LOCAL_LANE) return { lane, use: null, permits: [], count: want, dueInMs: 0 };
      const use = hostUseOf(crawl, lane);
      const {
        permits,
        retryInMs,
        aheadPerPermit = 0,
      } = await limiter.acquire(use, {
        crawl: crawl.id,
        urgent,
        want,
        name: `${jobId.slice(24)}-${index}`,
      });
      const standby = standbyOf?.(lane);
      if (standby) standby.aheadPerPermit = aheadPerPermit;
      // Where a host answers all requests at once, each dispatch finds the last standby gone, so it must stock a new one.
      const ahead = standbyOf ? (standby?.shortfall ?? pagesAheadOf(permits.length, aheadPerPermit)) : 0;
      const count = Math.min(permits.length + ahead, want);
      return { lane, use, permits, count, dueInMs: retryInMs };
    }),
  );
  const leases = await crawl.frontier.work.lease(
    crawl.id,
    jobId,
    offers.map(({ lane, count, dueInMs }) => ({ lane, count, dueInMs })),
    holding,
  );

  const permitsOf = new Map(offers.map(({ lane, permits }) => [lane, permits]));
  const pages = leases.map(({ lane, id, kind, path }) => ({
    lane,
    id,
    kind,
    path,
    permit: permitsOf.get(lane)!.pop() ?? null,
  }));
  await Promise.all(
    offers.flatMap(({ use, permits }) => permits.map((permit) => limiter.release(use!, { permit, sent: false }))),
  );
  return pages.length > 0 ? { jobId, job: { crawlId: crawl.id, pages } } : null;
}
