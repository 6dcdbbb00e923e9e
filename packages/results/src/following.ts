import type { Crawl, CrawlService, PageQuery, PageRecord } from '@gleaner/schema';

const BATCH = 1000;

/** The records that a crawl has now, in batches. Returns the cursor to read on from. */
export async function* readBatches(
  service: CrawlService,
  id: string,
  query: PageQuery = {},
): AsyncGenerator<PageRecord[], string> {
  let { cursor } = query;
  for (;;) {
    const batch = await service.pages(id, { limit: BATCH, ...query, cursor });
    if (batch.pages.length > 0) yield batch.pages;
    cursor = batch.cursor;
    if (!batch.hasMore) return cursor;
  }
}

export interface FollowOptions extends PageQuery {
  /** Ends the following early, without an error. */
  signal?: AbortSignal | undefined;
  onProgress?: ((crawl: Crawl) => void | Promise<void>) | undefined;
}

/** A crawl's records in batches, as they come, until it has ended. */
export async function* followPages(
  service: CrawlService,
  id: string,
  options: FollowOptions = {},
): AsyncGenerator<PageRecord[]> {
  const { signal, onProgress, ...query } = options;
  for await (const crawl of service.watch(id, signal)) {
    await onProgress?.(crawl);
    if (crawl.counts.done > 0) query.cursor = yield* readBatches(service, id, query);
  }
}
