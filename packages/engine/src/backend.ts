import type { Frontier, Notices } from '@gleaner/frontier';
import type { RateLimiter } from '@gleaner/rate-limit';
import type { Connection } from '@gleaner/redis';
import type { Settings } from '@gleaner/schema';
import type { BlobStore } from '@gleaner/storage';
import type { Archive } from './archive.ts';
import type { Fleet } from './fleet.ts';
import type { Logger } from './log.ts';
import type { Queues } from './queues.ts';
import type { RestingCrawls } from './resting.ts';

/** What the fleet shares, as one process reaches it. */
export interface Backend {
  settings: Settings;
  log: Logger;
  connection: Connection;
  frontier: Frontier;
  limiter: RateLimiter;
  notices: Notices;
  resting: RestingCrawls;
  queues: Queues;
  fleet: Fleet;
  store: BlobStore;
  archive: Archive;
}
