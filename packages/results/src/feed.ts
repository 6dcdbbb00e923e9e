import { type ChangeItem, type Crawl, type CrawlService, isContent, type PageRecord } from '@gleaner/schema';
import { readBatches } from './following.ts';

const BATCH = 1000;

const asAdded = ({ url, chunks = [] }: PageRecord): ChangeItem => ({
  url,
  change: 'added',
  chunks: { added: chunks.map(({ id }) => id), removed: [] },
});

/** What brings an index from a crawl's baseline to the crawl, in batches. Without a baseline, the index starts empty. */
export async function* readFeed(service: CrawlService, { id, options }: Crawl): AsyncGenerator<ChangeItem[]> {
  if (options.baseline === null) {
    for await (const pages of readBatches(service, id, { outcome: 'ok' }))
      yield pages.filter((page) => isContent(page, options)).map(asAdded);
    return;
  }
  for (let cursor: string | undefined, more = true; more;) {
    const batch = await service.changes(id, { cursor, limit: BATCH });
    yield batch.changes;
    ({ cursor, hasMore: more } = batch);
  }
}
