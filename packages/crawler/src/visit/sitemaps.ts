import { KIND, type Link, linkTo } from '@gleaner/frontier';
import { Refused } from '@gleaner/retry';
import { isWeb } from '@gleaner/urls';
import type { CrawlContext } from '../crawl-context.ts';
import { siftInTurns } from '../sifting.ts';
import { planRetry, refusalOf, statusRefusal } from './failure.ts';
import { beyondScope } from './listed-pages.ts';
import { ask, locationOf, requireAllowed } from './request.ts';
import type { Conclusion, Visit } from './visit.ts';

/** What a sitemap's id begins with: one that the crawl came across, or one that a start URL led to. */
const MARK = { found: '.', given: '!' };

/** A sitemap's id differs from that of its URL, so that the same URL can also be a page. */
function sitemapsAt(crawl: CrawlContext, references: string[], base: URL, given = false): Link[] {
  const mark = given ? MARK.given : MARK.found;
  const urls = references.map((reference) => URL.parse(reference, base.href));
  return urls.flatMap((url) =>
    url && isWeb(url) && !crawl.sieve.acts(url)
      ? [linkTo(mark + crawl.idOf(url, false).slice(1), KIND.sitemap, url)]
      : [],
  );
}

/** Where to look for the sitemaps of a start page's site. The lane takes the last of them first. */
export function sitemapsFor(crawl: CrawlContext, start: URL): Link[] {
  const named = crawl.gate.knownRules(start.origin)?.sitemaps;
  if (!named) return [];
  const usual = ['/sitemap_index.xml', ...(crawl.options.scope === 'path' ? ['sitemap.xml'] : []), '/sitemap.xml'];
  return sitemapsAt(crawl, ['/llms.txt', ...(named.length > 0 ? named.toReversed() : usual)], start);
}

function isGuessed(crawl: CrawlContext, url: URL): boolean {
  const named = crawl.gate.knownRules(url.origin)?.sitemaps ?? [];
  return /\/(?:llms\.txt|sitemap(?:_index)?\.xml)\/?$/.test(url.pathname) && !named.includes(url.href);
}

/** A sitemap is open work like a page, but leaves no record. The crawl lists those that fail. */
export async function visitSitemap(visit: Visit): Promise<Conclusion> {
  const { crawl, url, lease } = visit;
  const given = lease.id.startsWith(MARK.given);
  try {
    const rules = await crawl.gate.rulesFor(url.origin, visit);
    requireAllowed(rules, url);
    const answer = await ask(visit, url, rules);
    try {
      const next = locationOf(answer.response, url);
      if (next) return { depth: 0, extra: sitemapsAt(crawl, [next.href], url, given) };
      if (answer.response.status !== 200) throw new Refused(statusRefusal(answer));
      await admitListed(visit, { url, body: answer.response.stream(Infinity), parent: '-', given });
    } finally {
      answer.response.discard();
    }
  } catch (error) {
    const refusal = refusalOf(error);
    const requeue = planRetry(visit, refusal);
    if (requeue) return { requeue };
    // Most sites have nothing at most of the usual places, and say so in many ways.
    const isAbsent = !refusal.transient && refusal.originAttempts === undefined && isGuessed(crawl, url);
    if (!isAbsent && refusal.outcome !== 'robots_denied') {
      crawl.engine.log.info({ crawl: crawl.id, url: url.href, reason: refusal.reason }, 'sitemap not read');
      await crawl.frontier.work.noteSitemap(crawl.id, visit.lease, refusal.reason);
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

export async function admitListed({ crawl, lease }: Visit, { url, body, parent, given }: Listing): Promise<void> {
  const { readSitemap } = await import('@gleaner/robots/sitemap');
  // The reader stops by itself at the protocol's limits, and what it has read by then counts.
  for await (const { pages, sitemaps } of readSitemap(body, url.href)) {
    const { leaves, rest } = given ? await beyondScope(crawl, url, pages) : { leaves: [], rest: pages };
    const leads = { parent, urls: rest, hops: crawl.options.sitemapDepth, listed: true };
    const { found } = await siftInTurns(crawl, leads, 0);
    found.links.push(...leaves, ...sitemapsAt(crawl, sitemaps, url, given));
    const admitted = await crawl.frontier.work.admit(crawl.id, lease, found);
    if (!admitted || admitted.full) return;
  }
}
