import { KIND, type Link, linkTo } from '@gleaner/frontier';
import { isWeb } from '@gleaner/urls';
import type { CrawlContext } from '../crawl-context.ts';

type Looking = Pick<CrawlContext, 'idOf' | 'options' | 'gate' | 'sieve'>;

/** What a sitemap's id begins with: one that the crawl came across, one that a start URL led to, or where a guess led. */
export const MARK = { found: '.', given: '!', guessed: '?' };

/** A sitemap's id differs from that of its URL, so that the same URL can also be a page. */
export function sitemapsAt(crawl: Looking, references: string[], base: URL, mark = MARK.found): Link[] {
  const urls = references.map((reference) => URL.parse(reference, base.href));
  return urls.flatMap((url) =>
    url && isWeb(url) && !crawl.sieve.acts(url)
      ? [linkTo(mark + crawl.idOf(url, false).slice(1), KIND.sitemap, url)]
      : [],
  );
}

/** Where to look for the sitemaps of a start page's site. The lane takes the last of them first. */
export function sitemapsFor(crawl: Looking, start: URL): Link[] {
  const named = crawl.gate.knownRules(start.origin)?.sitemaps;
  if (!named) return [];
  const usual = ['/sitemap_index.xml', ...(crawl.options.scope === 'path' ? ['sitemap.xml'] : []), '/sitemap.xml'];
  return sitemapsAt(crawl, ['/llms.txt', ...(named.length > 0 ? named.toReversed() : usual)], start);
}

export function isGuessed(crawl: Looking, url: URL): boolean {
  const named = crawl.gate.knownRules(url.origin)?.sitemaps ?? [];
  return /\/(?:llms\.txt|sitemap(?:_index)?\.xml)\/?$/.test(url.pathname) && !named.includes(url.href);
}
