import type { Crawl, CrawlQuery } from '@gleaner/schema';
import type { Library } from './library.ts';
import { nextCall } from './pieces.ts';

const LISTED_CRAWLS = 20;
const LISTED_URLS = 3;

/** What the user has opened; or else, or with a filter, the crawls, newest first. A line of JSON each. */
export async function showList(library: Library, { cursor, ...filter }: CrawlQuery): Promise<string[]> {
  const isFiltered = Object.keys(filter).length > 0;
  if (library.opened.length > 0 && !isFiltered) {
    return [(await Promise.all(library.opened.map((crawlId) => lineOfOpened(library, crawlId)))).join('\n')];
  }
  const batch = await (await library.crawls()).list({ ...filter, cursor, limit: LISTED_CRAWLS });
  return [
    batch.crawls.map(lineOf).join('\n') || (isFiltered ? 'No crawl fits so far.' : 'There are no crawls.'),
    ...(batch.hasMore ? [nextCall('There are more.', 'list', { ...filter, cursor: batch.cursor })] : []),
  ];
}

async function lineOfOpened(library: Library, crawlId: string): Promise<string> {
  const folder = library.folder(crawlId);
  if (!folder) return lineOf(await (await library.crawls()).get(crawlId));
  const { pages } = await folder.pages({ limit: 1 });
  return JSON.stringify({ crawlId, urls: pages.map(({ url }) => url), pages: await folder.pageCount() });
}

function lineOf({ id, name, tags, urls, status, outcomes, createdAt }: Crawl): string {
  const labels = { ...(name !== null && { name }), ...(tags.length > 0 && { tags }) };
  return JSON.stringify({
    crawlId: id,
    ...labels,
    urls: urls.slice(0, LISTED_URLS),
    pages: outcomes.ok ?? 0,
    status,
    createdAt,
  });
}
