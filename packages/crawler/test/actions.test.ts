import { asked, cleanUp, file, links, newSite, prose, redirect } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { startFleet } from './fleet.ts';

afterEach(cleanUp);

const ACTING = ['/logout', '/page?action=delete&id=3', '/posts/2', '/posts/1/like'];
const home = `<title>Home</title><main><p>${prose('home')}</p>
  <a href="/logout">Log out</a> <a href="/page?action=delete&amp;id=3">x</a>
  <a href="/posts/1">Show</a> <a href="/posts/1" data-method="delete">Destroy</a>
  <a href="/posts/2" data-method="delete">Destroy</a> <a href="/posts/1/like" rel="nofollow">Like</a>
  <a href="/help/delete-a-booking">Delete a booking</a> <a href="/leave-us">Bye</a></main>`;

async function startSite() {
  const site = await newSite(links());
  const sitemap = `<urlset><url><loc>${site.url}/posts/9/delete</loc></url></urlset>`;
  Object.assign(site.routes, {
    '/': home,
    '/leave-us': redirect('/session/logout'),
    '/sitemap.xml': file(sitemap, 'application/xml'),
  });
  return site;
}

test('a link that acts is counted and never requested, from a page, a redirect or a sitemap', async () => {
  const site = await startSite();
  const { by, leftOut } = await (await startFleet({ workers: 2 })).crawl({ urls: [site.url], sitemaps: true });
  expect(by('outcome')).toEqual({
    '/': 'ok',
    '/posts/1': 'ok',
    '/help/delete-a-booking': 'ok',
    '/leave-us': 'redirect',
  });
  expect(asked(site).filter((path) => [...ACTING, '/session/logout', '/posts/9/delete'].includes(path))).toEqual([]);
  expect(leftOut.action).toBe(6);
});

test('a start URL is exempt, and followActions turns the rule off', async () => {
  const site = await startSite();
  const fleet = await startFleet();
  await fleet.crawl({ urls: [`${site.url}/logout`], follow: false });
  expect(asked(site)).toEqual(['/logout']);
  const { leftOut } = await fleet.crawl({ urls: [site.url], followActions: true });
  expect(asked(site)).toEqual(expect.arrayContaining([...ACTING, '/session/logout']));
  expect(leftOut.action).toBe(0);
});
