import { readFeed } from '@gleaner/results';
import { type Crawl, isContent, type PageRecord } from '@gleaner/schema';
import { cleanUp, links, prose, redirect, type Route, serve, status } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { type Fleet, startFleet } from './fleet.ts';

let fleet: Fleet;
beforeAll(async () => void (fleet = await startFleet()));
afterAll(cleanUp);

const article = (sections: number[]) =>
  `<title>Notes</title><main><h1>Notes</h1>${sections.map((n) => `<h2 id="s${n}">Part ${n}</h2><p>${prose(`${n}`, 8)}</p>`).join('')}</main>`;

const idsOf = (records: PageRecord[]) =>
  records
    .filter((page) => isContent(page))
    .flatMap(({ chunks = [] }) => chunks.map(({ id }) => id))
    .sort();

async function feedOf(crawl: Crawl) {
  const items = [];
  for await (const batch of readFeed(fleet.crawls, crawl)) items.push(...batch);
  return items;
}

/** Strict: nothing is added twice, and nothing is removed that is not there. */
async function apply(index: Set<string>, crawl: Crawl) {
  for (const { chunks } of await feedOf(crawl)) {
    for (const id of chunks!.removed) expect(index.delete(id)).toBe(true);
    for (const id of chunks!.added) expect(index.size < index.add(id).size).toBe(true);
  }
}

const PATHS = ['/a', '/b', '/c', '/d', '/e'];
const state = fc.oneof(
  // Few texts, so that pages often are duplicates of each other, and often stay as they were.
  { weight: 4, arbitrary: fc.constantFrom([1], [1, 2], [2, 1, 2]) },
  { weight: 2, arbitrary: fc.array(fc.nat(6), { minLength: 1, maxLength: 5 }) },
  { weight: 2, arbitrary: fc.constantFrom('gone', 'moved') },
);
const edition = fc.record({
  pages: fc.array(state, { minLength: PATHS.length, maxLength: PATHS.length }),
  maxChars: fc.constantFrom(2000, 2000, 300),
  outage: fc.option(fc.subarray(PATHS, { minLength: 1 }), { freq: 2 }),
});

test('applying the feed to an index gives exactly the chunks of a fresh crawl', async () => {
  const site = await serve({});
  const routeOf = (page: number[] | string): Route =>
    typeof page !== 'string' ? article(page) : page === 'gone' ? status(404) : redirect('/', 301);
  const property = fc.asyncProperty(fc.array(edition, { minLength: 3, maxLength: 4 }), async (editions) => {
    const index = new Set<string>();
    let baseline: string | null = null;
    for (const { pages, maxChars, outage } of editions) {
      // One page at a time, so that the same one of two duplicates comes first in every crawl.
      const request = {
        urls: [site.url],
        chunks: { maxChars },
        maxConcurrency: 1,
        acceptChanges: true,
        retry: { maxAttempts: 1 },
      };
      const sync = async () => {
        const crawl = await fleet.crawl({ ...request, baseline });
        // The feed needs nothing of the baseline.
        if (baseline) await fleet.crawls.delete(baseline);
        await apply(index, crawl);
        baseline = crawl.id;
      };
      const routes = {
        '/': links(...PATHS),
        ...Object.fromEntries(PATHS.map((path, at) => [path, routeOf(pages[at]!)])),
      };
      site.routes = { ...routes, ...Object.fromEntries((outage ?? []).map((path) => [path, status(500)])) };
      if (outage) await sync();
      site.routes = routes;
      await sync();
      expect([...index].sort()).toEqual(idsOf((await fleet.crawl(request)).records));
    }
  });
  await fc.assert(property, { seed: 17, numRuns: 8 });
}, 120_000);

test('an edit lists only its own chunks, and a removed page all that it had', async () => {
  const site = await serve({
    '/': links('/a', '/b', '/c'),
    '/a': article([1, 2, 3]),
    '/b': article([4, 5]),
    '/c': links(),
  });
  const first = await fleet.crawl({ urls: [site.url], chunks: {} });
  Object.assign(site.routes, { '/a': article([1, 2, 6]), '/b': status(410) });
  const second = await fleet.crawl({ urls: [site.url], chunks: {}, baseline: first.id });
  expect(await feedOf(second)).toEqual([
    {
      url: `${site.url}/a`,
      change: 'changed',
      chunks: { added: [second.pages['/a'].chunks![2].id], removed: [first.pages['/a'].chunks![2].id] },
    },
    {
      url: `${site.url}/b`,
      change: 'removed',
      chunks: { added: [], removed: first.pages['/b'].chunks!.map(({ id }) => id) },
    },
  ]);
});

test('held changes reach the feed only once they are accepted', async () => {
  const site = await serve({ '/': links(...PATHS), ...Object.fromEntries(PATHS.map((path) => [path, links()])) });
  const first = await fleet.crawl({ urls: [site.url], chunks: {} });
  const index = new Set(idsOf(first.records));
  site.routes = { '/': links(...PATHS) };
  const second = await fleet.crawl({ urls: [site.url], chunks: {}, baseline: first.id });
  expect(await feedOf(second)).toEqual([]);
  await apply(index, await fleet.crawls.accept(second.id));
  expect([...index].sort()).toEqual(idsOf([second.pages['/']]));
});

test('a page that a retry brings back is right for a reader that saw it go, and for one that did not', async () => {
  const site = await serve({ '/': links('/a', '/b'), '/a': article([1, 2]), '/b': links() });
  const first = await fleet.crawl({ urls: [site.url], chunks: {} });
  site.routes['/a'] = status(404);
  const second = await fleet.crawl({ urls: [site.url], chunks: {}, baseline: first.id });
  const early = await feedOf(second);
  site.routes['/a'] = article([1, 3]);
  await fleet.crawls.retry(second.id);
  const retried = await fleet.finish(second.id);
  const late = await feedOf(retried);
  for (const items of [[...early, ...late], late]) {
    const index = new Set(idsOf(first.records));
    for (const { chunks } of items) {
      for (const id of chunks!.removed) index.delete(id);
      for (const id of chunks!.added) index.add(id);
    }
    expect([...index].sort()).toEqual(idsOf(retried.records));
  }
});
