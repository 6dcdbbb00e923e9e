import { createHmac } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  cleanUp,
  delayed,
  eventually,
  file,
  flatSite,
  links,
  newSite,
  redirect,
  startLocalRedis,
} from '@gleaner/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { type CrawlOptions, Firecrawl } from '@mendable/firecrawl-js';
import { type Fleet, SECRET, startFleet } from './fleet.ts';
import { receive } from './receiver.ts';
import { pathsOf, sitemap, sourcesOf } from './sites.ts';

let fleet: Fleet;
let client: Firecrawl;

beforeAll(async () => {
  fleet = await startFleet(['serve'], { GLEANER_API_KEYS: 'fc-test-key' });
  client = new Firecrawl({ apiKey: 'fc-test-key', apiUrl: fleet.url });
});
afterAll(cleanUp);

const crawl = async (url: string, options: CrawlOptions = {}) => {
  const { id } = await client.startCrawl(url, { delay: 0.001, ...options });
  await eventually(async () => (await fleet.call(`/v2/crawl/${id}?limit=1`)).json.status !== 'scraping', {
    intervalMs: 50,
  });
  return client.getCrawlStatus(id);
};

describe('crawl', () => {
  test('following next gives each of 250 pages once, and then stops', async () => {
    const site = await newSite(flatSite(250));
    const job = await client.crawl(site.url, { delay: 0.001, pollInterval: 1 });
    expect(job).toMatchObject({ status: 'completed', total: 250, completed: 250 });
    expect([job.data.length, new Set(sourcesOf(job.data)).size]).toEqual([250, 250]);

    const sizes: number[] = [];
    for (let next: string | undefined = `/v2/crawl/${job.id}?limit=100`; next;) {
      const { json } = await fleet.call(next);
      sizes.push(json.data.length);
      ({ next } = json);
    }
    expect(sizes).toEqual([100, 100, 50]);
    expect((await fleet.call(`/v2/crawl/${job.id}?skip=240&limit=3`)).json.data).toEqual(job.data.slice(240, 243));
  });

  test('keeps to the start path, the depth, the patterns and the limit', async () => {
    const other = await newSite({ '/x': links('/y'), '/y': links() });
    const site = await newSite({
      '/docs/guide': links('/docs/guide/a', '/docs/other', '/top', `${other.url}/x`),
      '/docs/guide/a': links('/docs/guide/a/b'),
      '/docs/guide/a/b': links(),
      '/docs/other': links(),
      '/top': links(),
    });
    const found = async (options: CrawlOptions) => sourcesOf((await crawl(`${site.url}/docs/guide`, options)).data);
    expect(await found({})).toEqual(['/docs/guide', '/docs/guide/a', '/docs/guide/a/b']);
    expect(await found({ maxDiscoveryDepth: 1 })).toEqual(['/docs/guide', '/docs/guide/a']);
    expect(await found({ crawlEntireDomain: true, excludePaths: ['^/docs/.+/'] })).toEqual([
      '/docs/guide',
      '/docs/other',
      '/top',
    ]);
    expect(
      await found({
        crawlEntireDomain: true,
        includePaths: ['^http.*/x$'],
        regexOnFullURL: true,
        allowExternalLinks: true,
      }),
    ).toEqual(['/docs/guide', '/x']);
    expect(await found({ limit: 2 })).toHaveLength(2);
    sitemap(site, ['/docs/guide/a/b', '/top']);
    expect(await found({ sitemap: 'only' })).toEqual(['/docs/guide', '/docs/guide/a/b']);
  });

  test('a pattern that would backtrack for ever stalls nothing, and one that RE2 lacks is named', async () => {
    const site = await newSite({ '/': links(`/${'a'.repeat(200)}!`, '/aaa'), '/aaa': links() });
    expect(sourcesOf((await crawl(site.url, { includePaths: ['^/(a+)+$'] })).data)).toEqual(['/', '/aaa']);
    await expect(client.startCrawl(site.url, { excludePaths: ['^(?!/a)'] })).rejects.toThrow(/^excludePaths/);
  });

  test('lists failures and what robots.txt forbids, and can be cancelled', async () => {
    const robots = file('User-agent: *\nDisallow: /private', 'text/plain');
    const site = await newSite({
      '/robots.txt': robots,
      '/': links('/private', '/loop'),
      '/loop': redirect('/loop'),
      '/slow': delayed(links(), 20_000),
    });
    const job = await crawl(site.url);
    expect(await client.getCrawlErrors(job.id)).toMatchObject({
      errors: [{ url: `${site.url}/loop`, code: 'SCRAPE_TOO_MANY_REDIRECTS' }],
      robotsBlocked: [`${site.url}/private`],
    });
    expect(await client.cancelCrawl(job.id)).toBe(false);

    const { id } = await client.startCrawl(`${site.url}/slow`);
    expect([(await client.getCrawlStatus(id)).status, await client.cancelCrawl(id)]).toEqual(['scraping', true]);
    expect((await client.getCrawlStatus(id)).status).toBe('cancelled');
  });
});

describe('batch', () => {
  test('gives one document for each URL, wherever it redirects', async () => {
    const other = await newSite({ '/far': delayed(links(), 300) });
    const site = await newSite({
      '/a': redirect('/c'),
      '/b': redirect('/c'),
      '/c': links('/unasked'),
      '/d': redirect(`${other.url}/far`),
    });
    const urls = ['/a', '/b', '/c', '/d', '/a#again'].map((path) => site.url + path);
    const started = await client.startBatchScrape([...urls, 'not a URL'], { idempotencyKey: 'once' });
    expect(started.invalidURLs).toEqual(['not a URL']);
    expect((await client.startBatchScrape([...urls, 'not a URL'], { idempotencyKey: 'once' })).id).toBe(started.id);
    const job = await eventually(async () => {
      const status = await client.getBatchScrapeStatus(started.id);
      return status.status === 'completed' && status;
    });
    expect([sourcesOf(job.data), job.completed, job.total]).toEqual([['/a', '/b', '/c', '/d'], 4, 4]);
    expect(pathsOf(job.data.map(({ metadata }) => metadata?.url))).toEqual(['/c', '/c', '/c', '/far']);
    await expect(client.startBatchScrape(['not a URL'], { ignoreInvalidURLs: false })).rejects.toThrow('urls[0]');
  });

  test('a redirect that leads nowhere is an error of its URL alone', async () => {
    const site = await newSite({ '/a': links(), '/mail': redirect('mailto:ann@site.test') });
    const job = await client.batchScrape([`${site.url}/mail`, `${site.url}/a`], { pollInterval: 1 });
    expect(sourcesOf(job.data.filter(({ metadata }) => !metadata?.error))).toEqual(['/a']);
    expect((await client.getBatchScrapeErrors(job.id)).errors).toMatchObject([{ url: `${site.url}/mail` }]);
  });

  test('of three pages, one timing out, posts three page events, one a failure, and then the completion', async () => {
    const other = await newSite({ '/far': delayed(links(), 150) });
    const site = await newSite({ '/a': links(), '/b': redirect(`${other.url}/far`), '/slow': delayed(links(), 5000) });
    const receiver = await receive();
    const urls = ['/a', '/b', '/slow'].map((path) => site.url + path);
    const { id } = await client.startBatchScrape(urls, {
      options: { timeout: 500 },
      webhook: { url: receiver.url, metadata: { order: '7' } },
    });
    const events = await receiver.completed();
    expect(events.map(({ body }) => body.type.replace('batch_scrape.', ''))).toEqual([
      'started',
      'page',
      'page',
      'page',
      'completed',
    ]);
    expect(sourcesOf(events.flatMap(({ body }) => body.data))).toEqual(['/a', '/b', '/slow']);
    expect(events.filter(({ body }) => !body.success)).toMatchObject([
      { body: { id, error: expect.stringContaining('500 ms'), metadata: { order: '7' } } },
    ]);
    for (const { raw, headers } of events) {
      expect(headers['x-firecrawl-signature']).toBe(`sha256=${createHmac('sha256', SECRET).update(raw).digest('hex')}`);
    }
    expect((await client.getBatchScrapeErrors(id)).errors).toMatchObject([{ url: urls[2] }]);
  });
});

test('a restart of Redis between two pages does not cut the results short', async () => {
  const redis = await startLocalRedis();
  const own = await startFleet(['serve'], { GLEANER_REDIS_URL: redis.url });
  const { json: job } = await own.call('/v2/crawl', { url: (await newSite(flatSite(3))).url });
  const { next } = await eventually(async () => {
    const { json } = await own.call(`${job.url}?limit=2`);
    return json.status === 'completed' && json;
  });
  await redis.kill();
  const rest = own.call(next);
  await sleep(2500);
  await redis.restart();
  expect((await rest).json).toMatchObject({ success: true, data: [{ metadata: { statusCode: 200 } }] });
});
