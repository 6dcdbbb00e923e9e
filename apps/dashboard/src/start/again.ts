import { type Crawl, type CrawlOptions, DEFAULT_DEPTH } from '@gleaner/schema';
import { linkTo } from '../app/address.ts';
import type { Values } from '../forms/draft.ts';
import { client } from '../server/client.ts';

/** The form for a crawl like this one, perhaps with some options changed. */
export function runAgainLink({ id }: Pick<Crawl, 'id'>, changes?: Values): string {
  return linkTo(['new'], { again: id, with: changes && JSON.stringify(changes) });
}

/** A request that repeats a crawl and compares with it. The crawl's secrets are not to be had. */
export async function requestLike(id: string, changes?: string): Promise<Values> {
  const { urls, urlCount, options } = await client.get(id);
  const all = urlCount > urls.length ? await startUrls(id) : urls;
  // The changes are to take more pages, and only the site has those.
  const changed = changes ? { ...options, ...changesIn(changes, options), from: null } : options;
  // Accepting one run's changes says nothing of the next one's.
  return { ...asGiven(changed), urls: all, baseline: id, acceptChanges: false };
}

/** A request that reads a crawl's kept responses. The site plays no part, so no change is a sign of its failing. */
export async function requestFrom(id: string): Promise<Values> {
  return { ...(await requestLike(id)), from: id, keepResponses: false, acceptChanges: true };
}

/** The server shows `depth` and `sitemaps` as it worked them out. What it would work out again is left to it. */
export function asGiven({ depth, sitemaps, ...rest }: CrawlOptions): Values {
  const isUsualDepth = depth === DEFAULT_DEPTH;
  const usualSitemaps = isUsualDepth && rest.follow;
  return { ...rest, ...(!isUsualDepth && { depth }), ...(sitemaps !== usualSitemaps && { sitemaps }) };
}

/** Anyone can make a link, so it may set only options that are shown, and never a proxy or a webhook. */
function changesIn(json: string, options: Values): Values {
  const kindOf = (value: unknown): string => Object.prototype.toString.call(value);
  const changes = Object.entries(JSON.parse(json) as Values);
  return Object.fromEntries(changes.filter(([name, value]) => kindOf(value) === kindOf(options[name])));
}

/** A crawl shows only its first start URLs. The rest are the pages that nothing led to. */
async function startUrls(id: string): Promise<string[]> {
  const urls = new Set<string>();
  for (let cursor: string | undefined; ;) {
    const batch = await client.pages(id, { cursor, limit: 1000, brief: true });
    for (const { url, depth, parent } of batch.pages) if (depth === 0 && parent === null) urls.add(url);
    if (!batch.hasMore) return [...urls];
    cursor = batch.cursor;
  }
}
