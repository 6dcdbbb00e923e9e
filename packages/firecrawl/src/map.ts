import { unescape } from 'node:querystring';
import type { CrawlService } from '@gleaner/schema';
import { requireStartUrl } from '@gleaner/urls';
import type * as z from 'zod';
import { discoveryOf } from './discovery.ts';
import { type Found, findPages } from './find-pages.ts';
import { inTheirNames } from './jobs.ts';
import type { mapSchema } from './requests.ts';
import { languageHeader } from './scrape-options.ts';

/** `limit` bounds the matches of a search, so the search itself looks at more. */
const SEARCHED_PAGES = 50_000;

export interface SiteMap extends Omit<Found, 'pages'> {
  links: { url: string; title?: string | undefined; description?: string | undefined }[];
}

/** Answers one of Firecrawl's map requests. */
export async function mapSite(
  service: CrawlService,
  given: z.output<typeof mapSchema>,
  signal: AbortSignal,
): Promise<SiteMap> {
  const words = given.search.toLowerCase().split(/\s+/).filter(Boolean);
  const url = requireStartUrl(given.url, 'url');
  const widened = given.allowExternalLinks || given.crawlEntireDomain;
  const keepsToPath = given.filterByPath && !widened && url.pathname !== '/';
  const { pages, ...rest } = await findPages(
    service,
    {
      urls: [url.href],
      ...discoveryOf(given),
      include: keepsToPath ? [`${url.pathname}*`] : [],
      scope: given.includeSubdomains || given.allowSubdomains ? 'domain' : 'host',
      limit: Math.max(given.limit, words.length > 0 ? SEARCHED_PAGES : 0),
      headers: { ...languageHeader(given.location), ...given.headers },
      deadlineMs: given.timeout,
    },
    signal,
  ).catch((error: unknown) => Promise.reject(inTheirNames(error)));
  const links = pages.map(({ url, title, metadata }) => ({
    url,
    title: title ?? undefined,
    description: metadata.description ?? undefined,
  }));
  return { links: (words.length > 0 ? ranked(links, words) : links).slice(0, given.limit), ...rest };
}

/** The links that hold any of the words: more words first, and then shorter URLs. */
function ranked(links: SiteMap['links'], words: string[]): SiteMap['links'] {
  return links
    .map((link) => {
      const text = `${unescape(link.url)} ${link.title ?? ''}`.toLowerCase();
      return { link, score: words.filter((word) => text.includes(word)).length };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.link.url.length - b.link.url.length)
    .map(({ link }) => link);
}
