import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { prefixOf } from '../src/encoding.ts';
import type { Lease } from '../src/index.ts';
import { found, frontier, link, newCrawl, ORIGIN, redis } from './harness.ts';

test('a death between lease and job costs no attempt; one after the start is counted', async () => {
  const crawl = await newCrawl(['a']);
  expect(await crawl.lapse((await crawl.lease())[0].jobId)).toBe(1);
  const [second] = await crawl.lease();
  expect(await crawl.start(second)).toMatchObject({ pages: [{ crashes: 0, note: null }] });
  await crawl.lapse(second.jobId);
  expect(await crawl.start((await crawl.lease())[0])).toMatchObject({ pages: [{ crashes: 1 }] });
});

test('a job that is delivered twice starts once', async () => {
  const crawl = await newCrawl(['a']);
  const [lease] = await crawl.lease();
  const first = await crawl.start(lease, 'one');
  expect([await crawl.start(lease, 'two'), await crawl.start(lease, 'one')]).toEqual(['taken', first]);
});

test.each(['reaped', 'cancelled', 'deleted'])('a commit is refused after its lease was %s', async (fate) => {
  const crawl = await newCrawl(['a']);
  const [lease] = await crawl.lease();
  if (fate === 'reaped') await crawl.lapse(lease.jobId).then(() => crawl.lease());
  if (fate === 'cancelled') await frontier.control.upkeep(crawl.id, 'cancelled');
  if (fate === 'deleted') await frontier.control.remove(crawl.id, { tombstone: false });
  const keys = (await redis.keys(`*${crawl.id}*`)).sort();
  const before = await frontier.read.state(crawl.id);

  expect([
    await crawl.commit(lease, ['b']),
    await crawl.start(lease),
    await frontier.work.renew(crawl.id, lease.jobId),
  ]).toEqual([false, 'refused', false]);
  expect((await frontier.read.state(crawl.id))?.fields).toEqual(before?.fields);
  expect((await redis.keys(`*${crawl.id}*`)).sort()).toEqual(keys);
});

test('a call that is sent again leases and commits nothing more', async () => {
  const crawl = await newCrawl(['a', 'b']);
  const [lease] = await crawl.lease(1, 'jobId');
  expect(await crawl.lease(1, 'jobId')).toEqual([lease]);
  await crawl.commit(lease, ['c']);
  await crawl.commit(lease, ['c']);
  expect((await crawl.view()).counts).toEqual({ total: 3, done: 1, pending: 2 });
});

test('a death between link batches leaves the parent open, and admits nothing twice', async () => {
  const crawl = await newCrawl(['a']);
  const [first] = await crawl.lease();
  await frontier.work.admit(crawl.id, first, found(first, ['b']));
  await crawl.commit((await crawl.lease())[0]);
  expect((await crawl.view()).status).toBe('running');
  await crawl.lapse(first.jobId);
  expect(await frontier.work.admit(crawl.id, first, found(first, ['late']))).toBeNull();
  await crawl.commit((await crawl.lease())[0], ['b', 'c']);
  expect((await crawl.view()).counts).toEqual({ total: 3, done: 2, pending: 1 });
});

test('two parents that find URLs at the limit do not overshoot it', async () => {
  const crawl = await newCrawl(['a', 'b'], { limit: 3 });
  const [a, b] = await crawl.lease(2);
  await Promise.all([crawl.commit(a, ['x', 'y']), crawl.commit(b, ['y', 'x'])]);
  expect(await crawl.view()).toMatchObject({ counts: { total: 3 }, leftOut: { limit: 1 }, stoppedBy: 'limit' });
});

test('after an outage, live workers get a grace period to renew', async () => {
  const crawl = await newCrawl(['a']);
  const [lease] = await crawl.lease();
  expect(await crawl.lapse(lease.jobId, { afterOutage: true })).toBe(0);
  expect([await frontier.work.renew(crawl.id, lease.jobId), await crawl.commit(lease)]).toEqual([true, true]);
});

test('an archiver that is late cannot retire a crawl that was reopened', async () => {
  const crawl = await newCrawl(['a']);
  await frontier.control.upkeep(crawl.id, 'cancelled');
  const work = { pages: [{ id: link('a')[0], position: 0, deferred: false }], sitemaps: [] };
  expect(await frontier.control.reopen(crawl.id, work, 'fleet', null)).toBe(1);
  await crawl.commit((await crawl.lease())[0]);
  expect([
    await frontier.control.retire(crawl.id, 1, false),
    await frontier.control.retire(crawl.id, 2, false),
  ]).toEqual([false, true]);
  expect(await redis.keys(`*${crawl.id}*`)).toEqual([]);
});

test('in any order of leases, commits, hand-backs and deaths, a crawl ends with the pages of a breadth-first walk', async () => {
  const graphs = fc.array(fc.array(fc.nat(19), { minLength: 1, maxLength: 3 }), { minLength: 20, maxLength: 20 });
  const property = fc.asyncProperty(
    graphs,
    fc.integer({ min: 1, max: 6 }),
    fc.infiniteStream(fc.noBias(fc.nat(9999))),
    async (graph, depth, chance) => {
      const roll = (sides: number) => chance.next().value % sides;
      const crawl = await newCrawl([0], { depth });
      const held: { lease: Lease; depth: number }[] = [];
      for (let steps = 0; (await crawl.view()).status !== 'completed'; steps++) {
        expect(steps).toBeLessThan(2000);
        const leases = await crawl.lease(roll(4), randomUUID(), roll(3) ? ORIGIN : '-');
        for (const lease of leases) held.push({ lease, depth: (await crawl.start(lease)).pages[0].depth });
        // The newest lease is the likeliest to end, which makes long paths arrive first.
        const [next] = held.splice(roll(3) ? -1 : roll(held.length + 1), 1);
        if (!next) continue;
        const act = roll(12);
        if (act === 0) await frontier.work.handBack(crawl.id, next.lease.jobId);
        if (act === 1) {
          await redis.hdel(`${prefixOf(crawl.id)}started`, next.lease.jobId);
          await crawl.lapse(next.lease.jobId);
        }
        await crawl.commit(next.lease, graph[Number(next.lease.id.replace(/_/g, ''))], next.depth);
      }

      const expected = new Map([[0, 0]]);
      for (const [page, at] of expected)
        for (const to of graph[page]) if (at < depth && !expected.has(to)) expected.set(to, at + 1);
      const { rows } = (await frontier.read.rows(crawl.id, { from: 0, limit: 1000 }))!;
      expect(new Map(rows.map(({ url, depth: at }) => [Number(url.slice(ORIGIN.length + 1)), at]))).toEqual(expected);
      const beyond = new Set([...expected.keys()].flatMap((page) => graph[page]).filter((page) => !expected.has(page)));
      expect(await crawl.view()).toMatchObject({
        counts: { total: rows.length, pending: 0 },
        leftOut: { depth: beyond.size },
      });
      expect(
        await redis.exists(...['leases', 'lanes', 'jobs', 'expiry', 'replays'].map((key) => prefixOf(crawl.id) + key)),
      ).toBe(0);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 150, endOnFailure: true });
});

test('pages that keep dying together come back one at a time, each until it has its record', async () => {
  const crawl = await newCrawl(['a', 'b', 'c']);
  const leaseAllDue = async (): Promise<Lease[]> => {
    const retries = `${prefixOf(crawl.id)}retries`;
    for (const member of await redis.zrange(retries, 0, '-1')) await redis.zadd(retries, 0, member);
    await frontier.work.due(crawl.id, 'lanes', 3);
    return crawl.lease(3);
  };
  const die = async (): Promise<Lease[]> => {
    const leases = await leaseAllDue();
    await crawl.start(leases[0]);
    await crawl.lapse(leases[0].jobId);
    return leases;
  };
  for (let death = 0; death < 3; death++) expect(await die()).toHaveLength(3);

  const [[suspect, ...others], again] = [await die(), await leaseAllDue()];
  expect([others, again.map(({ id }) => id)]).toEqual([[], [suspect.id]]);
  expect(await leaseAllDue()).toEqual([]);
  await crawl.commit(again[0]);
  expect(await leaseAllDue()).toHaveLength(1);
});

test('among more due lanes than there is room for, the first and the latest to come due both get a turn', async () => {
  const { id } = await newCrawl([0]);
  const lanes = Array.from({ length: 6 }, (_, host) => `http://${host}.test`);
  await redis.del(`${prefixOf(id)}lanes`);
  await redis.zadd(`${prefixOf(id)}lanes`, ...lanes.flatMap((lane, at) => [at, lane]));
  const due = async (room: number) =>
    (await frontier.work.due(id, 'lanes', room))!.lanes.map(({ name }) => lanes.indexOf(name));
  expect(await due(1)).toEqual([0]);
  expect(await due(4)).toEqual([0, 1, 4, 5]);
  expect(await due(5)).toEqual([0, 1, 2, 4, 5]);
  expect(await due(6)).toEqual([0, 1, 2, 3, 4, 5]);
});
