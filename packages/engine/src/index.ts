export { Alarm } from './alarm.ts';
export { Archive, PART_SIZE } from './archive.ts';
export { dropFromIndex, retire, writeArchive } from './archiving.ts';
export { frameOf } from './content/frames.ts';
export { placeOf } from './content/places.ts';
export { sweep, sweepAll } from './content/sweeping.ts';
export { isCrawlId, newCrawlId } from './crawl-id.ts';
export type { Crawls } from './crawls.ts';
export { type Engine, openEngine } from './engine.ts';
export { Faults } from './faults.ts';
export { changeItemOf } from './feed.ts';
export { HEARTBEAT_MS } from './fleet.ts';
export { idFor } from './idempotency.ts';
export { isLive, type LiveState, locate } from './locate.ts';
export { createLogger, type Logger } from './log.ts';
export { type CrawlJob, type FailedPageJob, type PagesJob, QUEUE_NAMES } from './queues.ts';
export { servesOneRedis } from './redis-marks.ts';
export { type OriginFailure, type OriginState, RobotsCache } from './robots-cache.ts';
export {
  crawlFolder,
  type FoundPage,
  joinFrames,
  pageIn,
  readFrames,
  readPage,
  type StoredPage,
  type StoredRecord,
  type Trail,
  writeSegment,
} from './segments.ts';
export { readLinkers, viewOf } from './viewing.ts';
export type { SubmitOptions } from './submit.ts';
