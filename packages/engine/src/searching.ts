import { join } from 'node:path';
import { hasEnded, messageOf } from '@gleaner/schema';
import type { CrawlIndexes, CrawlLog } from '@gleaner/search';
import type { Backend } from './backend.ts';
import { locate, statusOf } from './locate.ts';
import { readPages } from './records.ts';
import { crawlFolder } from './segments.ts';

/** The records of one read are all in memory at once. */
const READ_BYTES = 4 * 1024 * 1024;

export async function openIndexes(backend: Backend): Promise<CrawlIndexes> {
  const { CrawlIndexes } = await import('@gleaner/search');
  const log: CrawlLog = {
    async state(id) {
      const crawl = await locate(backend, id);
      const { run, logLength } = crawl;
      return { run, logLength, hasEnded: hasEnded(statusOf(crawl)), folder: crawlFolder(id) };
    },
    pages: (id, query) => readPages(backend, id, query, READ_BYTES),
  };
  return new CrawlIndexes(log, backend.store, join(backend.settings.dataDir, 'spool'), (crawl, error) =>
    backend.log.warn({ crawl, error: messageOf(error) }, 'cannot share a search index through the store'),
  );
}
