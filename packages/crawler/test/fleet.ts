import { pathToFileURL } from 'node:url';
import { readBatches, waitForEnd } from '@gleaner/results';
import { openRuntime } from '@gleaner/runtime';
import { type CrawlRequestInput, type PageRecord, readSettings } from '@gleaner/schema';
import { fleetVariables, GLEANER_PATH, startRedis, track } from '@gleaner/testing';
import { expect } from '@jest/globals';

export const UNLIMITED = { rate: 100_000, concurrency: 16 };
export const threadFile = new URL('./extraction-thread.js', pathToFileURL(GLEANER_PATH));

const quiet = () => {};

/** An engine, a scheduler and workers in this process, on a Redis of their own. */
export async function startFleet({ workers = 1, env = {}, redisUrl = '' } = {}) {
  const url = redisUrl || (await startRedis()).url;
  const settings = readSettings(fleetVariables({ GLEANER_REDIS_URL: url, ...env }));
  const errors: object[] = [];
  const log = { debug: quiet, info: quiet, warn: quiet, error: (fields: object) => errors.push(fields) };
  const join = async () => {
    const runtime = await openRuntime(settings, log, { threadFolder: pathToFileURL(GLEANER_PATH) });
    return track(runtime, () => runtime.close());
  };
  const addWorker = async () => {
    const worker = await (await join()).startWorker();
    return track(worker, () => worker.stop(0));
  };

  const runtime = await join();
  const { engine } = runtime.local;
  const scheduler = await runtime.startScheduler();
  track(scheduler, () => scheduler.stop());
  for (let count = 0; count < workers; count++) await addWorker();
  const { crawls } = engine;

  const submit = (request: CrawlRequestInput) =>
    crawls.submit({ speed: UNLIMITED, sitemaps: false, retry: { delayMs: 10 }, ...request });

  /** Waits for the end, and checks what holds for every crawl: one record a URL, and counts that add up. */
  async function finish(id: string) {
    const crawl = await waitForEnd(crawls, id);
    const records: PageRecord[] = [];
    for await (const batch of readBatches(crawls, id)) records.push(...batch);
    const outcomes: Record<string, number> = {};
    for (const { outcome } of records) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    expect(errors).toEqual([]);
    expect(new Set(records.map((record) => record.url)).size).toBe(records.length);
    expect(crawl.counts).toEqual({ total: records.length, done: records.length, pending: 0 });
    expect(crawl.outcomes).toEqual(outcomes);

    const pathOf = (record: PageRecord) => record.url.replace(/^https?:\/\/[^/]+/, '');
    const pages = Object.fromEntries(records.map((record) => [pathOf(record), record]));
    const by = (field: keyof PageRecord) =>
      Object.fromEntries(records.map((record) => [pathOf(record), record[field]]));
    return { ...crawl, records, pages, by };
  }

  const crawl = async (request: CrawlRequestInput) => finish((await submit(request)).id);
  return { engine, crawls, settings, url, log, submit, finish, crawl, addWorker };
}

export type Fleet = Awaited<ReturnType<typeof startFleet>>;

export const numbered = (count: number, prefix = '/p') =>
  Array.from({ length: count }, (_, index) => `${prefix}${index}`);
