import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { prefixOf } from '../src/encoding.ts';
import { type Entry, type Lease, LOCAL_LANE, SHELF_PART } from '../src/index.ts';
import { found, frontier, link, newCrawl, ORIGIN, redis, store } from './harness.ts';

const hashOf = (text: string) => createHash('sha256').update(text).digest('hex');
const nameOf = (lease: Lease) => lease.id.replace(/^_+/, '');
/** Names that spread over the buckets, as real ids do. */
const pageName = (page: number) => hashOf(`${page}`).slice(0, 16);

function entryOf(name: string): Entry {
  if (name.endsWith('0')) return { outcome: 'http_error', detail: { status: 500, reason: 'Down' } };
  // One page in sixteen has the content of others.
  const contentHash = hashOf(name.endsWith('1') ? name.slice(-2) : name);
  return { outcome: 'ok', linked: true, detail: { status: 200, contentHash, blob: [name, 0, 9000, 900] } };
}

async function shelveAll(id: string) {
  const state = (await frontier.read.state(id))!;
  while (await frontier.shelving.shelveNext(state));
}

/** Crawls a graph depth first, so that the depths of finished pages keep falling. */
async function crawlGraph(graph: number[][], shelves: boolean) {
  const linksOf = new Map(graph.map((links, page) => [pageName(page), links.map(pageName)]));
  const crawl = await newCrawl([pageName(0)], { depth: 1000, limit: 100_000 });
  const late: Lease[] = [];
  for (;;) {
    const leases = [...(await crawl.lease(50)), ...(await crawl.lease(50, undefined, LOCAL_LANE))];
    if (leases.length > 1 && late.length < 5) late.push(leases.shift()!);
    if (leases.length === 0 && late.length === 0) return crawl;
    const settlements = (leases.length > 0 ? leases : late.splice(0)).map((lease) => {
      const entry = lease.kind === 'r' ? undefined : entryOf(nameOf(lease));
      const links = entry?.outcome === 'http_error' ? [] : linksOf.get(nameOf(lease))!;
      return { lease, commit: { depth: 0, entry, found: found(lease, links) } };
    });
    await frontier.work.settle(crawl.id, settlements);
    if (shelves) await Promise.all([shelveAll(crawl.id), shelveAll(crawl.id)]);
  }
}

async function rowsOf(id: string) {
  return (await frontier.read.rows(id, { from: 0, limit: 5000 }))!.rows;
}

const tree = (size: number) =>
  Array.from({ length: size }, (_, page) =>
    Array.from({ length: 8 }, (_, child) => page * 8 + child + 1).filter((to) => to < size),
  );

test('a crawl gives the same records whether or not it is shelved on the way', async () => {
  const SIZE = 900;
  const links = fc.array(fc.nat(SIZE - 1), { minLength: 3, maxLength: 6 });
  const property = fc.asyncProperty(fc.array(links, { minLength: SIZE, maxLength: SIZE }), async (graph) => {
    const [plain, shelved] = [await crawlGraph(graph, false), await crawlGraph(graph, true)];
    const rows = await rowsOf(plain.id);
    expect(rows.length).toBeGreaterThan(2 * SHELF_PART);
    expect(rows.some(({ duplicateOf }) => duplicateOf)).toBe(true);
    expect(await rowsOf(shelved.id)).toEqual(rows);
    expect((await shelved.view()).counts).toEqual((await plain.view()).counts);
    expect(await redis.hlen(`${prefixOf(shelved.id)}done`)).toBeLessThan(rows.length / 2);
    expect(await frontier.work.peek(shelved.id, rows[0].id)).toEqual(await frontier.work.peek(plain.id, rows[0].id));
  });
  await fc.assert(property, { seed: 11, numRuns: 4, endOnFailure: true });
});

test('failed pages are retried among shelved ones, and no shelved page is admitted again', async () => {
  const crawl = await crawlGraph(tree(800), true);
  const failed = (await rowsOf(crawl.id)).find(({ outcome }) => outcome === 'http_error')!;
  const pages = [{ id: failed.id, position: failed.position, deferred: false }];
  expect(await frontier.control.reopen(crawl.id, { pages, sitemaps: [] }, 'fleet', null)).toBe(1);
  const [lease] = await crawl.lease();
  expect(ORIGIN + lease.path).toBe(failed.url);

  const before = (await crawl.view()).counts.total;
  await crawl.commit(lease, [...(await rowsOf(crawl.id)).map(({ id }) => id), 'new']);
  expect((await crawl.view()).counts.total).toBe(before + 1);
});

test('a shelved page takes under 150 bytes of Redis', async () => {
  const crawl = await crawlGraph(tree(6000), true);
  const rows = (await frontier.read.rows(crawl.id, { from: 0, limit: 6000, outcome: 'ok' }))!.rows;
  const keys = await redis.keys(`${prefixOf(crawl.id)}bucket:*`);
  const sizes = await Promise.all(
    [...keys, `${prefixOf(crawl.id)}log`].map((key) => redis.memory('USAGE', key, 'SAMPLES', 0)),
  );
  expect(rows.length).toBeGreaterThan(1000);
  expect(sizes.reduce((sum, size) => sum! + size!, 0)! / (await crawl.view()).outcomes.ok!).toBeLessThan(150);
});

test.each(['archived', 'deleted'])('nothing of the shelf stays once a crawl is %s', async (fate) => {
  const { id } = await crawlGraph(tree(600), true);
  const blobs = async () => {
    const keys = [];
    for await (const { key } of store.list(`crawls/${id}/`)) keys.push(key);
    return keys;
  };
  expect(await blobs()).not.toEqual([]);
  if (fate === 'deleted') await frontier.control.remove(id, { tombstone: false });
  else await frontier.control.retire(id, 1, false).then(() => frontier.shelving.sweep(id));
  expect([await redis.keys(`${prefixOf(id)}*`), await blobs()]).toEqual([[], []]);
  expect(await frontier.read.rows(id, { ids: [link(pageName(0))[0]] })).toBeNull();
});
