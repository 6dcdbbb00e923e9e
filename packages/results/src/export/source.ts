import {
  type Crawl,
  type CrawlService,
  GleanerError,
  hasEnded,
  type PageQuery,
  type PageRecord,
} from '@gleaner/schema';
import { readBatches } from '../following.ts';

export interface ExportSource {
  crawl: Crawl;
  /** In batches, each URL once. */
  read(query?: PageQuery): AsyncIterable<PageRecord[]>;
}

export async function openSource(service: CrawlService, id: string): Promise<ExportSource> {
  const crawl = await service.get(id);
  return { crawl, read: (query = {}) => (hasEnded(crawl.status) ? readEnded : readRunning)(service, crawl, query) };
}

/** An ended crawl holds each URL once. A retry takes records away and adds them again, which would go unnoticed. */
async function* readEnded(service: CrawlService, crawl: Crawl, query: PageQuery): AsyncGenerator<PageRecord[]> {
  const checkUnchanged = async (): Promise<void> => {
    if ((await service.get(crawl.id)).finishedAt !== crawl.finishedAt)
      throw new GleanerError('conflict', `Crawl ${crawl.id} was retried during its export; export it again`);
  };
  for await (const batch of readBatches(service, crawl.id, query)) {
    await checkUnchanged();
    yield batch;
  }
  await checkUnchanged();
}

async function* readRunning(service: CrawlService, crawl: Crawl, query: PageQuery): AsyncGenerator<PageRecord[]> {
  const seen = new Set<string>();
  for await (const batch of readBatches(service, crawl.id, query))
    yield batch.filter(({ url }) => !seen.has(url) && seen.add(url));
}
