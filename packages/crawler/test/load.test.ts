import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { openEngine } from '@gleaner/engine';
import { ExtractionPool } from '@gleaner/extraction-pool';
import { Plugins } from '@gleaner/plugins';
import { waitForEnd } from '@gleaner/results';
import { GleanerError, parseCrawlRequest } from '@gleaner/schema';
import { cleanUp, eventually, flatSite, links, ownHost, serve, status, temporaryFolder, track } from '@gleaner/testing';
import { createScope } from '@gleaner/urls';
import { afterEach, describe, expect, test } from '@jest/globals';
import { startWorker } from '../src/index.ts';
import { LinkSieve } from '../src/links/sieve.ts';
import { sift } from '../src/stages/sift.ts';
import { type Fleet, numbered, startFleet, threadFile } from './fleet.ts';

afterEach(cleanUp);

const WIDE = { speed: { rate: 100_000, concurrency: 200 }, follow: false, timeoutMs: 600_000 };

async function hangingSite() {
  const site = await serve(() => {}, ownHost());
  site.routes['/robots.txt'] = status(404);
  return site;
}

/** A worker whose store refuses writes, or never answers them, while `state.away` says so. */
async function addWorker(fleet: Fleet, thread = threadFile) {
  const engine = await openEngine(fleet.settings, fleet.url, fleet.log);
  track(engine, () => engine.close());
  const state = { away: '' };
  const put = engine.store.put.bind(engine.store);
  engine.store.put = async (key, body) => {
    if (state.away === 'hangs') await new Promise(() => {});
    if (state.away === 'faults') throw new TypeError('a bug');
    if (state.away) throw new GleanerError('unavailable', 'The store is away');
    return put(key, body);
  };
  const worker = await startWorker(engine, {
    plugins: new Plugins(),
    newPool: () => new ExtractionPool({ threads: fleet.settings.workerThreads, threadFile: thread }),
  });
  track(worker, () => worker.stop(0));
  return state;
}

describe('hanging URLs', () => {
  test.each([1, 100])('100 of them in %i requests do not hold up a scrape', async (requests) => {
    const fleet = await startFleet();
    const hanging = await hangingSite();
    const urls = numbered(100, `${hanging.url}/p`);
    while (urls.length > 0) await fleet.submit({ urls: urls.splice(0, 100 / requests), ...WIDE });
    await eventually(() => hanging.requests.length > 64);
    const { outcomes } = await fleet.crawl({ urls: [(await serve(links(), ownHost())).url], follow: false });
    expect(outcomes).toEqual({ ok: 1 });
  });

  test('a large crawl of them keeps to the slots, and does not starve another crawl', async () => {
    const fleet = await startFleet({ env: { GLEANER_WORKER_SLOTS: '8' } });
    const hanging = await hangingSite();
    await fleet.submit({ urls: numbered(500, `${hanging.url}/p`), ...WIDE });
    await eventually(() => hanging.requests.length > 8);
    const { outcomes } = await fleet.crawl({ urls: [(await serve(flatSite(30), ownHost())).url] });
    expect(outcomes).toEqual({ ok: 30 });
    expect(hanging.maxOpen).toBe(8);
  });
});

describe('filters', () => {
  test('other work goes on while many links are matched against many globs', async () => {
    const exclude = [...numbered(999, '*a*b*c*x'), '*/7'];
    const options = parseCrawlRequest({ urls: ['site.test'], scope: 'any', exclude });
    const sieve = new LinkSieve(await createScope(options), options, new Plugins());
    sieve.anchor(new URL('http://site.test/'));
    const leads = { parent: '-', hops: 1, urls: numbered(1000, 'http://site.test/abc/') };
    let turned = false;
    setImmediate(() => (turned = true));
    const { found } = await sift(leads, 0, { sieve, options });
    expect(turned).toBe(true);
    expect(found.links).toHaveLength(999);
    expect(found).toEqual(sieve.sift(leads, 0).found);
  });

  test('expressions that multiply out to a huge program are refused', async () => {
    const patterns = { exclude: Array(100).fill('a.{900}b') };
    await expect(createScope(parseCrawlRequest({ urls: ['site.test'], patterns }))).rejects.toThrow(/too large/);
  });
});

test('the pages of a cancelled crawl leave the extraction threads', async () => {
  const path = join(temporaryFolder(), 'thread.mjs');
  writeFileSync(
    path,
    `import { parentPort } from 'node:worker_threads';
     parentPort.on('message', () => { for (;;); });`,
  );
  const fleet = await startFleet({ workers: 0, env: { GLEANER_WORKER_THREADS: '1' } });
  await addWorker(fleet, pathToFileURL(path));
  const site = await serve(links());
  const { id } = await fleet.submit({ urls: numbered(40, `${site.url}/spin`), follow: false });
  await eventually(() => site.requests.length > 40);
  await fleet.crawls.cancel(id);
  await eventually(async () => (await fleet.engine.fleet.workers())[0]!.busy === 0);
  expect((await fleet.finish(id)).outcomes).toEqual({ cancelled: 40 });
});

describe('the store', () => {
  test.each(['refuses', 'hangs'])('a crawl ends whole beside a worker whose store %s', async (away) => {
    const fleet = await startFleet({ workers: 0 });
    (await addWorker(fleet)).away = away;
    const site = await serve(links());
    const { id } = await fleet.submit({ urls: numbered(20, `${site.url}/p`), follow: false });
    await eventually(() => site.requests.length > 20);
    await fleet.addWorker();
    expect((await fleet.finish(id)).outcomes).toEqual({ ok: 20 });
    expect(site.requests.length).toBeLessThanOrEqual(41);
    expect((await fleet.engine.fleet.workers()).filter(({ storeError }) => storeError)).toHaveLength(1);
  });

  test('when it is away for every worker, nothing is lost or fetched twice', async () => {
    const fleet = await startFleet({ workers: 0 });
    const states = [await addWorker(fleet), await addWorker(fleet)];
    for (const state of states) state.away = 'refuses';
    const site = await serve(flatSite(10));
    const { id } = await fleet.submit({ urls: [site.url] });
    await eventually(async () => (await fleet.engine.fleet.workers()).every(({ storeError }) => storeError));
    await sleep(7000);
    for (const state of states) state.away = '';
    expect((await fleet.finish(id)).outcomes).toEqual({ ok: 10 });
    expect(site.requests).toHaveLength(11);
  });
});

describe('a crawl that can never go on fails with the cause', () => {
  const keyOf = async ({ engine }: Fleet, pattern: string) => (await engine.connection.client.keys(pattern))[0]!;
  const damages = {
    'its options cannot be loaded': async (fleet: Fleet) => {
      const [redis, key] = [fleet.engine.connection.client, await keyOf(fleet, '*{crawl:*meta')];
      await redis.hset(key, 'spec', (await redis.hget(key, 'spec'))!.replace('sound', '('));
      return /RE2/;
    },
    'its lane is gone': async (fleet: Fleet) => {
      await fleet.engine.connection.client.del(await keyOf(fleet, '*{crawl:*lane:*'));
      return /damaged/;
    },
    'its commits fault': async () => /a bug/,
  };

  test.each(Object.keys(damages))('%s', async (name) => {
    const fleet = await startFleet({ workers: 0 });
    const { id } = await fleet.submit({ urls: [(await serve(links())).url], patterns: { exclude: ['sound'] } });
    const cause = await damages[name](fleet);
    (await addWorker(fleet)).away = 'faults';
    expect(await waitForEnd(fleet.crawls, id)).toMatchObject({ status: 'failed', error: expect.stringMatching(cause) });
    await eventually(async () => (await fleet.engine.fleet.workers())[0]!.faults > 0);
  });
});
