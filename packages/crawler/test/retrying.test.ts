import {
  cleanUp,
  delayed,
  eventually,
  file,
  flatSite,
  html,
  links,
  newSite,
  redirect,
  serve,
  status,
} from '@gleaner/testing';
import { pageId } from '@gleaner/urls';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, startFleet } from './fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet();
});
afterAll(cleanUp);

const once = { retry: { maxAttempts: 1 } };
const archived = (id: string) => eventually(async () => expect(await fleet.engine.frontier.read.state(id)).toBeNull());
async function retry(id: string) {
  await fleet.crawls.retry(id);
  return fleet.finish(id);
}

test('a retry gets pages that were walls, soft 404s or forbidden by robots.txt', async () => {
  const site = await newSite({
    '/robots.txt': file('User-agent: *\nDisallow: /denied', 'text/plain'),
    '/': links('/soft', '/login', '/denied'),
    '/soft': html('<title>Page not found</title><h1>Page not found</h1>'),
    '/login': html(
      '<title>Log in</title><h1>Log in</h1><form><input name="user"><input type="password"><button>Log in</button></form>',
    ),
  });
  const { id, outcomes } = await fleet.crawl({ urls: [site.url] });
  expect(outcomes).toEqual({ ok: 1, soft_404: 1, login_required: 1, robots_denied: 1 });
  site.routes = { '/soft': links('/behind'), '/login': links(), '/denied': links(), '/behind': links() };
  await archived(id);
  expect((await retry(id)).outcomes).toEqual({ ok: 5 });
});

test('a retry asks again for a redirect that ended in a failure, with its cookies and its scope', async () => {
  const other = await newSite({ '/docs/': status(500) });
  const site = await serve({
    '/': links('/mended', '/gate'),
    '/mended': redirect('/error'),
    '/error': status(500),
    '/inner': status(500),
    '/away': redirect(`${other.url}/docs/`),
  });
  site.routes['/gate'] = status(302, { location: '/inner', 'set-cookie': 'pass=1' });
  const { id } = await fleet.crawl({ urls: [site.url, `${site.url}/away`], ...once });

  site.routes['/mended'] = links();
  site.routes['/inner'] = (request, response) => (request.headers.cookie ? links() : status(403))(request, response);
  other.routes = { '/docs/': links('/docs/next'), '/docs/next': links() };
  const { by } = await retry(id);
  expect(by('outcome')).toMatchObject({ '/mended': 'ok', '/inner': 'ok', '/docs/next': 'ok', '/error': 'http_error' });
});

test.each([false, true])(
  'a page that was removed comes back as added, or stays removed (archived: %s)',
  async (late) => {
    const site = await serve(flatSite(8));
    const first = await fleet.crawl({ urls: [site.url] });
    Object.assign(site.routes, { '/p0': status(404), '/p1': status(404) });
    const { id } = await fleet.crawl({ urls: [site.url], baseline: first.id });
    site.routes['/p0'] = links();
    if (late) await archived(id);
    expect((await retry(id)).changes).toEqual({ unchanged: 6, added: 1, removed: 1 });
  },
);

test('a sitemap that failed shows in the crawl, and a retry reads it', async () => {
  const sitemap = (tag: string, url: string) =>
    file(`<${tag === 'url' ? 'urlset' : 'sitemapindex'}><${tag}><loc>${url}</loc></${tag}>`, 'text/xml');
  const site = await newSite({ '/': links(), '/listed': links(), '/llms.txt': status(403), '/part.xml': status(500) });
  site.routes['/sitemap.xml'] = sitemap('sitemap', `${site.url}/part.xml`);
  const { id, failedSitemaps } = await fleet.crawl({ urls: [site.url], sitemaps: true, ...once });
  expect(failedSitemaps).toEqual([{ url: `${site.url}/part.xml`, reason: expect.stringContaining('500') }]);

  site.routes['/part.xml'] = sitemap('url', `${site.url}/listed`);
  await archived(id);
  expect(await retry(id)).toMatchObject({ failedSitemaps: [], outcomes: { ok: 2 } });
});

test('one page cannot be retried in a cancelled crawl, and a failed crawl can be retried whole', async () => {
  const site = await serve({ '/': links('/bad', '/slow'), '/bad': status(500), '/slow': delayed(links(), 60_000) });
  const stalled = async () => {
    const { id } = await fleet.submit({ urls: [site.url], ...once });
    await eventually(async () => expect((await fleet.crawls.get(id)).counts.done).toBe(2));
    return id;
  };
  const [cancelled, failed] = [await stalled(), await stalled()];
  await fleet.crawls.cancel(cancelled);
  await expect(fleet.crawls.retryPage(cancelled, pageId(new URL(`${site.url}/bad`), false))).rejects.toThrow(
    /is cancelled/,
  );
  expect((await fleet.crawls.get(cancelled)).status).toBe('cancelled');

  await fleet.engine.frontier.control.fail(failed, 'The disk is on fire.');
  expect(await fleet.finish(failed)).toMatchObject({ status: 'failed', error: 'The disk is on fire.' });
  site.routes = { '/bad': links(), '/slow': links() };
  expect(await retry(failed)).toMatchObject({ status: 'completed', error: null, outcomes: { ok: 3 } });
});

test('an archived crawl keeps its secrets only if there is something to retry', async () => {
  const site = await serve({ '/': links() });
  const secretsOf = async (path: string) => {
    const { id } = await fleet.crawl({ urls: [site.url + path], cookies: { session: 'hunter2' } });
    await archived(id);
    return fleet.engine.frontier.read.secrets(id);
  };
  expect(await Promise.all([secretsOf('/'), secretsOf('/missing')])).toEqual([null, expect.anything()]);
});
