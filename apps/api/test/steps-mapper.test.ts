import { asked, cleanUp, file, links, newSite, redirect, type Site } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Body, type Fleet, silence, startFleet } from './steps-fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet();
});
afterAll(cleanUp);

const map = async (site: Site, settings: object = {}): Promise<Body> =>
  (await fleet.call('website_mapper', { urlVar: site.url, delayMs: 0, ...settings })).body;
const pathsOf = (reply: Body): string[] => reply.out.urls.map((url) => new URL(url).pathname);

test('the map lists what answered by depth and URL, and reports what did not', async () => {
  const other = await newSite({ '/': links() });
  const site = await newSite({
    '/robots.txt': file('User-agent: *\nDisallow: /private', 'text/plain'),
    '/': links('/z', '/old', '/gone', '/private', other.url, 'mailto:someone@example.com'),
    '/z': links('/a'),
    '/old': redirect('/new'),
    '/new': links(),
    '/a': links('/too-deep'),
  });
  expect(await map(site)).toEqual({
    out: {
      urls: ['/', '/new', '/z', '/a'].map((path) => site.url + path),
      totalPages: 4,
      crawlDepth: 3,
      files: [],
      inaccessible: [
        { url: `${site.url}/gone`, outcome: 'http_error', status: 404 },
        { url: `${site.url}/private`, outcome: 'robots_denied', status: null },
      ],
      warnings: [
        expect.stringMatching(/\/gone: .*404/),
        expect.stringMatching(/\/private: .*robots/),
        expect.stringContaining('maxDepth (3)'),
      ],
    },
    _input: { urlVar: site.url },
  });
  expect(other.requests).toEqual([]);
  expect(asked(site)).not.toContain('/private');
  expect((await map(site, { maxDepth: 1 })).out).toMatchObject({ urls: [`${site.url}/`], crawlDepth: 1 });
  expect((await map(site, { sameDomain: false })).out.urls).toContain(`${other.url}/`);
});

test('a page that only refreshes to another is a redirect, and is listed as its target', async () => {
  const site = await newSite({
    '/': links('/old'),
    '/old': '<meta http-equiv="refresh" content="0; url=/new">',
    '/new': links(),
  });
  expect((await map(site)).out).toMatchObject({ urls: [`${site.url}/`, `${site.url}/new`], inaccessible: [] });
});

test('sitemaps are read only when asked for, and a map that is cut short says so', async () => {
  const site = await newSite({ '/': links('/a'), '/a': links(), '/unlinked': links() });
  site.routes['/sitemap.xml'] = file(`<urlset><url><loc>${site.url}/unlinked</loc></url></urlset>`, 'text/xml');
  expect(pathsOf(await map(site))).toEqual(['/', '/a']);
  expect(pathsOf(await map(site, { useSitemaps: true }))).toEqual(['/', '/a', '/unlinked']);
  expect((await map(site, { maxPages: 1 })).out.warnings).toEqual([expect.stringContaining('maxPages (1)')]);
});

test('requests are a second apart unless told otherwise', async () => {
  const site = await newSite({ '/': links('/a', '/b'), '/a': links(), '/b': links() });
  await map(site, { delayMs: undefined });
  const times = site.requests.map(({ arrivedAt }) => arrivedAt);
  expect(times).toHaveLength(4);
  expect(times[3]! - times[1]!).toBeGreaterThan(1800);
});

test('a start URL that is not valid is a warning, and a timeout keeps the pages found', async () => {
  expect((await fleet.call('website_mapper', { urlVar: 'not a url' })).body.out).toMatchObject({
    urls: [],
    crawlDepth: 0,
    warnings: [expect.stringContaining('not a URL')],
  });
  const failed = await map(await newSite({ '/': links('/silent'), '/silent': silence }), { timeout: 1500 });
  expect(failed).toMatchObject({ status: 504, crawlId: expect.any(String) });
  expect(pathsOf((await fleet.call(`${failed.location}?partial=true`)).body)).toEqual(['/']);
});
