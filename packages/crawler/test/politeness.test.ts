import {
  asked,
  cleanUp,
  delayed,
  eventually,
  links,
  ownHost,
  sequence,
  serve,
  type Site,
  status,
} from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, numbered, startFleet } from './fleet.ts';

// These check upper bounds and order, which a busy machine cannot break. How close the fleet comes is a benchmark.

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet({ workers: 3, env: { GLEANER_HOST_LIMITS: '127.2.0.1=20/1' } });
});
afterAll(cleanUp);

const pagesOf = (site: Site, count: number, prefix?: string) => numbered(count, site.url + (prefix ?? '/p'));

/** Requests a second from the first page on. One late arrival cannot raise it by more than a few percent. */
function rateOf(site: Site, prefix = '/p') {
  const times = site.requests.filter(({ path }) => path.startsWith(prefix)).map(({ arrivedAt }) => arrivedAt);
  return (1000 * (times.length - 1)) / (times.at(-1)! - times[0] + 200);
}

test('several crawls and workers share one rate on a host, and take turns', async () => {
  const site = await serve(links(), ownHost());
  const speed = { rate: 20, concurrency: 8 };
  await Promise.all(
    ['/pa', '/pb', '/pc'].map((prefix) => fleet.crawl({ urls: pagesOf(site, 15, prefix), speed, content: 'none' })),
  );
  expect(rateOf(site)).toBeLessThanOrEqual(20);
  expect(
    new Set(
      asked(site)
        .slice(0, 15)
        .map((path) => path[2]),
    ).size,
  ).toBe(3);
});

test('several crawls and workers share one concurrency on a host, and use all of it', async () => {
  const site = await serve(delayed(links(), 150), ownHost());
  const speed = { rate: 1000, concurrency: 3 };
  await Promise.all(
    ['/pa', '/pb'].map((prefix) => fleet.crawl({ urls: pagesOf(site, 12, prefix), speed, content: 'none' })),
  );
  expect(site.maxOpen).toBe(3);
});

test('a faster crawl does not speed up the slower ones beside it, and the total keeps to its rate', async () => {
  const site = await serve(links(), ownHost());
  const crawl = (prefix: string, count: number, rate: number) =>
    fleet.crawl({ urls: pagesOf(site, count, prefix), speed: { rate }, content: 'none' });
  await Promise.all([crawl('/psa', 5, 4), crawl('/psb', 5, 4), crawl('/pf', 40, 20)]);
  expect(rateOf(site, '/ps')).toBeLessThanOrEqual(4);
  expect(rateOf(site)).toBeLessThanOrEqual(20);
});

test("Crawl-delay and the operator's cap bind a crawl that asks for more", async () => {
  const [delaying, capped] = [
    await serve(links(), ownHost()),
    await serve(delayed(links(), 5), { address: '127.2.0.1' }),
  ];
  delaying.routes['/robots.txt'] = 'User-agent: *\nCrawl-delay: 0.5';
  await fleet.crawl({ urls: [...pagesOf(delaying, 5), ...pagesOf(capped, 30)], content: 'none' });
  expect(rateOf(delaying)).toBeLessThanOrEqual(2);
  expect(rateOf(capped)).toBeLessThanOrEqual(20);
  expect(capped.maxOpen).toBe(1);
});

test('maxConcurrency holds over all hosts', async () => {
  let [open, most] = [0, 0];
  const handler = (request, response) => {
    most = Math.max(most, ++open);
    setTimeout(() => {
      open--;
      links()(request, response);
    }, 60);
  };
  const sites = await Promise.all(numbered(5).map(() => serve(handler, ownHost())));
  await fleet.crawl({ urls: sites.flatMap((site) => pagesOf(site, 4)), maxConcurrency: 2, content: 'none' });
  expect(most).toBe(2);
});

test('a 429 pauses the whole host for Retry-After, slows it afterwards, and costs no page', async () => {
  const site = await serve(links(), ownHost());
  site.routes['/p3'] = sequence(status(429, { 'retry-after': '1' }), links());
  const { outcomes } = await fleet.crawl({
    urls: pagesOf(site, 30),
    speed: { rate: 1000, concurrency: 1 },
    retry: { maxAttempts: 1 },
  });
  expect(outcomes).toEqual({ ok: 30 });
  const refused = site.requests.findIndex(({ path }) => path === '/p3');
  const after = (count: number) => site.requests[refused + count].arrivedAt - site.requests[refused].arrivedAt;
  expect(after(1)).toBeGreaterThanOrEqual(1000);
  expect(after(11)).toBeGreaterThanOrEqual(1300);
});

test('hosts with a long Crawl-delay and a slow host hold no other host up', async () => {
  const delaying = await Promise.all(
    numbered(100).map(() => serve({ '/robots.txt': 'User-agent: *\nCrawl-delay: 600' }, ownHost())),
  );
  const [slow, quick] = [await serve(delayed(links(), 2000), ownHost()), await serve(links(), ownHost())];
  const urls = [...pagesOf(slow, 2000), ...delaying.flatMap((site) => pagesOf(site, 5)), ...pagesOf(quick, 100)];
  const { id } = await fleet.submit({ urls, content: 'none' });
  await eventually(() => asked(quick).length === 100);
  expect(delaying.flatMap(asked)).toEqual([]);
  await eventually(async () =>
    expect((await fleet.crawls.activity(id)).lanes.map(({ waitingFor }) => waitingFor)).toContain('crawlDelay'),
  );
  await fleet.crawls.cancel(id);
});

test('a small request goes ahead of a huge crawl on the same host', async () => {
  const site = await serve(delayed(links(), 100), ownHost());
  const huge = await fleet.submit({ urls: pagesOf(site, 5000), speed: 'moderate' });
  await eventually(() => asked(site).length > 1);
  const before = asked(site).length;
  await fleet.crawl({ urls: [`${site.url}/wanted`], follow: false, speed: 'moderate' });
  expect(asked(site).indexOf('/wanted') - before).toBeLessThanOrEqual(2);
  await fleet.crawls.cancel(huge.id);
});
