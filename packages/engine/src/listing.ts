import { crawlOf } from '@gleaner/frontier';
import { type CrawlBatch, invalidCursor, type Paging } from '@gleaner/schema';
import type { Backend } from './backend.ts';
import { isCrawlId } from './crawl-id.ts';
import { lookUp } from './locate.ts';
import { batchSize } from './records.ts';

/** The crawls in Redis and in the archive as one list, newest first. The cursor is the last id given. */
export async function listCrawls(backend: Backend, { cursor = '', limit }: Paging): Promise<CrawlBatch> {
  if (cursor && !isCrawlId(cursor)) throw invalidCursor();
  const size = batchSize(limit);

  const ids = new Set([...(await backend.frontier.index.all()).keys()].filter((id) => !cursor || id < cursor));
  let archived = 0;
  for await (const { id } of backend.archive.entries(cursor || undefined)) {
    ids.add(id);
    if (++archived > size) break;
  }

  const newest = [...ids].sort().reverse().slice(0, size);
  const crawls = await Promise.all(newest.map((id) => lookUp(backend, id)));
  return {
    crawls: crawls.filter((crawl) => crawl !== null).map(crawlOf),
    cursor: newest.at(-1) ?? cursor,
    hasMore: ids.size > size,
  };
}
