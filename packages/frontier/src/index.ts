import type { Connection } from '@gleaner/redis';
import { CrawlIndex } from './crawl-index.ts';
import { FrontierControl } from './frontier-control.ts';
import { FrontierReader } from './frontier-reader.ts';
import { FrontierWork } from './frontier-work.ts';

export * from './crawl-state.ts';
export { type ArchivedCrawl, type NewCrawl, type Reopening, SECRETS_DAYS } from './frontier-control.ts';
export type { RowBatch, RowQuery } from './frontier-reader.ts';
export { type DueLanes, type Grant, LEASE_MS, type StartedJob, type StartedPage } from './frontier-work.ts';
export { type Notice, Notices } from './notices.ts';
export * from './work.ts';

/** Crawl state in Redis. No other package knows its keys. */
export interface Frontier {
  index: CrawlIndex;
  control: FrontierControl;
  work: FrontierWork;
  read: FrontierReader;
}

export function openFrontier(connection: Connection): Frontier {
  return {
    index: new CrawlIndex(connection),
    control: new FrontierControl(connection),
    work: new FrontierWork(connection),
    read: new FrontierReader(connection),
  };
}
