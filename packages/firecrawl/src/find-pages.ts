import { setTimeout as sleep } from 'node:timers/promises';
import { cancelUnlessEnded, placeInMap, readBatches, waitForEnd } from '@gleaner/results';
import { type Crawl, type CrawlRequestInput, type CrawlService, hasEnded, type PageRecord } from '@gleaner/schema';
import { pageId } from '@gleaner/urls';

const POLL_MS = 50;
/** How long links are followed once a sitemap has answered, for the pages that it lacks. */
const LINGER_MS = 2000;
/** How many of a sitemap's pages are looked into for those. */
const SEEDS = 20;

export type Search = CrawlRequestInput & { limit: number; sitemaps: boolean; follow: boolean; deadlineMs: number };

export interface Found {
  pages: PageRecord[];
  timedOut: boolean;
  /** Why there are no pages, if the start URL failed. */
  failure: PageRecord | undefined;
}

/**
 * A site's URLs, without waiting to fetch each at a polite rate. A crawl that is cancelled still leaves a record for
 * every URL that it had admitted, so each crawl here runs only for as long as it can still find more.
 */
export async function findPages(service: CrawlService, search: Search, signal: AbortSignal): Promise<Found> {
  const deadline = performance.now() + search.deadlineMs;
  const records = new Map<string, PageRecord>();
  let timedOut = false;

  const run = async (
    part: Partial<CrawlRequestInput>,
    until: number,
    enough: (crawl: Crawl) => Promise<boolean>,
  ): Promise<void> => {
    const request = { speed: 'fast', depth: 1000, ...search, content: 'none', sitemapDepth: 0, ...part } as const;
    let crawl = await service.submit(request);
    while (!hasEnded(crawl.status) && !signal.aborted && performance.now() < until) {
      const full = crawl.stoppedBy === 'limit' || (crawl.counts.total >= search.limit && crawl.counts.pending > SEEDS);
      if (crawl.counts.done > 0 && (full || (await enough(crawl)))) break;
      await sleep(POLL_MS);
      crawl = await service.get(crawl.id);
    }
    timedOut ||= performance.now() >= until;
    if (!hasEnded(crawl.status)) await cancelUnlessEnded(service, crawl.id);
    await waitForEnd(service, crawl.id, signal);
    for await (const pages of readBatches(service, crawl.id)) {
      for (const page of pages) {
        const id = pageId(new URL(page.url), search.ignoreQuery ?? false);
        if (!records.has(id) || !isUnasked(page)) records.set(id, page);
      }
    }
  };

  // A sitemap that never comes must leave time for the links.
  const share = search.follow ? deadline - search.deadlineMs / 2 : deadline;
  if (search.sitemaps) await run({ follow: false }, share, (crawl) => hasReadSitemaps(service, crawl));
  const listed = [...records.values()].filter(isPage);
  const unreachable = records.size > 0 && listed.length === 0;
  if (search.follow && listed.length < search.limit && !unreachable && !signal.aborted) {
    // Any page besides the start URL came from a sitemap.
    const lingerUntil = listed.length > 1 ? performance.now() + LINGER_MS : Infinity;
    const urls = [...search.urls, ...listed.slice(0, SEEDS).map(({ url }) => url)];
    await run({ sitemaps: false, urls }, deadline, () => Promise.resolve(performance.now() > lingerUntil));
  }

  const all = [...records.values()];
  const pages = all.filter(isPage);
  return { pages, timedOut, failure: pages.length > 0 ? undefined : all.findLast(({ reason }) => reason) };
}

const isUnasked = ({ outcome }: PageRecord): boolean => outcome === 'cancelled' || outcome === 'deadline';

const isPage = (page: PageRecord): boolean => isUnasked(page) || placeInMap(page) === 'page';

/** A sitemap is open work but no page, so all of them are read once the two counts agree. */
async function hasReadSitemaps(service: CrawlService, before: Crawl): Promise<boolean> {
  const { inWork, retrying, lanes, laneCount } = await service.activity(before.id);
  const { counts } = await service.get(before.id);
  const still = counts.total === before.counts.total && counts.done === before.counts.done;
  const open = lanes.reduce((sum, { queued }) => sum + queued, inWork + retrying);
  // Pages that are few enough to be fetched in a moment are, which weeds out the dead ones.
  return still && laneCount === lanes.length && open <= counts.pending && counts.pending > SEEDS;
}
