import { gzipSync } from 'node:zlib';
import { asked, cleanUp, file, links, redirect, serve, status } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, numbered, startFleet } from './fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet({ workers: 2 });
});
afterAll(cleanUp);

const listing = (root: string, item: string, urls: string[]) =>
  `<?xml version="1.0"?><${root}>${urls.map((url) => `<${item}><loc>${url}</loc></${item}>`).join('')}</${root}>`;
const urlset = (...urls: string[]) => listing('urlset', 'url', urls);
const index = (...urls: string[]) => listing('sitemapindex', 'sitemap', urls);

test('nested indexes are read whatever their names and types, a loop ends, and no sitemap leaves a record', async () => {
  const site = await serve(links());
  const { url } = site;
  Object.assign(site.routes, {
    '/robots.txt': `Sitemap: ${url}/top`,
    '/top': redirect('/top.xml'),
    '/top.xml': file(index(`${url}/middle.xml`, `${url}/broken.xml`), 'application/xml'),
    '/middle.xml': file(index(`${url}/items.xml?part=2`, `${url}/more.gz`, `${url}/top.xml`), 'text/xml'),
    '/broken.xml': status(500),
    '/items.xml?part=2': file(urlset(`\n    ${url}/a\n  `, 'http://[bad', `<![CDATA[${url}/b]]>`), 'text/plain'),
    '/more.gz': file(gzipSync(urlset(`${url}/c`, 'https://elsewhere.test/')), 'application/gzip'),
    '/llms.txt': file('# Site\n\n- [D](/d): a page', 'text/plain'),
  });
  const { by } = await fleet.crawl({ urls: [url], sitemaps: true, content: 'none' });
  expect(by('depth')).toEqual({ '/': 0, '/a': 1, '/b': 1, '/c': 1, '/d': 1 });
  expect(asked(site).filter((path) => path === '/top.xml')).toHaveLength(1);
});

test('a limit of 20 holds against a sitemap of 5,000 URLs', async () => {
  const site = await serve(links());
  site.routes['/sitemap.xml'] = file(urlset(...numbered(5000).map((path) => site.url + path)), 'application/xml');
  const { outcomes, stoppedBy } = await fleet.crawl({ urls: [site.url], sitemaps: true, limit: 20 });
  expect([outcomes, stoppedBy]).toEqual([{ ok: 20 }, 'limit']);
});

test('sitemaps are read by default, but not when a depth is given or robots.txt forbids them', async () => {
  const [site, closed] = [
    await serve({ '/': links() }),
    await serve({ '/': links(), '/robots.txt': 'User-agent: *\nDisallow: /*.' }),
  ];
  await fleet.crawl({ urls: [site.url], sitemaps: undefined, depth: 3 });
  await fleet.crawl({ urls: [closed.url], sitemaps: undefined });
  expect([asked(site), asked(closed)]).toEqual([['/'], ['/']]);
  await fleet.crawl({ urls: [site.url], sitemaps: undefined });
  expect(asked(site)).toContain('/sitemap.xml');
});
