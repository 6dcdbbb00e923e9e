import { setTimeout as sleep } from 'node:timers/promises';
import { openEngine } from '@gleaner/engine';
import { followPages } from '@gleaner/results';
import {
  asked,
  cleanUp,
  delayed,
  eventually,
  links,
  ownHost,
  sequence,
  serve,
  startRedis,
  startRedisCluster,
  status,
  temporaryFolder,
} from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, numbered, startFleet } from './fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet();
});
afterAll(cleanUp);

const archived = (id: string, from = fleet) =>
  eventually(async () => (await from.engine.frontier.read.state(id)) === null);

async function slowSite(count: number, ms = 30) {
  const site = await serve(delayed(links(), ms), ownHost());
  return {
    site,
    request: { urls: numbered(count).map((path) => site.url + path), speed: { rate: 1000, concurrency: 2 } },
  };
}

test('a paused crawl sends nothing, and goes on where it was', async () => {
  const { site, request } = await slowSite(30);
  const { id } = await fleet.submit(request);
  await eventually(() => asked(site).length > 3);
  expect((await fleet.crawls.pause(id)).status).toBe('paused');
  await eventually(async () => (await fleet.crawls.activity(id)).inWork === 0);
  const before = asked(site).length;
  await sleep(400);
  expect(asked(site)).toHaveLength(before);
  expect((await fleet.crawls.activity(id)).lanes).toMatchObject([{ waitingFor: 'resume', queued: 30 - before }]);
  await fleet.crawls.resume(id);
  expect((await fleet.finish(id)).outcomes).toEqual({ ok: 30 });
  expect(asked(site)).toHaveLength(30);
  await expect(fleet.crawls.pause(id)).rejects.toMatchObject({ code: 'conflict' });
});

test('cancelling gives every unfinished page its outcome', async () => {
  const { site, request } = await slowSite(2500);
  const { id } = await fleet.submit(request);
  await eventually(async () => (await fleet.crawls.get(id)).counts.done > 0);
  expect(await fleet.crawls.cancel(id)).toMatchObject({ status: 'cancelled', counts: { pending: 0 } });
  const { outcomes } = await fleet.finish(id);
  expect(outcomes.cancelled).toBe(2500 - outcomes.ok);
  expect(asked(site).length).toBeLessThan(500);
});

test('a deadline ends the crawl and keeps what was read', async () => {
  const site = await serve({ '/': links('/never'), '/never': () => {} });
  const { by, status, stoppedBy } = await fleet.crawl({ urls: [site.url], deadlineMs: 2500 });
  expect([by('outcome'), status, stoppedBy]).toEqual([{ '/': 'ok', '/never': 'deadline' }, 'completed', 'deadline']);
});

test('only passing failures are retried, and never sooner than the policy says', async () => {
  const site = await serve(
    { '/a': sequence(status(500), status(502), links()), '/b': status(500), '/c': status(404) },
    ownHost(),
  );
  const urls = ['/a', '/b', '/c'].map((path) => site.url + path);
  const { by } = await fleet.crawl({ urls, retry: { delayMs: 150, multiplier: 3 } });
  expect([by('attempts'), by('status')]).toEqual([
    { '/a': 3, '/b': 3, '/c': 1 },
    { '/a': 200, '/b': 500, '/c': 404 },
  ]);
  const [first, second, third] = site.requests.filter(({ path }) => path === '/a').map(({ arrivedAt }) => arrivedAt);
  expect(second - first).toBeGreaterThanOrEqual(150);
  expect(third - second).toBeGreaterThanOrEqual(450);
});

test('a finished crawl leaves Redis, reads the same, and can be retried; a cursor gives the new record', async () => {
  const site = await serve({ '/': links('/broken', '/a'), '/a': links(), '/broken': status(404), '/behind': links() });
  const { id, records } = await fleet.crawl({ urls: [site.url, 'no url'], headers: { 'x-key': 'kept' } });
  const { cursor } = await fleet.crawls.pages(id);
  await archived(id);
  expect(await fleet.engine.connection.client.keys(`*crawl:${id}*`)).toEqual([expect.stringMatching(/secrets$/)]);
  expect((await fleet.finish(id)).records).toEqual(records);
  expect((await fleet.crawls.pages(id, { outcome: 'http_error' })).pages).toMatchObject([{ status: 404 }]);
  expect((await fleet.crawls.pages(id, { url: `${site.url}/a#x` })).pages).toMatchObject([{ title: 'Page /a' }]);

  site.routes['/broken'] = links('/behind', '/a');
  await fleet.crawls.retry(id);
  const retried = await fleet.finish(id);
  expect(retried.by('depth')).toEqual({ '/': 0, '/a': 1, '/broken': 1, '/behind': 2, 'no url': 0 });
  expect(site.requests.at(-1)!.headers['x-key']).toBe('kept');
  await archived(id);
  expect((await fleet.finish(id)).records).toEqual(retried.records);
  expect((await fleet.crawls.pages(id, { cursor })).pages.map(({ title }) => title)).toEqual([
    'Page /broken',
    'Page /behind',
  ]);
});

test('a cursor gives each of 250 pages once, in Redis and in the archive', async () => {
  const site = await serve(links());
  const { id } = await fleet.crawl({ urls: numbered(250).map((path) => site.url + path), content: 'none' });
  const readAll = async () => {
    const urls = [];
    for (
      let batch = { cursor: '', hasMore: true, pages: [] };
      batch.hasMore;
      urls.push(...batch.pages.map(({ url }) => url))
    ) {
      batch = await fleet.crawls.pages(id, { cursor: batch.cursor, limit: 33 });
    }
    return urls;
  };
  const urls = await readAll();
  expect([urls.length, new Set(urls).size]).toEqual([250, 250]);
  await archived(id);
  expect(await readAll()).toEqual(urls);
});

test('an archive of several parts finds each record by its URL', async () => {
  const site = await serve(links());
  const urls = numbered(2100).map((path) => site.url + path);
  const { id } = await fleet.submit({ urls, speed: 'slow' });
  await fleet.crawls.cancel(id);
  await archived(id);
  for (const url of urls.filter((_, index) => index % 50 === 0))
    expect((await fleet.crawls.pages(id, { url })).pages).toMatchObject([{ url }]);
  expect((await fleet.crawls.pages(id, { url: `${site.url}/other` })).pages).toEqual([]);
});

test('settled records come with their final depth while the crawl runs', async () => {
  const site = await serve({
    '/': links('/slow', '/b'),
    '/slow': delayed(links('/x'), 1000),
    '/b': links('/c'),
    '/c': links('/x'),
    '/x': links(),
  });
  const { id } = await fleet.submit({ urls: [site.url] });
  const streamed = [];
  for await (const batch of followPages(fleet.crawls, id, { settled: true })) streamed.push(...batch);
  expect(streamed).toEqual((await fleet.finish(id)).records);
});

test('a deleted crawl stops, and nothing of it is listed or stored', async () => {
  const { request } = await slowSite(500);
  const [running, ended] = [
    await fleet.submit(request),
    await fleet.crawl({ ...request, urls: request.urls.slice(0, 1) }),
  ];
  await archived(ended.id);
  expect((await fleet.crawls.list({ limit: 2 })).crawls.map(({ id }) => id)).toEqual([ended.id, running.id]);
  for (const { id } of [running, ended]) {
    await fleet.crawls.delete(id);
    await expect(fleet.crawls.pages(id)).rejects.toMatchObject({ code: 'not_found' });
    expect((await fleet.crawls.list()).crawls.map((crawl) => crawl.id)).not.toContain(id);
  }
  expect(await fleet.engine.store.list(`crawls/${ended.id}/`)[Symbol.asyncIterator]().next()).toMatchObject({
    done: true,
  });
});

test('an idempotency key gives one crawl, and refuses another request', async () => {
  const site = await serve(links());
  const submit = (depth: number) =>
    fleet.crawls.submit({ urls: [site.url], depth, speed: 'fast' }, { idempotencyKey: 'once' });
  const [first, second] = await Promise.all([submit(0), submit(0)]);
  expect(second.id).toBe(first.id);
  await fleet.finish(first.id);
  expect([(await submit(0)).id, asked(site)]).toEqual([first.id, ['/']]);
  await expect(submit(1)).rejects.toMatchObject({ code: 'conflict' });
});

test('a failed page shows in its queue with URL and reason, and retrying the job reopens it', async () => {
  const site = await serve({ '/flaky': sequence(status(404), links()) });
  const { id } = await fleet.crawl({ urls: [`${site.url}/flaky`] });
  const job = await eventually(
    async () => (await fleet.engine.queues.get('pages').getFailed()).find(({ data }) => data.crawlId === id) ?? false,
  );
  expect(job.failedReason).toBe(`http_error: ${site.url}/flaky: The site answered 404 Not Found.`);
  await job.retry();
  await eventually(async () => expect((await fleet.crawls.get(id)).outcomes).toEqual({ ok: 1 }));
});

test('a worker that stops hands its pages back, and no attempt is charged', async () => {
  const own = await startFleet({ workers: 0 });
  const site = await serve({ '/': sequence(() => {}, links()) });
  const { id, status } = await own.submit({ urls: [site.url] });
  expect(status).toBe('queued');
  const first = await own.addWorker();
  await eventually(() => asked(site).length === 1);
  await first.stop(50);
  expect((await own.crawls.activity(id)).inWork).toBe(0);
  await own.addWorker();
  expect((await own.finish(id)).records).toMatchObject([{ outcome: 'ok', attempts: 1 }]);
});

test('a crawl past its retention period is deleted', async () => {
  const own = await startFleet({ env: { GLEANER_RETENTION_DAYS: '0.00001' } });
  const { id } = await own.crawl({ urls: [(await serve(links())).url] });
  await eventually(() => expect(own.crawls.get(id)).rejects.toMatchObject({ code: 'not_found' }));
});

test('a process refuses a Redis that may evict, another store than its fleet has, and a newer format', async () => {
  const evicting = await startRedis({ args: ['--maxmemory-policy', 'allkeys-lru'] });
  await expect(openEngine(fleet.settings, evicting.url, fleet.log)).rejects.toThrow(/noeviction/);
  await expect(openEngine({ ...fleet.settings, dataDir: temporaryFolder() }, fleet.url, fleet.log)).rejects.toThrow(
    /same blob store/,
  );
  const own = await startFleet({ workers: 0 });
  await own.engine.connection.client.set('gleaner:storage', '{"format":99,"id":"x"}');
  await expect(openEngine(own.settings, own.url, own.log)).rejects.toThrow(/format 99.*Upgrade/);
});

test('new crawls are refused before Redis is full', async () => {
  const own = await startFleet({ workers: 0, redisUrl: (await startRedis({ args: ['--maxmemory', '8mb'] })).url });
  const urls = numbered(30_000, 'http://127.0.0.1:9/');
  await expect(own.submit({ urls })).rejects.toMatchObject({
    code: 'unavailable',
    message: expect.stringContaining('memory'),
  });
  expect((await own.submit({ urls: urls.slice(0, 10) })).counts.total).toBe(10);
});

test('a whole crawl, its archiving and its retry run on a three-node Redis Cluster', async () => {
  const own = await startFleet({ workers: 2, redisUrl: (await startRedisCluster()).url });
  const sites = await Promise.all([1, 2, 3, 4].map(() => serve(links(...numbered(50)), ownHost())));
  sites[0].routes['/p7'] = sequence(status(404), links());
  const { id, outcomes } = await own.crawl({ urls: sites.map(({ url }) => url), sitemaps: true });
  expect(outcomes).toEqual({ ok: 203, http_error: 1 });
  await archived(id, own);
  await own.crawls.retry(id);
  expect((await own.finish(id)).outcomes).toEqual({ ok: 204 });
});
