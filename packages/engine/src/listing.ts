import { crawlOf } from '@gleaner/frontier';
import { type CrawlBatch, type CrawlQuery, invalidCursor } from '@gleaner/schema';
import type { Backend } from './backend.ts';
import { crawlFilterOf } from './crawl-filter.ts';
import { isCrawlId } from './crawl-id.ts';
import { lookUp } from './locate.ts';
import { batchSize } from './records.ts';

/** A reply ends once so many crawls have been looked at, however few of them fit its filters. */
const MAX_LOOKED_AT = 2000;
const FILTERED_AT_ONCE = 200;

/** The crawls in Redis and in the archive as one list, newest first. The cursor is the last id that was looked at. */
export async function listCrawls(backend: Backend, query: CrawlQuery): Promise<CrawlBatch> {
  const { cursor = '', limit, ...filters } = query;
  if (cursor && !isCrawlId(cursor)) throw invalidCursor();
  const size = batchSize(limit);
  const fits = crawlFilterOf(filters);
  const step = Object.values(filters).some((filter) => filter !== undefined) ? FILTERED_AT_ONCE : size;

  const batch: CrawlBatch = { crawls: [], cursor, hasMore: true };
  for (let lookedAt = 0; batch.hasMore && batch.crawls.length < size && lookedAt < MAX_LOOKED_AT; lookedAt += step) {
    const { ids, hasMore } = await idsAfter(backend, batch.cursor, step);
    const found = await Promise.all(ids.map((id) => lookUp(backend, id)));
    batch.crawls.push(...found.flatMap((crawl) => (crawl && fits(crawl) ? [crawlOf(crawl)] : [])));
    Object.assign(batch, { cursor: ids.at(-1) ?? batch.cursor, hasMore });
  }
  if (batch.crawls.length <= size) return batch;
  const crawls = batch.crawls.slice(0, size);
  return { crawls, cursor: crawls.at(-1)!.id, hasMore: true };
}

async function idsAfter(backend: Backend, cursor: string, most: number): Promise<{ ids: string[]; hasMore: boolean }> {
  const ids = new Set([...(await backend.frontier.index.all()).keys()].filter((id) => !cursor || id < cursor));
  let archived = 0;
  for await (const { id } of backend.archive.entries(cursor || undefined)) {
    ids.add(id);
    if (++archived > most) break;
  }
  return { ids: [...ids].sort().reverse().slice(0, most), hasMore: ids.size > most };
}
