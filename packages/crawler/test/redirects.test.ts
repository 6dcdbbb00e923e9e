import { resolvePages } from '@gleaner/results';
import { asked, cleanUp, html, links, ownHost, redirect, sequence, serve, status } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, startFleet } from './fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet();
});
afterAll(cleanUp);

test('links resolve against the URL after the redirect, which gets its own record', async () => {
  const site = await serve({
    '/go/7': redirect('/manual/v2/start'),
    '/manual/v2/start': links('next'),
    '/manual/v2/next': links(),
  });
  const { pages, by } = await fleet.crawl({ urls: [`${site.url}/go/7`] });
  expect(by('depth')).toEqual({ '/go/7': 0, '/manual/v2/start': 0, '/manual/v2/next': 1 });
  expect(pages['/go/7']).toMatchObject({
    outcome: 'redirect',
    status: 302,
    redirectsTo: `${site.url}/manual/v2/start`,
  });
});

test('a start URL that redirects to another host takes its scope from there', async () => {
  const www = await serve({ '/home': links('/a', '/b', '/c'), '/a': links(), '/b': links(), '/c': links() }, ownHost());
  const site = await serve({ '/': redirect(`${www.url}/home`, 301) });
  const { outcomes } = await fleet.crawl({ urls: [site.url], scope: 'host' });
  expect(outcomes).toEqual({ redirect: 1, ok: 4 });
});

test('a redirect out of scope is recorded, and its target is not fetched', async () => {
  const other = await serve(links(), ownHost());
  const site = await serve({
    '/': links('/out/3', '/mail'),
    '/out/3': redirect(`${other.url}/x`),
    '/mail': redirect('mailto:a@b.test'),
  });
  const { by } = await fleet.crawl({ urls: [site.url] });
  expect(by('redirectsTo')).toEqual({ '/': null, '/out/3': `${other.url}/x`, '/mail': 'mailto:a@b.test' });
  expect(other.requests).toEqual([]);
});

test('an allowed external link that redirects is returned once', async () => {
  const other = await serve({ '/x': redirect('/y'), '/y': links() }, ownHost());
  const site = await serve({ '/': links(`${other.url}/x`) });
  const { by } = await fleet.crawl({ urls: [site.url], scope: 'any' });
  expect(by('outcome')).toEqual({ '/': 'ok', '/x': 'redirect', '/y': 'ok' });
});

test('a crawl ends when three links fail for good and two redirect to one page', async () => {
  const site = await serve({
    '/': links('/1', '/2', '/3', '/r1', '/r2', '/a', '/b', '/c', '/d', '/e'),
    ...Object.fromEntries(['/a', '/b', '/c', '/d', '/e', '/one'].map((path) => [path, links()])),
    '/2': status(500),
    '/3': status(403),
    '/r1': redirect('/one'),
    '/r2': redirect('/one'),
  });
  expect((await fleet.crawl({ urls: [site.url] })).outcomes).toEqual({ ok: 7, http_error: 3, redirect: 2 });
});

test("a redirect's target takes its place in the limit", async () => {
  const site = await serve({ '/': redirect('/a'), '/a': redirect('/b'), '/b': links('/c') });
  const { by, stoppedBy } = await fleet.crawl({ urls: [site.url], limit: 1 });
  expect([by('outcome'), stoppedBy]).toEqual([{ '/': 'redirect', '/b': 'ok' }, 'limit']);
});

test.each([100_000, 4])(
  'a site that sets a cookie and redirects back is read, at %d requests a second',
  async (rate) => {
    const site = await serve(
      {
        '/': (request, response) =>
          (request.headers.cookie === 'seen=1' ? links() : redirect('/consent'))(request, response),
        '/consent': status(302, { location: '/', 'set-cookie': 'seen=1; Path=/' }),
      },
      ownHost(),
    );
    const { by } = await fleet.crawl({ urls: [site.url], speed: { rate } });
    expect([by('outcome'), asked(site)]).toEqual([{ '/': 'ok' }, ['/', '/consent', '/']]);
  },
);

test('a loop and an endless chain are too many redirects', async () => {
  const site = await serve((request, response) => redirect(`${request.url}x`)(request, response));
  Object.assign(site.routes, { '/robots.txt': status(404), '/a': redirect('/b'), '/b': redirect('/a') });
  const { by } = await fleet.crawl({ urls: [`${site.url}/a`, `${site.url}/n`] });
  expect(by('outcome')).toEqual({ '/a': 'too_many_redirects', '/n': 'too_many_redirects' });
  expect(asked(site)).toHaveLength(2 + 11);
});

test('an endless chain between two hosts ends', async () => {
  const [one, two] = [await serve({}, ownHost()), await serve({}, ownHost())];
  let hop = 0;
  one.routes['/'] = (request, response) => redirect(`${two.url}/?n=${++hop}`)(request, response);
  two.routes['/'] = (request, response) => redirect(`${one.url}/?n=${++hop}`)(request, response);
  expect((await fleet.crawl({ urls: [one.url] })).outcomes).toEqual({ redirect: 10, too_many_redirects: 1 });
});

test('each hop is checked against robots.txt, and retried from the start', async () => {
  const site = await serve(
    {
      '/robots.txt': 'User-agent: *\nDisallow: /private',
      '/': links('/go', '/try'),
      '/go': redirect('/private'),
      '/try': redirect('/flaky'),
      '/flaky': sequence(status(500), links()),
    },
    ownHost(),
  );
  const { by, pages } = await fleet.crawl({ urls: [site.url] });
  expect(by('outcome')).toEqual({
    '/': 'ok',
    '/go': 'redirect',
    '/private': 'robots_denied',
    '/try': 'redirect',
    '/flaky': 'ok',
  });
  expect(pages['/flaky'].attempts).toBe(2);
  expect(asked(site)).not.toContain('/private');
});

test('a meta refresh and a Location in raw UTF-8 are followed', async () => {
  const site = await serve({
    '/': html('<meta http-equiv="refresh" content="0; url=/next">'),
    '/next': redirect(Buffer.from('/é').toString('latin1')),
    '/%C3%A9': links(),
  });
  expect((await fleet.crawl({ urls: [site.url] })).by('outcome')).toEqual({
    '/': 'redirect',
    '/next': 'redirect',
    '/%C3%A9': 'ok',
  });
});

test('each input gets one answer, in order, at the end of its redirects', async () => {
  const [site, other] = [await serve({ '/a': links(), '/b': redirect('/a') }), await serve({}, ownHost())];
  site.routes['/loop'] = redirect(`${other.url}/loop`);
  other.routes['/loop'] = redirect(`${site.url}/loop`);
  const urls = [`${site.url}/a`, 'no url', `${site.url}/loop`, `${site.url}/b`, `${site.url}/a#again`];
  const answers = [];
  for await (const page of resolvePages(fleet.crawls, await fleet.submit({ urls, follow: false }), urls))
    answers.push(page);
  expect(answers.map(({ outcome, finalUrl, title }) => [outcome, finalUrl, title])).toEqual([
    ['ok', `${site.url}/a`, 'Page /a'],
    ['invalid_url', 'no url', null],
    ['too_many_redirects', `${other.url}/loop`, null],
    ['ok', `${site.url}/a`, 'Page /a'],
    ['ok', `${site.url}/a`, 'Page /a'],
  ]);
});

test("a caller's secrets reach the start origin, and no other origin, record, job or archive", async () => {
  const other = await serve(links());
  const site = await serve({
    '/': links('/out', `${other.url}/linked`, '/missing'),
    '/out': redirect(`${other.url}/x`),
  });
  const crawl = await fleet.crawl({
    urls: [site.url.replace('//', '//ann:s3cret-login@')],
    scope: 'any',
    headers: { 'X-Token': 's3cret-header' },
    cookies: { session: 's3cret-cookie' },
  });
  expect(site.requests.find(({ path }) => path === '/out')!.headers).toMatchObject({
    'x-token': 's3cret-header',
    cookie: 'session=s3cret-cookie',
    authorization: `Basic ${btoa('ann:s3cret-login')}`,
  });
  const jobs = await Promise.all(fleet.engine.queues.all().map((queue) => queue.getJobs()));
  const state = await fleet.engine.frontier.read.state(crawl.id);
  expect(asked(other).sort()).toEqual(['/linked', '/x']);
  expect(JSON.stringify([other.requests, crawl, jobs, state])).not.toMatch(/s3cret|Basic/);
});
