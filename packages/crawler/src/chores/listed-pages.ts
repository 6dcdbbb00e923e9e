import { KIND, type Link, linkTo } from '@gleaner/frontier';
import { createScope, siteOf } from '@gleaner/urls';
import type { CrawlContext } from '../crawl-context.ts';

/**
 * Sets apart the pages of a start URL's list that only the scope would leave out: `/maps/pages.xml` lists pages outside
 * `/maps/`. They are read, and their links are not followed. Pages of other sites count only in a list that has none of
 * its own site, as that of a feed service or a CDN.
 */
export async function beyondScope(
  crawl: CrawlContext,
  listing: URL,
  pages: string[],
): Promise<{ leaves: Link[]; rest: string[] }> {
  const anywhere = await createScope({ ...crawl.options, scope: 'any' });
  const urls = pages.map((page) => new URL(page));
  const isOwn = (url: URL): boolean => siteOf(url) === siteOf(listing);
  const listsOwn = urls.some(isOwn);
  const [leaves, rest]: [Link[], string[]] = [[], []];
  for (const url of urls) {
    const isLeaf = (isOwn(url) || !listsOwn) && crawl.sieve.kindOf(url) === null && anywhere.judge(url) === 'inside';
    if (isLeaf) leaves.push(linkTo(crawl.idOf(url), KIND.offsite, url));
    else rest.push(url.href);
  }
  return { leaves, rest };
}
