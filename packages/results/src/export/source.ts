import {
  type Crawl,
  type CrawlOptions,
  type CrawlService,
  GleanerError,
  hasEnded,
  isContent,
  type PageQuery,
  type PageRecord,
} from '@gleaner/schema';
import { readBatches } from '../following.ts';

export interface ExportSource {
  crawl: Pick<Crawl, 'id' | 'urls' | 'createdAt' | 'finishedAt'> & {
    options: Pick<CrawlOptions, 'extras' | 'fields' | 'chunks'>;
  };
  /** Every record, in batches, each URL once. */
  read(): AsyncIterable<PageRecord[]>;
  /** Only the site's own pages. With `brief`, they may lack all but their URL. */
  content(query?: Pick<PageQuery, 'brief'>): AsyncIterable<PageRecord[]>;
}

export async function openSource(service: CrawlService, id: string): Promise<ExportSource> {
  const crawl = await service.get(id);
  const read = (query: PageQuery = {}): AsyncIterable<PageRecord[]> =>
    (hasEnded(crawl.status) ? readEnded : readRunning)(service, crawl, query);
  return {
    crawl,
    read,
    async *content(query) {
      for await (const batch of read({ ...query, outcome: 'ok' }))
        yield batch.filter((page) => isContent(page, crawl.options));
    },
  };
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
