import {
  asked,
  cleanUp,
  eventually,
  file,
  freePort,
  html,
  links,
  ownHost,
  prose,
  redirect,
  sequence,
  serve,
  status,
} from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { judgeOrigin } from '../src/robots/origin-health.ts';
import { type Fleet, numbered, startFleet } from './fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet({ workers: 2, env: { GLEANER_USER_AGENT: 'Librarian/2 (+https://library.test)' } });
});
afterAll(cleanUp);

async function siteWith(robots, routes = {}) {
  const site = await serve(links(), ownHost());
  Object.assign(site.routes, { '/robots.txt': robots }, routes);
  return site;
}

test('robots.txt is fetched once for all workers and crawls, under the name that the operator set', async () => {
  const site = await siteWith('User-agent: *\nDisallow: /\n\nUser-agent: librarian\nDisallow: /p1');
  const urls = numbered(10).map((path) => site.url + path);
  const crawls = await Promise.all([fleet.crawl({ urls }), fleet.crawl({ urls })]);
  for (const { outcomes } of [...crawls, await fleet.crawl({ urls })])
    expect(outcomes).toEqual({ ok: 9, robots_denied: 1 });
  expect(site.requests.filter(({ path }) => path === '/robots.txt')).toHaveLength(1);
  expect(new Set(site.requests.map(({ headers }) => headers['user-agent']))).toEqual(
    new Set([fleet.settings.userAgent]),
  );
});

test('a query rule blocks only queries, whatever bytes a comment holds', async () => {
  const robots = file(Buffer.from('# caf\xe9\nUser-agent: *\nDisallow: /*?', 'latin1'), 'text/plain');
  const site = await siteWith(robots, { '/': links('/about', '/about?x=1') });
  const { by, pages } = await fleet.crawl({ urls: [site.url] });
  expect(by('outcome')).toEqual({ '/': 'ok', '/about': 'ok', '/about?x=1': 'robots_denied' });
  expect(pages['/about?x=1']).toMatchObject({ reason: expect.stringContaining('/*?'), attempts: 0, fetchedAt: null });
});

test('nothing is fetched while robots.txt answers 503, and the crawl says what it waits for', async () => {
  const site = await siteWith(sequence(status(503), status(500), status(404)));
  const { id } = await fleet.submit({ urls: [site.url] });
  await eventually(async () => {
    expect((await fleet.crawls.activity(id)).lanes).toMatchObject([{ origin: site.url, waitingFor: 'robots.txt' }]);
  });
  expect((await fleet.finish(id)).outcomes).toEqual({ ok: 1 });
  expect(site.requests.map(({ path }) => path)).toEqual(['/robots.txt', '/robots.txt', '/robots.txt', '/']);
});

test('a robots.txt that asks for more patience than a crawl has is unreachable', async () => {
  const site = await siteWith(status(503, { 'retry-after': '600' }));
  const { records } = await fleet.crawl({ urls: [site.url, `${site.url}/a`], speed: { concurrency: 1 } });
  expect(records).toMatchObject(
    Array(2).fill({ outcome: 'robots_unreachable', reason: expect.stringContaining('503') }),
  );
  expect(asked(site)).toEqual([]);
});

test('a robots.txt that keeps failing is asked for during a minute, and gets another chance later', () => {
  const retry = { type: 'fixed', maxAttempts: 1, delayMs: 0, maxDelayMs: 0, multiplier: 1 } as const;
  const asker = { startedAt: 0, freshSince: 0, userAgent: 'Gleaner', timeoutMs: 1000, retry };
  const state = { now: 0, fetched: null, fetching: null, failures: [] };
  for (let health = judgeOrigin(state, asker); health.verdict !== 'unreachable'; health = judgeOrigin(state, asker)) {
    if (health.verdict === 'wait') state.now += health.ms;
    else state.failures.push({ at: state.now, outcome: 'robots_unreachable', reason: '503', transient: true });
  }
  expect([state.now, state.failures.length]).toEqual([60_000, 10]);
  expect(judgeOrigin({ ...state, now: 120_000 }, asker).verdict).toBe('fetch');
  expect(judgeOrigin(state, { ...asker, startedAt: 60_001 }).verdict).toBe('fetch');
});

test('rules are loaded for each origin of a host', async () => {
  const host = ownHost();
  const open = await serve({ '/x': links() }, host);
  const site = await serve({ '/robots.txt': 'User-agent: *\nDisallow: /x', '/': links('/x', `${open.url}/x`) }, host);
  const { records } = await fleet.crawl({ urls: [site.url], scope: 'any' });
  expect(records.filter(({ outcome }) => outcome === 'robots_denied').map(({ url }) => url)).toEqual([`${site.url}/x`]);
  expect(asked(open)).toEqual(['/x']);
});

test('a robots.txt that redirects to another host still counts', async () => {
  const other = await serve({ '/rules': 'User-agent: *\nDisallow: /' }, ownHost());
  const site = await siteWith(redirect(`${other.url}/rules`));
  expect((await fleet.crawl({ urls: [site.url] })).outcomes).toEqual({ robots_denied: 1 });
});

test('directives and content signals are reported, and obeyed on request', async () => {
  const marked = html(`<meta name="robots" content="noindex, nofollow"><p>${prose('marked')} <a href="/behind">on</a>`);
  const site = await siteWith('User-agent: *\nContent-Signal: ai-train=no, search=yes\nAllow: /', {
    '/': links('/meta', '/header'),
    '/meta': marked,
    '/header': file(`<p>${prose('header')}`, 'text/html', { 'x-robots-tag': 'noindex' }),
  });
  const reported = await fleet.crawl({ urls: [site.url] });
  expect(reported.outcomes).toEqual({ ok: 4 });
  expect(reported.pages['/meta'].robots).toEqual({
    directives: ['noindex', 'nofollow'],
    contentSignals: { 'ai-train': false, search: true },
  });

  const obeyed = await fleet.crawl({ urls: [site.url], obey: ['noindex', 'nofollow', 'search'] });
  expect(obeyed.by('outcome')).toEqual({ '/': 'ok', '/meta': 'robots_denied', '/header': 'robots_denied' });
  expect(obeyed.pages['/meta'].markdown).toBeNull();
  expect((await fleet.crawl({ urls: [site.url], obey: ['ai-train'] })).outcomes).toEqual({ robots_denied: 1 });
});

test("a silent host's queue fails after a few probes, not a timeout for each page", async () => {
  const site = await serve(() => {}, ownHost());
  const { records } = await fleet.crawl({ urls: numbered(1500).map((path) => site.url + path), timeoutMs: 200 });
  expect(new Set(records.map(({ outcome, attempts }) => `${outcome} ${attempts}`))).toEqual(new Set(['timeout 3']));
  expect(site.requests).toHaveLength(3);
});

test('a host that refuses connections is a network error, and can be retried once it is up', async () => {
  const [host, port] = [ownHost(), await freePort()];
  const dead = await fleet.crawl({ urls: numbered(3).map((path) => `http://${host.address}:${port}${path}`) });
  expect(dead.outcomes).toEqual({ network_error: 3 });
  await serve(links(), { ...host, port });
  await fleet.crawls.retry(dead.id);
  expect((await fleet.finish(dead.id)).outcomes).toEqual({ ok: 3 });
});

test('a host that restarts in mid-crawl costs no page', async () => {
  const host = ownHost();
  const site = await serve(links(), host);
  site.routes['/p20'] = () => {
    void site.close();
    setTimeout(() => void serve(links(), { ...host, port: site.port }), 2500);
  };
  const urls = numbered(300).map((path) => site.url + path);
  const { outcomes } = await fleet.crawl({
    urls,
    content: 'none',
    retry: { delayMs: 300 },
    speed: { rate: 500, concurrency: 4 },
  });
  expect(outcomes).toEqual({ ok: 300 });
});

test('an address that is not allowed is never asked for anything, however it is reached', async () => {
  const narrow = await startFleet({ env: { GLEANER_ALLOW_NETWORKS: '127.0.0.1/32' } });
  const hidden = await serve(links(), { address: '127.0.0.2' });
  const site = await serve({
    '/robots.txt': `Sitemap: ${hidden.url}/sitemap.xml`,
    '/': links('/go', `http://0x7f000002:${hidden.port}/hex`),
    '/go': redirect(`${hidden.url}/hop`),
  });
  const moved = await serve({ '/robots.txt': redirect(`${hidden.url}/robots.txt`) });
  const { by } = await narrow.crawl({ urls: [site.url, `${moved.url}/moved`], scope: 'any', sitemaps: true });
  expect(by('outcome')).toEqual({
    '/': 'ok',
    '/go': 'redirect',
    '/hop': 'blocked_address',
    '/hex': 'blocked_address',
    '/moved': 'blocked_address',
  });
  expect(hidden.requests).toEqual([]);
});
