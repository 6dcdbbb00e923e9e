import { Readable } from 'node:stream';
import type { Lease } from '@gleaner/frontier';
import { Refused } from '@gleaner/retry';
import type { CrawlContext } from '../crawl-context.ts';
import { planRetry, refusalOf, statusRefusal } from '../failure.ts';
import { isGuessed, MARK, sitemapsAt } from '../links/sitemap-links.ts';
import { locationOf } from '../location.ts';
import type { Conclusion, Page } from '../page.ts';
import { requireAllowed } from '../robots/directives.ts';
import type { Sender } from '../sender.ts';
import { ask } from '../stages/fetch.ts';
import { sift } from '../stages/sift.ts';
import { beyondScope } from './listed-pages.ts';

/** A sitemap is open work like a page, but leaves no record. The crawl lists those that fail. */
export async function takeSitemap(page: Page, sender: Sender, crawl: CrawlContext): Promise<Conclusion> {
  const { url, lease } = page;
  const given = lease.id.startsWith(MARK.given);
  const isGuess = (): boolean => lease.id.startsWith(MARK.guessed) || isGuessed(crawl, url);
  try {
    const rules = await crawl.gate.rulesFor(url.origin, sender);
    requireAllowed(rules, url);
    const answer = await ask({ url, rules, headers: crawl.headersFor(url) }, page, sender, crawl.gate);
    try {
      const next = locationOf(answer.response, url);
      if (next) {
        // One usual place often redirects to another, which must keep its id.
        const mark = given ? MARK.given : isGuess() && !isGuessed(crawl, next) ? MARK.guessed : MARK.found;
        return { depth: 0, extra: sitemapsAt(crawl, [next.href], url, mark) };
      }
      if (answer.response.status !== 200) throw new Refused(statusRefusal(answer));
      await admitListed(lease, crawl, { url, body: answer.response.stream(Infinity), parent: '-', given });
    } finally {
      answer.response.discard();
    }
  } catch (error) {
    const refusal = refusalOf(error);
    const requeue = planRetry(crawl.options.retry, page, refusal);
    if (requeue) return { requeue };
    // Most sites have nothing at most of the usual places, and say so in many ways.
    const isAbsent = !refusal.transient && refusal.originAttempts === undefined && isGuess();
    if (!isAbsent && refusal.outcome !== 'robots_denied') {
      crawl.engine.log.info({ crawl: crawl.id, url: url.href, reason: refusal.reason }, 'sitemap not read');
      await crawl.frontier.work.noteSitemap(crawl.id, lease, refusal.reason);
    }
  }
  return { depth: 0 };
}

interface Listing {
  url: URL;
  body: AsyncIterable<Uint8Array>;
  parent: string;
  /** It is a start URL, or an index that is a start URL led to it. */
  given: boolean;
}

/** Admits the pages that a start URL lists. */
export function admitListing(bytes: Buffer, url: URL, lease: Lease, crawl: CrawlContext): Promise<void> {
  return admitListed(lease, crawl, { url, body: Readable.from([bytes]), parent: crawl.idOf(url), given: true });
}

async function admitListed(lease: Lease, crawl: CrawlContext, { url, body, parent, given }: Listing): Promise<void> {
  const { readSitemap } = await import('@gleaner/robots/sitemap');
  // The reader stops by itself at the protocol's limits, and what it has read by then counts.
  for await (const { pages, sitemaps } of readSitemap(body, url.href)) {
    const { leaves, rest } = given ? await beyondScope(crawl, url, pages) : { leaves: [], rest: pages };
    const leads = { parent, urls: rest, hops: crawl.options.sitemapDepth, listed: true };
    const { found } = await sift(leads, 0, crawl);
    found.links.push(...leaves, ...sitemapsAt(crawl, sitemaps, url, given ? MARK.given : MARK.found));
    const admitted = await crawl.frontier.work.admit(crawl.id, lease, found);
    if (!admitted || admitted.full) return;
  }
}
