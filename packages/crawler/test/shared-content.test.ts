import { inflateSync } from 'node:zlib';
import { openEngine, retire, sweepAll } from '@gleaner/engine';
import { cleanUp, eventually, file, links, prose, serve, startS3, status, track } from '@gleaner/testing';
import { Dice } from '@gleaner/testing/chaos';
import { afterEach, expect, test } from '@jest/globals';
import { DICTIONARY } from '../../engine/src/content/dictionary.ts';
import { Orphans } from '../../scheduler/src/orphans.ts';
import { deleteExpired } from '../../scheduler/src/retention.ts';
import { numbered, startFleet } from './fleet.ts';

afterEach(cleanUp);

const PATHS = numbered(12);
const article = (seed: string, rest = '', headers = {}) =>
  file(`<title>News</title><main><p>${prose(seed)}</p></main>${rest}`, 'text/html', headers);

async function open(env = {}) {
  const fleet = await startFleet({ env });
  const { engine } = fleet;
  const site = await serve({ '/': links(...PATHS), ...Object.fromEntries(PATHS.map((path) => [path, article(path)])) });
  const request = { urls: [site.url], retry: { maxAttempts: 1 }, acceptChanges: true, diff: true };
  const archive = async (id: string) => {
    const state = await engine.frontier.read.state(id);
    if (state) await retire(engine, state);
  };
  const crawl = async (baseline?: { id: string }, more = {}) => {
    const ended = await fleet.crawl({ ...request, diff: Boolean(baseline), baseline: baseline?.id, ...more });
    await archive(ended.id);
    return ended;
  };
  const keys = async (pattern = /^(crawls|summaries|families|sweeps)\//) => {
    const all: string[] = [];
    for await (const { key } of engine.store.list('')) if (pattern.test(key)) all.push(key);
    return all;
  };
  /** The hash of every page that has bytes in the store, read without a pointer. */
  const stored = async () => {
    const hashes: string[] = [];
    for (const key of await keys(/\/pages\//)) {
      for (let rest = (await engine.store.get(key))!; rest.length > 0;) {
        rest = rest.subarray(key.endsWith('.kept') ? 12 : 0);
        const { buffer, engine: zlib } = inflateSync(rest, { dictionary: DICTIONARY, info: true }) as never;
        hashes.push(JSON.parse(String(buffer).split('\n')[0]).contentHash);
        rest = rest.subarray(zlib.bytesWritten);
      }
    }
    return hashes.sort();
  };
  const expectWhole = async (...crawls) => {
    for (const { id, records } of crawls) expect((await fleet.finish(id)).records).toEqual(records);
  };
  return { ...fleet, site, request, archive, crawl, keys, stored, expectWhole };
}

const hashesOf = (...crawls) =>
  [...new Set<string>(crawls.flatMap(({ records }) => records.flatMap(({ contentHash }) => contentHash ?? [])))].sort();

/** Another process, whose store fails for good after so many writes and deletions. */
async function doomed({ settings, url, log }, changes: number) {
  const engine = await openEngine(settings, url, log);
  track(engine, () => engine.close());
  for (const method of ['put', 'delete', 'deleteAll']) {
    const real = engine.store[method].bind(engine.store);
    engine.store[method] = (...args) => (changes-- > 0 ? real(...args) : Promise.reject(new Error('died')));
  }
  return engine;
}

test('an unchanged page is not stored again, and has the time and the change of its own visit', async () => {
  const { site, crawl, stored } = await open();
  const first = await crawl();
  site.routes['/p0'] = article('edited');
  const second = await crawl(first);
  const third = await crawl(second);
  expect(await stored()).toEqual(hashesOf(first, second));

  expect(second.pages['/p0']).toMatchObject({ change: 'changed', diff: expect.any(String) });
  const { diff: _diff, ...edited } = second.pages['/p0'];
  expect(third.pages['/p0']).toEqual({ ...edited, change: 'unchanged', fetchedAt: expect.any(String) });
  for (const { fetchedAt } of third.records) expect(fetchedAt >= third.createdAt).toBe(true);
});

test('a page whose bytes and validators change around the same text is shared, and its new validators are used', async () => {
  const { site, crawl, stored } = await open();
  const asked: unknown[] = [];
  const serveAs = (headers) => {
    site.routes['/p0'] = (request, response) => {
      asked.push(request.headers['if-none-match']);
      article('/p0', `<!-- ${asked.length} -->`, headers)(request, response);
    };
  };
  let last;
  for (const headers of [{ etag: '"a"' }, { etag: '"b"' }, { etag: '"b"' }, {}, {}]) {
    serveAs(headers);
    last = await crawl(last);
  }
  expect(asked).toEqual([undefined, '"a"', '"b"', '"b"', undefined]);
  expect(await stored()).toEqual(hashesOf(last));
});

test('a page with the same text and anything else new has a record of its own', async () => {
  const { site, crawl } = await open();
  const first = await crawl();
  site.routes['/p0'] = article('/p0', '<meta name="description" content="New">');
  site.routes['/p1'] = article('/p1', '<nav><a href="/more">More</a></nav>');
  const second = await crawl(first);
  expect(second.pages['/p0'].metadata.description).toBe('New');
  expect((await crawl(second)).pages['/more'].parent).toBe(`${site.url}/p1`);
});

test.each(['disk', 'S3'])(
  'on %s, deleting a crawl deletes just the pages that no other crawl has',
  async (kind) => {
    const { site, crawl, crawls, stored, keys, expectWhole } = await open(kind === 'S3' ? (await startS3()).env : {});
    const first = await crawl();
    for (const path of PATHS.slice(0, 4)) site.routes[path] = article(`second ${path}`);
    const second = await crawl(first);
    for (const path of PATHS.slice(2, 8)) site.routes[path] = article(`third ${path}`);
    const third = await crawl(second);

    await crawls.delete(first.id);
    await expectWhole(second, third);
    expect(await stored()).toEqual(hashesOf(second, third));
    await crawls.delete(second.id);
    await expectWhole(third);
    expect(await stored()).toEqual(hashesOf(third));
    await crawls.delete(third.id);
    expect(await keys()).toEqual([]);
  },
  240_000,
);

test('a version that is only carried over outlives its crawl, retention and the sweep of orphans', async () => {
  const { site, crawl, crawls, engine, keys } = await open();
  const first = await crawl();
  site.routes['/p0'] = status(500);
  const second = await crawl(first);
  await crawls.delete(first.id);
  const orphans = new Orphans(engine);
  for (const _ of [1, 2, 3]) await orphans.sweep();

  site.routes['/p0'] = article('edited');
  expect((await crawl(second)).pages['/p0'].diff).toContain(`-${prose('/p0')}`);
  await deleteExpired(engine, -1);
  expect(await keys()).toEqual([]);
});

test('a running crawl keeps the pages of its deleted baseline, and lets go of the changed ones when it has ended', async () => {
  const fleet = await open();
  const { site, crawls, engine } = fleet;
  const first = await fleet.crawl();
  const home = site.routes['/'];
  let letIn;
  const gate = new Promise((resolve) => (letIn = resolve));
  site.routes['/'] = (request, response) => gate.then(() => home(request, response));
  site.routes['/p0'] = article('edited');
  const { id } = await fleet.submit({ ...fleet.request, baseline: first.id });
  await crawls.delete(first.id);
  expect(await fleet.stored()).toEqual(hashesOf(first));

  letIn();
  const second = await fleet.finish(id);
  expect(second.pages['/p0'].diff).toContain(`-${prose('/p0')}`);
  await fleet.archive(id);
  await sweepAll(engine);
  await fleet.expectWhole(second);
  expect(await fleet.stored()).toEqual(hashesOf(second));
  expect(await fleet.keys(/^sweeps/)).toEqual([]);
});

test('a baseline that is deleted while a crawl is being submitted refuses it, and leaves nothing', async () => {
  const { crawl, crawls, engine, submit, request, keys } = await open();
  const first = await crawl();
  const { families } = engine.archive;
  const join = families.join.bind(families);
  families.join = (id, baseline) => crawls.delete(baseline).then(() => join(id, baseline));
  await expect(submit({ ...request, baseline: first.id })).rejects.toThrow(/baseline.*deleted/);
  expect(await keys()).toEqual([]);
});

test('a baseline that leaves Redis while a crawl is being submitted is taken from the archive', async () => {
  const fleet = await open();
  const { engine } = fleet;
  const first = await fleet.finish((await fleet.submit(fleet.request)).id);
  const { read } = engine.frontier;
  const anchors = read.anchors.bind(read);
  read.anchors = async (id) => {
    read.anchors = anchors;
    await fleet.archive(id);
    return anchors(id);
  };
  expect((await fleet.crawl(first)).changes).toEqual({ unchanged: 13 });
});

test('a key that is sent again after its crawl was deleted gives a crawl that no sweep takes', async () => {
  const fleet = await open();
  const again = () => fleet.crawls.submit({ urls: [fleet.site.url], speed: { rate: 1000 } }, { idempotencyKey: 'k' });
  const first = await fleet.finish((await again()).id);
  const second = await fleet.crawl(first);
  await fleet.crawls.delete(first.id);
  const third = await fleet.finish((await again()).id);
  await fleet.crawls.delete(second.id);
  await fleet.expectWhole(third);
  expect((await again()).id).toBe(third.id);
  expect(await fleet.stored()).toEqual(hashesOf(third));
});

test.each([1, 2, 3])(
  'seed %d: crawls are deleted in any order, by processes that die at any write',
  async (seed) => {
    const dice = new Dice(`sharing ${seed}`);
    const fleet = await open();
    const living = [await fleet.crawl()];
    for (let edition = 0; edition < 7; edition++) {
      for (const path of dice.shuffle(PATHS).slice(0, 3)) fleet.site.routes[path] = article(`${edition} ${path}`);
      living.push(await fleet.crawl(dice.pick(living.slice(-3))));
    }

    for (const victim of dice.shuffle(living)) {
      living.splice(living.indexOf(victim), 1);
      // The first process gets as far as saying that it means to delete the crawl.
      let work = (await doomed(fleet, dice.between(1, 8))).crawls.delete(victim.id);
      for (
        let changes = 1;
        await work.then(
          () => false,
          () => true,
        );
        changes += dice.between(1, 4)
      ) {
        await fleet.expectWhole(...living);
        work = sweepAll(await doomed(fleet, changes));
      }
      await fleet.expectWhole(...living);
      await eventually(async () => expect([...new Set(await fleet.stored())]).toEqual(hashesOf(...living)));
    }
    expect(await fleet.keys()).toEqual([]);
  },
  240_000,
);
