import { cleanUp, file, html, links, prose, redirect, serve, status } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, startFleet } from './fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet();
});
afterAll(cleanUp);

const article = (text: string, footer = '2026') =>
  html(
    `<main><h1>News</h1><p>${prose('one')}</p><p>${text} ${prose('two')}</p></main><footer><a href="/">Home</a> © ${footer}</footer>`,
  );

test('a recrawl marks pages by their main content, and finds removed ones that nothing links to any more', async () => {
  const site = await serve({
    '/': links('/same', '/edited', '/deleted', '/moved', '/orphan'),
    '/same': article('Same.'),
    '/edited': article('Before.'),
    '/deleted': links(),
    '/moved': links(),
    '/orphan': links(),
  });
  const first = await fleet.crawl({ urls: [site.url] });
  expect(first.changes).toEqual({});
  Object.assign(site.routes, {
    '/': links('/same', '/edited', '/moved'),
    '/same': article('Same.', '2027'),
    '/edited': article('After.'),
    '/deleted': status(404),
    '/moved': redirect('/new', 301),
    '/new': links(),
  });
  const second = await fleet.crawl({ urls: [site.url], baseline: first.id, diff: true });
  expect(second.by('change')).toEqual({
    '/': 'changed',
    '/same': 'unchanged',
    '/edited': 'changed',
    '/deleted': 'removed',
    '/moved': 'removed',
    '/new': 'added',
    '/orphan': 'unchanged',
  });
  expect(second.pages['/edited'].diff).toMatch(/^-Before\..*\n\+After\./m);
  expect((await fleet.crawls.changes(second.id)).changes).toHaveLength(5);
});

test('a page that answers 304 keeps its content, and its links are still followed', async () => {
  const site = await serve({ '/next': links() });
  const page = file(`<h1>Home</h1><p>${prose('home')} <a href="/next">Next</a>`, 'text/html', { etag: '"v1"' });
  site.routes['/'] = (request, response) =>
    (request.headers['if-none-match'] === '"v1"' ? status(304) : page)(request, response);
  const first = await fleet.crawl({ urls: [site.url] });
  const second = await fleet.crawl({ urls: [site.url], baseline: first.id });
  await fleet.crawls.delete(first.id);
  const third = await fleet.crawl({ urls: [site.url], baseline: second.id });
  expect(third.pages['/']).toMatchObject({ outcome: 'ok', change: 'unchanged', markdown: first.pages['/'].markdown });
  expect(third.pages['/next']).toMatchObject({ parent: `${site.url}/`, change: 'unchanged' });

  const cut = await fleet.crawl({ urls: [site.url], baseline: third.id, maxChars: 50 });
  expect(cut.pages['/'].truncated).toBe(true);
  const conditional = site.requests.filter(({ path }) => path === '/').map(({ headers }) => 'if-none-match' in headers);
  expect(conditional).toEqual([false, true, true, false]);
});

test('an outage, a wall or a crawl cut short removes nothing, and the next crawl still knows those pages', async () => {
  const paths = ['/down', '/walled', '/login', '/cut'];
  const healthy = { '/': links(...paths), ...Object.fromEntries(paths.map((path) => [path, links()])) };
  const site = await serve({ ...healthy });
  const first = await fleet.crawl({ urls: [site.url] });

  Object.assign(site.routes, {
    '/down': status(500),
    '/walled': html('<title>Just a moment...</title><p>Checking your browser before accessing the site.</p>'),
    '/login': redirect('/sign-in', 301),
    '/sign-in': status(401),
  });
  const second = await fleet.crawl({ urls: [site.url], baseline: first.id, limit: 4 });
  expect(second.changes).toEqual({ unchanged: 1 });

  await fleet.crawls.delete(first.id);
  site.routes = { ...healthy, '/cut': status(410) };
  expect((await fleet.crawl({ urls: [site.url], baseline: second.id })).changes).toEqual({ unchanged: 4, removed: 1 });
});

test('pages with the same content point to the first', async () => {
  const page = html(`<h1>Twin</h1><p>${prose('twin')}</p>`);
  const site = await serve({ '/': links('/a', '/b'), '/a': page, '/b': page });
  const { by } = await fleet.crawl({ urls: [site.url], maxConcurrency: 1 });
  expect(by('duplicateOf')).toEqual({ '/b': `${site.url}/a` });
});

test('a baseline must be a crawl that has ended', async () => {
  const site = await serve(() => {});
  const running = await fleet.submit({ urls: [site.url] });
  await expect(fleet.submit({ urls: [site.url], baseline: running.id })).rejects.toThrow(/^baseline: .*has ended/);
  await expect(fleet.submit({ urls: [site.url], baseline: '../x' })).rejects.toThrow(/^baseline: .*none with this id/);
});
