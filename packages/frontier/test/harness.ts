import { randomUUID } from 'node:crypto';
import { type Client, connect, Connection } from '@gleaner/redis';
import { parseCrawlRequest } from '@gleaner/schema';
import { type BlobStore, openStore } from '@gleaner/storage';
import { cleanUp, startRedis, temporaryFolder, track } from '@gleaner/testing';
import { afterAll, beforeAll } from '@jest/globals';
import { prefixOf } from '../src/encoding.ts';
import { crawlOf, type Frontier, type Lease, type Link, openFrontier } from '../src/index.ts';

export const ORIGIN = 'http://site.test';
export let frontier: Frontier;
export let redis: Client;
export let store: BlobStore;
beforeAll(async () => {
  const { url } = await startRedis();
  redis = await connect(url);
  track(redis, async () => redis.disconnect());
  store = await openStore({ dataDir: temporaryFolder(), s3: null });
  frontier = openFrontier(new Connection(redis, url, true), store);
});
afterAll(cleanUp);

export const link = (name: string | number): Link => [String(name).padStart(16, '_'), 'p', ORIGIN, `/${name}`];
export const found = (lease: Lease, names: (string | number)[]) => ({
  parent: lease.id,
  hops: 1,
  links: names.map(link),
  leftOut: {},
});

export async function newCrawl(starts: (string | number)[], options = {}) {
  const id = randomUUID();
  const spec = {
    options: parseCrawlRequest({ urls: ['x'], ...options }),
    urls: [],
    urlCount: 1,
    allow: [],
    hasSecrets: false,
    hasWebhook: false,
  };
  const secrets = { headers: {}, origins: [], logins: {}, proxy: null, webhook: null };
  await frontier.control.create({
    id,
    spec,
    secrets,
    audience: 'fleet',
    anchors: [],
    links: starts.map(link),
    invalid: [],
    baseline: null,
  });
  return {
    id,
    view: async () => crawlOf((await frontier.read.state(id))!),
    lease: (count = 1, jobId: string = randomUUID(), lane = ORIGIN) =>
      frontier.work.lease(id, jobId, [{ lane, count, dueInMs: 0 }]),
    start: (lease: Lease, taker = 'worker') => frontier.work.start(id, lease.jobId, taker, [lease.id]),
    async commit(lease: Lease, names: (string | number)[] = [], depth = 0) {
      const entry = lease.kind === 'r' ? undefined : ({ outcome: 'ok', linked: true, detail: {} } as const);
      return (await frontier.work.settle(id, [{ lease, commit: { depth, entry, found: found(lease, names) } }]))[0];
    },
    /** Moves the clock on for one job, under a scheduler that has been there all along or has just come back. */
    async lapse(jobId: string, { afterOutage = false } = {}) {
      await redis.zadd(`${prefixOf(id)}expiry`, 'XX', 0, jobId);
      await redis.hset(`${prefixOf(id)}meta`, { keptAt: afterOutage ? 0 : Date.now() + 60_000, graceUntil: 0 });
      return frontier.control.upkeep(id);
    },
  };
}
