import type { Connection } from '@gleaner/redis';
import type { BlobStore } from '@gleaner/storage';
import { CrawlIndex } from './crawl-index.ts';
import { FrontierControl } from './frontier-control.ts';
import { FrontierReader } from './frontier-reader.ts';
import { FrontierSession } from './frontier-session.ts';
import { FrontierWork } from './frontier-work.ts';
import { Shelf } from './shelf.ts';
import { Shelving } from './shelving.ts';

export * from './crawl-state.ts';
export { type ArchivedCrawl, type NewCrawl, SECRETS_DAYS } from './frontier-control.ts';
export type { RowBatch } from './frontier-reader.ts';
export type { CookieChange, LoginClaim, SessionMark, SessionNews } from './frontier-session.ts';
export { type DueLanes, LEASE_MS, type StartedJob, type StartedPage } from './frontier-work.ts';
export type { Holding } from './script-types.ts';
export { type Notice, Notices } from './notices.ts';
export type { Grant, Reopening, RowQuery } from './script-types.ts';
export { SHELF_PART } from './shelf.ts';
export * from './work.ts';

/** Crawl state in Redis. No other package knows its keys. */
export interface Frontier {
  index: CrawlIndex;
  control: FrontierControl;
  work: FrontierWork;
  read: FrontierReader;
  session: FrontierSession;
  shelving: Shelving;
}

export function openFrontier(connection: Connection, store: BlobStore): Frontier {
  const shelf = new Shelf(connection, store);
  const read = new FrontierReader(connection, shelf);
  return {
    index: new CrawlIndex(connection),
    control: new FrontierControl(connection, shelf),
    work: new FrontierWork(connection, shelf),
    read,
    session: new FrontierSession(connection),
    shelving: new Shelving(connection, read, shelf),
  };
}
