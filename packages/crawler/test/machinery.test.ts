import { followPages } from '@gleaner/results';
import { isContent, type PageRecord } from '@gleaner/schema';
import { asked, cleanUp, delayed, html, newSite, prose, redirect, type Route, status } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, numbered, startFleet } from './fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet({ workers: 2 });
});
afterAll(cleanUp);

const anchors = (hrefs: string[]) => hrefs.map((href) => `<li><a href="${href}">The page at ${href}</a></li>`).join('');
const page = (title: string, main: string, head = '', nav: string[] = []) =>
  html(
    `<head><title>${title}</title>${head}</head><nav><ul>${anchors(nav)}</ul></nav><main><h1>${title}</h1>${main}</main>`,
  );
const article = (name: string, nav: string[] = [], head = '', more = '') =>
  page(name, `<p>${prose(name)}</p><p>${prose(`${name} again`)} ${more}</p>`, head, nav);
const listing = (title: string, hrefs: string[], head = '', nav: string[] = []) =>
  page(title, `<ul>${anchors(hrefs)}</ul>`, head, nav);
const canonical = (href: string) => `<link rel="canonical" href="${href}">`;
const NOINDEX = '<meta name="robots" content="noindex,nofollow">';

const pathOf = (url: string) => url.replace(/^http:\/\/[^/]+/, '');
const contentOf = ({ records }: { records: PageRecord[] }) =>
  records
    .filter((record) => isContent(record))
    .map(({ url }) => pathOf(url))
    .sort();

const ARTICLES = numbered(12);

function wiki(): Record<string, Route> {
  const routes: Record<string, Route> = {
    '/': article('Home', ['/tag/a', '/tag/b', ...ARTICLES]),
    '/tag/a': listing('Tag a', ARTICLES),
    '/tag/b': listing('Tag b', ['/p1', '/p2', '/orphan']),
    '/orphan': article('Orphan'),
  };
  for (const path of ARTICLES) {
    routes[path] = article(path, [`${path}?action=history`, `${path}?oldid=1`, `${path}?action=info`]);
    routes[`${path}?action=history`] = listing('History', [path, `${path}?oldid=1`, `${path}?oldid=2`], NOINDEX);
    routes[`${path}?action=info`] = article(`About ${path}`, [path], NOINDEX);
    for (const old of [1, 2]) routes[`${path}?oldid=${old}`] = article(`Old ${old} ${path}`, [path], NOINDEX);
  }
  return routes;
}
const WIKI_CONTENT = ['/', '/orphan', ...ARTICLES].sort();

test('a wiki gives its articles, one that only a listing leads to as well, and a sample of its machinery', async () => {
  const site = await newSite(wiki());
  const crawl = await fleet.crawl({ urls: [site.url], chunks: {} });
  expect(contentOf(crawl)).toEqual(WIKI_CONTENT);
  expect(crawl.outcomes).toEqual({ ok: 14, auxiliary: 7 });
  expect(crawl.pages['/tag/b']).toMatchObject({ role: 'listing', markdown: expect.stringContaining('/orphan') });
  expect(crawl.pages['/tag/b']!.chunks).toBeUndefined();
  expect(crawl.leftOut['pattern']).toBeGreaterThan(30);

  const skipped = ARTICLES.map((path) => `${path}?oldid=1`).find((path) => !crawl.pages[path])!;
  const why = await fleet.crawls.why(crawl.id, site.url + skipped);
  expect(why).toMatchObject({ verdict: 'left_out', cause: 'pattern', remedy: { flag: '--everything' } });
});

test('an old revision is not taken in another format', async () => {
  const site = await newSite({
    '/': article('Home', ['/wiki/A/1']),
    '/wiki/A/1': article('Old', ['/wiki/A', '/wiki/A/history', '/wiki/A/1.txt'], NOINDEX),
    '/wiki/A/1.txt': article('Old'),
    '/wiki/A': article('A'),
  });
  expect(contentOf(await fleet.crawl({ urls: [site.url] }))).toEqual(['/', '/wiki/A']);
});

test('the limit is spent on content', async () => {
  const crawl = await fleet.crawl({ urls: [(await newSite(wiki())).url], limit: 13 });
  expect(crawl.outcomes).toEqual({ ok: 13 });
  expect(crawl.stoppedBy).toBe('limit');
});

test('a baseline that holds the machinery lets it go without holding anything, and the next run finds no change', async () => {
  const urls = [(await newSite(wiki())).url];
  const all = await fleet.crawl({ urls, everything: true });
  expect(all.outcomes).toEqual({ ok: 64 });
  const second = await fleet.crawl({ urls, baseline: all.id });
  expect(second).toMatchObject({ held: null, changes: { removed: 50, unchanged: 14 } });
  const third = await fleet.crawl({ urls, baseline: second.id });
  expect(third.changes).toEqual({ unchanged: 14 });
});

test('articles that all turn into a noindex notice are not removed', async () => {
  const site = await newSite(wiki());
  const first = await fleet.crawl({ urls: [site.url] });
  for (const path of ARTICLES)
    site.routes[path] = page('Denied', '<p>You do not have the right to go on from here today.</p>', NOINDEX);
  const second = await fleet.crawl({ urls: [site.url], baseline: first.id });
  expect(second.changes.removed).toBeUndefined();
  expect(second.held).not.toBeNull();
});

test('a cancelled crawl keeps its waiting listings for a retry', async () => {
  const site = await newSite({ ...wiki(), '/p0': delayed(article('/p0'), 60_000) });
  const { id } = await fleet.submit({ urls: [site.url] });
  for await (const { counts } of fleet.crawls.watch(id)) if (counts.done >= 12) break;
  await fleet.crawls.cancel(id);
  expect((await fleet.finish(id)).pages['/tag/b']!.outcome).toBe('cancelled');
  site.routes['/p0'] = article('/p0');
  await fleet.crawls.retry(id);
  expect(contentOf(await fleet.finish(id))).toEqual(WIKI_CONTENT);
});

test.each(['/a', '/archive/a', '/a?from=menu'])('the best URL is the page, though %s comes last', async (slow) => {
  const copies = ['/a?from=menu', '/archive/a', '/a'];
  const routes = Object.fromEntries(
    copies.map((path) => [path, path === slow ? delayed(article('A'), 300) : article('A')]),
  );
  const site = await newSite({ '/': article('Home', copies), ...routes });
  const crawl = await fleet.crawl({ urls: [site.url], chunks: {} });
  expect(crawl.by('duplicateOf')).toEqual({ '/archive/a': `${site.url}/a`, '/a?from=menu': `${site.url}/a` });
  expect(
    crawl.records
      .filter(({ chunks }) => chunks)
      .map(({ url }) => pathOf(url))
      .sort(),
  ).toEqual(['/', '/a']);
});

test('copies that differ only in the links of their table of contents are one page', async () => {
  const guide = article('Guide', [], '', 'See <a href="#steps">the steps</a>.');
  const picture = (name: string) => article('Picture', [], '', `<img alt="Boat" src="/${name}.png#centre">`);
  const routes = { '/guide': guide, '/old/guide': guide, '/one': picture('one'), '/two': picture('two') };
  const site = await newSite({ '/': article('Home', Object.keys(routes)), ...routes });
  expect((await fleet.crawl({ urls: [site.url] })).by('duplicateOf')).toEqual({ '/old/guide': `${site.url}/guide` });
});

test('a follower gets a page with an option once, though only a listing leads to its plain URL', async () => {
  const site = await newSite({
    '/': article('Home', ['/wiki?name=A&p', '/tag/a']),
    '/tag/a': delayed(listing('Tag a', ['/wiki?name=A']), 300),
    '/wiki?name=A&p': article('A'),
    '/wiki?name=A': article('A'),
  });
  const { id } = await fleet.submit({ urls: [site.url] });
  const followed: PageRecord[] = [];
  for await (const pages of followPages(fleet.crawls, id)) followed.push(...pages);
  expect(followed).toHaveLength(4);
  expect(contentOf({ records: followed })).toEqual(['/', '/wiki?name=A']);
});

test('a page folds into its canonical URL, though nothing links there and a line differs', async () => {
  const head = canonical('/the-long-name');
  const site = await newSite({
    '/': article('Home', ['/s', '/other']),
    '/s': article('A', [], head, 'Shared by mail.'),
    '/other': article('Another page', [], head),
    '/the-long-name': article('A', [], head),
  });
  const crawl = await fleet.crawl({ urls: [site.url] });
  expect(crawl.by('duplicateOf')).toEqual({ '/s': `${site.url}/the-long-name` });
});

test('a canonical that many pages of one template share folds none of them', async () => {
  const items = numbered(6, '/item');
  const routes = Object.fromEntries(items.map((path) => [path, article('Shop', [], canonical('/'), `Code ${path}.`)]));
  const site = await newSite({ '/': article('Shop', items, canonical('/')), ...routes });
  expect(contentOf(await fleet.crawl({ urls: [site.url] }))).toEqual(['/', ...items]);
});

test('two pages that name each other as canonical leave one', async () => {
  const site = await newSite({
    '/': article('Home', ['/a', '/b']),
    '/a': article('A', [], canonical('/b'), 'One.'),
    '/b': article('A', [], canonical('/a'), 'Two.'),
  });
  expect(contentOf(await fleet.crawl({ urls: [site.url] }))).toHaveLength(2);
});

test('a paged archive is followed to its end, and a chain of chapters stops at a small depth', async () => {
  const routes: Record<string, Route> = { '/': article('Home', ['/archive', '/c1']) };
  for (let n = 1; n <= 25; n++) {
    const next = (href: string) => (n < 25 ? `<link rel="next" href="${href}">` : '');
    routes[n === 1 ? '/archive' : `/archive?page=${n}`] = listing(
      `Archive ${n}`,
      [`/post${n}`],
      next(`/archive?page=${n + 1}`),
    );
    routes[`/post${n}`] = article(`Post ${n}`);
    routes[`/c${n}`] = article(`Chapter ${n}`, [], next(`/c${n + 1}`));
  }
  const urls = [(await newSite(routes)).url];
  expect(Object.keys((await fleet.crawl({ urls })).pages)).toHaveLength(76);
  const shallow = await fleet.crawl({ urls, depth: 2 });
  expect(shallow.by('depth')).toMatchObject({ '/post25': 2, '/c2': 2 });
  expect(shallow.pages['/c3']).toBeUndefined();
});

test('facets, sort orders, a calendar and session ids end soon, and cost no page', async () => {
  const items = numbered(8, '/item');
  const facets = [
    'colour=red',
    'colour=blue',
    'size=s',
    'size=m',
    'brand=x',
    'brand=y',
    'stock=yes',
    'sort=price',
    'sort=name',
  ];
  let visits = 0;
  const site = await newSite((request, response) => {
    const { pathname, search, searchParams } = new URL(request.url!, 'http://site');
    const session = `sid=a1b2c3d4e5f${visits++}`;
    const month =
      Number(searchParams.get('month')?.slice(5) ?? 0) + 12 * Number(searchParams.get('month')?.slice(0, 4) ?? 0);
    const monthAt = (n: number) =>
      `/events?month=${Math.floor((n - 1) / 12)}-${String(((n - 1) % 12) + 1).padStart(2, '0')}`;
    const narrower = facets
      .filter((facet) => !search.includes(facet.split('=')[0]!))
      .map((facet) => `/shop${search || '?'}${search && '&'}${facet}`);
    const routes: Record<string, Route> = {
      '/': article('Home', ['/shop', '/events?month=2020-06']),
      '/shop': listing(`Shop ${search}`, items, '', ['/shop', ...narrower]),
      '/events': listing(`Events ${search}`, [
        monthAt(month - 1),
        monthAt(month + 1),
        ...(search.endsWith('2020-11') ? ['/fair'] : []),
      ]),
    };
    const route =
      routes[pathname] ??
      article(
        pathname,
        items.map((item) => `${item}?${session}`),
      );
    (route as Exclude<Route, string>)(request, response);
  });
  const crawl = await fleet.crawl({ urls: [site.url], limit: 400 });
  expect(contentOf(crawl)).toEqual(['/', '/fair', ...items, '/shop']);
  expect(asked(site).length).toBeLessThan(70);
});

test('pages that only a query tells apart are all taken, though the first of them fail', async () => {
  const ids = numbered(60, '/view.php?id=');
  const routes = Object.fromEntries(ids.map((path, index) => [path, index < 45 ? status(403) : article(path)]));
  const site = await newSite({ '/': article('Home', ids), ...routes });
  expect((await fleet.crawl({ urls: [site.url] })).outcomes.ok).toBe(16);
});

test('a guessed sitemap that redirects to nothing is no failure', async () => {
  const site = await newSite({ '/': article('Home'), '/sitemap.xml': redirect('/wiki/Missing', 301) });
  const crawl = await fleet.crawl({ urls: [site.url], sitemaps: true });
  expect(asked(site)).toContain('/wiki/Missing');
  expect(crawl.failedSitemaps).toEqual([]);
});
