import { type Engine, openEngine, QUEUE_NAMES } from '@gleaner/engine';
import { readSettings } from '@gleaner/schema';
import { startRedis, temporaryFolder, track } from '@gleaner/testing';
import { Schedules } from '../src/index.ts';

/** No worker runs, so a crawl lasts until it is cancelled. */
export const request = { urls: ['http://127.0.0.1:9/'] };
export const yearly = { cron: '0 0 1 1 *', request };
export const soon = (seconds: number): number => Date.now() + seconds * 1000;

export async function open(redis: { url: string } | Promise<{ url: string }> = startRedis(), data = temporaryFolder()) {
  const { url } = await redis;
  const quiet = (): void => {};
  const settings = readSettings({ GLEANER_DATA_DIR: data, GLEANER_REDIS_URL: url });
  const engine: Engine = await openEngine(settings, url, { debug: quiet, info: quiet, warn: quiet, error: quiet });
  track(engine, () => engine.close());
  const crawlCount = async (): Promise<number> => (await engine.crawls.list()).crawls.length;
  return { engine, schedules: new Schedules(engine), queue: engine.queues.get(QUEUE_NAMES.schedules), crawlCount };
}
