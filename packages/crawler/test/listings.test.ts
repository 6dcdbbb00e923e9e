import { gzipSync } from 'node:zlib';
import { asked, cleanUp, file, links, redirect, serve } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, startFleet } from './fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet();
});
afterAll(cleanUp);

const each = (urls: string[], item: (url: string) => string) => urls.map(item).join('');
const urlset = (...urls: string[]) =>
  `<?xml version="1.0"?><?xml-stylesheet href="a.xsl"?><urlset>${each(urls, (url) => `<url><loc>${url}</loc></url>`)}</urlset>`;
const rss = (...urls: string[]) =>
  `<rss version="2.0"><channel>${each(urls, (url) => `<item><link>${url}</link></item>`)}</channel></rss>`;
const atom = (...urls: string[]) =>
  `\uFEFF<feed xmlns="http://www.w3.org/2005/Atom">${each(urls, (url) => `<entry><link href="${url}"/></entry>`)}</feed>`;

test.each([
  ['/maps/pages.xml', 'application/xml', urlset],
  ['/maps/pages.xml.gz', 'application/gzip', (...urls: string[]) => gzipSync(urlset(...urls))],
  ['/maps/pages.txt', 'text/plain', (...urls: string[]) => urls.join('\r\n')],
  ['/blog/feed/', 'text/html', rss],
  ['/blog/atom', 'application/atom+xml', atom],
  ['/docs/llms.txt', 'text/plain', (...urls: string[]) => `# Site\n${each(urls, (url) => `- [Page](${url})\n`)}`],
])('the start URL %s gives the pages that it lists, and no others', async (path, type, write) => {
  const [site, other] = [await serve(links('/unlisted')), await serve(links())];
  site.routes[path] = file(write(`${site.url}/a`, `${site.url}/x/b`, `${site.url}/private`, other.url), type);
  const { by } = await fleet.crawl({ urls: [site.url + path], sitemaps: undefined, exclude: ['private'] });
  expect(by('depth')).toEqual({ [path]: 0, '/a': 1, '/x/b': 1 });
  expect(by('outcome')).toMatchObject({ '/a': 'ok', '/x/b': 'ok' });
  expect([asked(site).sort(), asked(other)]).toEqual([[path, '/a', '/x/b'].sort(), []]);
});

test('an index behind a redirect gives the pages of its sitemaps, and again on the next crawl', async () => {
  const site = await serve(links());
  const index = `<sitemapindex><sitemap><loc>${site.url}/maps/1.xml</loc></sitemap></sitemapindex>`;
  Object.assign(site.routes, {
    '/maps/old.xml': redirect('/maps/index.xml'),
    '/maps/index.xml': file(index, 'text/xml', { etag: '"1"' }),
    '/maps/1.xml': file(urlset(`${site.url}/a`), 'text/xml'),
  });
  const request = { urls: [`${site.url}/maps/old.xml`], depth: 1 };
  const first = await fleet.crawl(request);
  site.routes['/maps/1.xml'] = file(urlset(`${site.url}/a`, `${site.url}/b`), 'text/xml');
  const second = await fleet.crawl({ ...request, baseline: first.id });
  expect(second.by('change')).toMatchObject({ '/a': 'unchanged', '/b': 'added' });
});

test("a feed service's feed gives the pages of the site that it is for, unless no links are followed", async () => {
  const site = await serve(links('/unlisted'));
  const service = await serve({ '/feed': file(rss(`${site.url}/a`), 'application/rss+xml') });
  const urls = [`${service.url}/feed`];
  expect((await fleet.crawl({ urls })).by('outcome')).toEqual({ '/feed': 'ok', '/a': 'ok' });
  expect((await fleet.crawl({ urls, follow: false })).by('outcome')).toEqual({ '/feed': 'ok' });
});
