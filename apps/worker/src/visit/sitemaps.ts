import { KIND, type Link, linkTo } from '@gleaner/frontier';
import type { CrawlContext } from '../crawl-context.ts';
import { planRetry, refusalOf, statusRefusal } from './failure.ts';
import { Refused } from './halts.ts';
import { ask, isWeb, locationOf, requireAllowed } from './request.ts';
import type { Conclusion, Visit } from './visit.ts';

/** A sitemap's id is its kind and most of its URL's id, so that the same URL can also be a page. */
function workOn(crawl: CrawlContext, kind: typeof KIND.discovery | typeof KIND.sitemap, url: URL): Link {
  return linkTo(`${kind}.${crawl.idOf(url, false).slice(2)}`, kind, url);
}

/** The search for the sitemaps of a start URL's origin and folder. */
export function discoveryOf(crawl: CrawlContext, start: URL): Link {
  return workOn(crawl, KIND.discovery, new URL(crawl.options.scope === 'path' ? '.' : '/', start));
}

function sitemapsAt(crawl: CrawlContext, references: string[], base: URL): Link[] {
  const urls = references.map((reference) => URL.parse(reference, base.href));
  return urls.flatMap((url) => (url && isWeb(url) ? [workOn(crawl, KIND.sitemap, url)] : []));
}

/** A sitemap is open work like a page, but leaves no record: one that cannot be read only means fewer URLs. */
export async function visitSitemap(visit: Visit): Promise<Conclusion> {
  const { crawl, url, lease } = visit;
  try {
    const rules = await crawl.gate.rulesFor(url.origin, visit);
    if (lease.kind === KIND.discovery) {
      const usual = rules.sitemaps.length > 0 ? [] : ['/sitemap_index.xml', 'sitemap.xml', '/sitemap.xml'];
      return { depth: 0, extra: sitemapsAt(crawl, ['/llms.txt', ...usual, ...rules.sitemaps], url) };
    }
    requireAllowed(rules, url);
    const answer = await ask(visit, url, rules);
    try {
      const next = locationOf(answer.response, url);
      if (next) return { depth: 0, extra: sitemapsAt(crawl, [next.href], url) };
      if (answer.response.status !== 200) throw new Refused(statusRefusal(answer));
      await admitListed(visit, (maxBytes) => answer.response.stream(maxBytes));
    } finally {
      answer.response.discard();
    }
  } catch (error) {
    const refusal = refusalOf(error);
    const requeue = planRetry(visit, refusal);
    if (requeue) return { requeue };
    if (refusal.status !== 404)
      crawl.engine.log.info({ crawl: crawl.id, url: url.href, reason: refusal.reason }, 'sitemap not read');
  }
  return { depth: 0 };
}

async function admitListed(
  { crawl, url, lease }: Visit,
  body: (maxBytes: number) => AsyncIterable<Uint8Array>,
): Promise<void> {
  const { readSitemap } = await import('@gleaner/robots/sitemap');
  // The reader stops by itself at the protocol's limits, and what it has read by then counts.
  for await (const { pages, sitemaps } of readSitemap(body(Infinity), url.href)) {
    const leads = { parent: '-', urls: pages, hops: crawl.options.sitemapDepth, listed: true };
    const { found } = crawl.sieve.sift(leads, 0);
    found.links.push(...sitemapsAt(crawl, sitemaps, url));
    const admitted = await crawl.frontier.work.admit(crawl.id, lease, found);
    if (!admitted || admitted.full) return;
  }
}
