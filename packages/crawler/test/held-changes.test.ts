import {
  buildPdf,
  cleanUp,
  delayed,
  eventually,
  failingRoutes,
  file,
  flatSite,
  html,
  links,
  pdfLines,
  prose,
  redirect,
  serve,
  SITE_FAILURES,
  status,
} from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, numbered, startFleet } from './fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet({ workers: 2 });
});
afterAll(cleanUp);

const article = (seed: string, title = 'News', more = '') =>
  html(`<title>${title}</title><main><p>${prose(seed)}</p>${more}</main>`);
const changesOf = async (id: string) => (await fleet.crawls.changes(id)).changes;

async function synced(routes = flatSite(12), options = {}) {
  const site = await serve({ ...routes });
  const request = { urls: [site.url], retry: { maxAttempts: 1 }, ...options };
  const first = await fleet.crawl(request);
  const recrawl = (baseline = first.id, more = {}) => fleet.crawl({ ...request, baseline, ...more });
  return { site, first, request, recrawl };
}

test.each(Object.entries(SITE_FAILURES))(
  'a site that %s changes nothing, now or after its repair',
  async (_, failure) => {
    const { site, recrawl } = await synced();
    site.routes = failingRoutes(Object.keys(site.routes), failure);
    const failing = await recrawl(undefined, { diff: true });
    expect(failing.held?.reason).toMatch(/^12 of 12 known pages/);
    expect(failing.changes).toEqual({});
    expect(await changesOf(failing.id)).toEqual([]);
    expect(failing.records.filter(({ change, diff }) => change ?? diff)).toEqual([]);

    const stillFailing = await recrawl(failing.id);
    expect(stillFailing.held).toEqual(failing.held);
    site.routes = flatSite(12);
    expect(await recrawl(stillFailing.id)).toMatchObject({ held: null, changes: { unchanged: 12 } });
  },
);

test('a notice inside the menus is held when whole pages are read', async () => {
  const framed = (text: string) =>
    html(
      `<title>Site</title><nav>${prose('menu')} ${prose('more')} ${numbered(8)
        .map((path) => `<a href="${path}">Go</a>`)
        .join(' ')}</nav><p>${text}</p>`,
    );
  const paths = ['/', ...numbered(8)];
  const { site, recrawl } = await synced(Object.fromEntries(paths.map((path) => [path, framed(prose(path))])), {
    wholePage: true,
  });
  site.routes = Object.fromEntries(paths.map((path) => [path, framed(prose(`new ${path}`))]));
  expect(await recrawl()).toMatchObject({ held: null, changes: { changed: 9 } });
  site.routes = failingRoutes(paths, framed('The database is being moved, and will be back tonight.'));
  expect((await recrawl()).held).toMatchObject({ cause: 'alike', changed: 9 });
});

test('a few removals, a rewrite of every page and a move of the whole site apply by themselves', async () => {
  const { site, recrawl } = await synced();
  Object.assign(site.routes, { '/p0': status(404), '/p1': status(410), '/p2': article('a'), '/p3': article('a') });
  expect(await recrawl()).toMatchObject({ held: null, changes: { removed: 2, changed: 2, unchanged: 8 } });

  for (const path of numbered(11)) site.routes[path] = article(`new ${path}`);
  const rewritten = await recrawl();
  expect(rewritten).toMatchObject({ held: null, changes: { changed: 11 } });

  for (const path of numbered(11))
    Object.assign(site.routes, { [`/new${path}`]: site.routes[path], [path]: redirect(`/new${path}`, 301) });
  expect(await recrawl(rewritten.id)).toMatchObject({ held: null, changes: { added: 11, removed: 11 } });
});

test('an edit and a new page come at once, and a removal only with the end', async () => {
  const { site, first, request } = await synced({ ...flatSite(6), '/p0': article('a') });
  let finish = () => {};
  Object.assign(site.routes, {
    '/p0': article('a', 'News', '<p><a href="/new">More</a></p>'),
    '/new': links(),
    '/p1': status(404),
  });
  site.routes['/p2'] = (incoming, response) => (finish = () => void links()(incoming, response));
  const { id } = await fleet.submit({ ...request, baseline: first.id });
  await eventually(async () => expect((await fleet.crawls.get(id)).counts).toMatchObject({ total: 7, pending: 1 }));
  expect((await changesOf(id)).map(({ change }) => change)).toEqual(['changed', 'added']);
  finish();
  expect((await fleet.finish(id)).changes).toMatchObject({ removed: 1 });
});

test('held changes apply when they are accepted, beforehand or from the archive', async () => {
  const { site, recrawl } = await synced();
  site.routes = { '/': site.routes['/']! };
  expect(await recrawl(undefined, { acceptChanges: true })).toMatchObject({ held: null, changes: { removed: 11 } });

  const { id, held, by } = await recrawl();
  expect(held).toMatchObject({ cause: 'vanished', removed: 11, changed: 0 });
  expect(by('held')['/p0']).toBe('removed');
  await eventually(async () => expect(await fleet.engine.frontier.read.state(id)).toBeNull());
  const { cursor } = await fleet.crawls.changes(id);
  expect(await fleet.crawls.accept(id)).toMatchObject({ status: 'completed', held: null, changes: { removed: 11 } });
  expect((await fleet.crawls.changes(id, { cursor })).changes).toHaveLength(11);
  await fleet.finish(id);
  expect(await recrawl(id)).toMatchObject({ held: null, counts: { total: 12 }, changes: { unchanged: 1 } });
});

test('retrying a held crawl after the repair clears it', async () => {
  const { site, recrawl } = await synced();
  site.routes = failingRoutes(Object.keys(site.routes), SITE_FAILURES['shows a maintenance page']);
  const { id } = await recrawl();
  site.routes = flatSite(12);
  await fleet.crawls.retry(id);
  const retried = await fleet.finish(id);
  expect([retried.held, retried.changes]).toEqual([null, { unchanged: 12 }]);
});

test('a crawl that is cancelled, or has a lower limit, removes nothing and still gives every record', async () => {
  const { site, first, request, recrawl } = await synced();
  site.routes['/p0'] = status(404);
  expect((await recrawl(undefined, { limit: 5 })).changes).toEqual({ unchanged: 4 });

  site.routes['/p1'] = delayed(links(), 60_000);
  const { id } = await fleet.submit({ ...request, baseline: first.id });
  await eventually(async () => expect((await fleet.crawls.get(id)).counts.done).toBe(11));
  expect((await fleet.crawls.cancel(id)).status).toBe('cancelled');
  expect((await fleet.finish(id)).changes).toEqual({ unchanged: 10 });
});

test('a new title, a kept file and a page that is only mapped can all change', async () => {
  const pdf = (text: string) => file(buildPdf([pdfLines([text])]), 'application/pdf');
  const routes = {
    '/': links('/titled', '/a.pdf', '/text'),
    '/titled': article('a', 'Old'),
    '/a.pdf': pdf('One'),
    '/text': article('b'),
  };
  const full = await synced(routes, { attachments: { pdf: 'keep' }, files: {} });
  const map = await synced(routes, { content: 'none' });
  for (const { site, recrawl } of [full, map]) {
    site.routes['/text'] = article('b', 'News', `<script nonce="${Math.random()}"></script>`);
    expect((await recrawl()).changes).toEqual({ unchanged: 4 });
    Object.assign(site.routes, { '/titled': article('a', 'New'), '/a.pdf': pdf('Three'), '/text': article('c') });
    expect((await recrawl()).changes).toEqual({ unchanged: 1, changed: 3 });
  }
});

test('links with a fresh query at each visit add no pages, and other queries do', async () => {
  let visit = 0;
  let seeds: Record<string, string> = {};
  const page = (path: string) => (request, response) => {
    const menu = numbered(5).map((to) => `<a href="${to}?v=${++visit}">Go</a>`);
    article(
      seeds[request.url] ?? seeds[path] ?? path,
      path,
      `</main><nav>${menu.join(' ')} ${seeds['link'] ?? ''}</nav>`,
    )(request, response);
  };
  const { first, recrawl } = await synced(Object.fromEntries(['/', ...numbered(5)].map((path) => [path, page(path)])));
  expect(first.counts.total).toBeLessThan(160);
  const second = await recrawl();
  seeds = { '/p1': 'edited', '/p2?v=film': 'another page', link: '<a href="/p2?v=film">Film</a>' };
  const third = await recrawl(second.id);
  expect(second.changes).toEqual({ unchanged: first.counts.total });
  expect(third.records.filter(({ change }) => change === 'added').map(({ url }) => url)).toEqual([
    expect.stringMatching(/film$/),
  ]);
});
