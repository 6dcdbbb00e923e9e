import { createHmac } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  cleanUp,
  delayed,
  eventually,
  file,
  html,
  links,
  prose,
  redirect,
  serve,
  type Site,
  startLocalRedis,
} from '@gleaner/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { type CrawlOptions, type Document, Firecrawl, type ScrapeOptions } from '@mendable/firecrawl-js';
import { flatSite, type Fleet, SECRET, startFleet } from './fleet.ts';
import { receive } from './receiver.ts';

let fleet: Fleet;
let client: Firecrawl;
let hosts = 1;

beforeAll(async () => {
  fleet = await startFleet(['serve'], { GLEANER_API_KEYS: 'fc-test-key' });
  client = new Firecrawl({ apiKey: 'fc-test-key', apiUrl: fleet.url });
});
afterAll(cleanUp);

/** On an address of its own, so that it shares no limits. */
const newSite = (routes: Parameters<typeof serve>[0]): Promise<Site> =>
  serve(routes, { address: `127.0.0.${++hosts}` });
const pathsOf = (urls: (string | undefined)[]): string[] => urls.map((url) => new URL(url!).pathname).sort();
const sourcesOf = (data: Document[]): string[] => pathsOf(data.map(({ metadata }) => metadata?.sourceURL));
const sitemap = (site: Site, paths: string[]): void => {
  const entries = paths.map((path) => `<url><loc>${site.url}${path}</loc></url>`).join('');
  site.routes['/sitemap.xml'] = file(
    `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${entries}</urlset>`,
    'application/xml',
  );
};
const crawl = async (url: string, options: CrawlOptions = {}) => {
  const { id } = await client.startCrawl(url, { delay: 0.001, ...options });
  await eventually(async () => (await fleet.call(`/v2/crawl/${id}?limit=1`)).json.status !== 'scraping', {
    intervalMs: 50,
  });
  return client.getCrawlStatus(id);
};

describe('scrape', () => {
  const article = (text: string) =>
    html(`<html lang="en"><title>Saws</title><meta name="description" content="On saws"><nav><a href="/shop">Shop front</a></nav>
      <main><h1>Saws</h1><p>${prose(text)}</p><p class="ad">Buy two today, and get a third one free.</p><img src="/saw.png" alt="A saw"></main>`);

  test('gives the formats that were asked for, at the end of the redirects', async () => {
    const site = await newSite({ '/old': redirect('/saws'), '/saws': article('saws') });
    const plain = await client.scrape(`${site.url}/old`, {
      headers: { 'X-Shop': '7' },
      location: { languages: ['de'] },
    });
    expect(plain).toEqual({
      markdown: expect.stringContaining(prose('saws')),
      metadata: {
        sourceURL: `${site.url}/old`,
        url: `${site.url}/saws`,
        statusCode: 200,
        contentType: 'text/html',
        title: 'Saws',
        description: 'On saws',
        language: 'en',
        outcome: 'ok',
        scrapeId: expect.any(String),
      },
    });
    expect(plain.markdown).not.toContain('Shop front');
    expect(site.requests.at(-1)!.headers).toMatchObject({ 'x-shop': '7', 'accept-language': 'de' });

    const rich = await client.scrape(`${site.url}/saws`, { formats: ['html', { type: 'rawHtml' }, 'links', 'images'] });
    expect(rich).toMatchObject({
      html: expect.stringContaining('<p>'),
      rawHtml: expect.stringContaining('<nav>'),
      links: [`${site.url}/shop`],
      images: [`${site.url}/saw.png`],
    });
    expect(rich).not.toHaveProperty('markdown');
    const { markdown } = await client.scrape(`${site.url}/saws`, { onlyMainContent: false, excludeTags: ['.ad'] });
    expect([markdown!.includes('Shop front'), markdown!.includes('Buy two')]).toEqual([true, false]);
  });

  test('a 404 is a document, and a page that was never read is an error with its cause', async () => {
    const site = await newSite({
      '/robots.txt': file('User-agent: *\nDisallow: /private', 'text/plain'),
      '/slow': delayed(links(), 5000),
    });
    expect((await client.scrape(`${site.url}/missing`)).metadata).toMatchObject({
      statusCode: 404,
      error: expect.stringContaining('404'),
    });
    await expect(client.scrape(`${site.url}/private`)).rejects.toMatchObject({
      status: 403,
      code: 'SCRAPE_ROBOTS_DENIED',
    });
    await expect(client.scrape(`${site.url}/slow`, { timeout: 500 })).rejects.toMatchObject({
      status: 408,
      code: 'SCRAPE_TIMEOUT',
    });
    const refused = await serve(flatSite(1), { address: '127.0.0.200' });
    await expect(client.scrape(refused.url)).rejects.toThrow('GLEANER_ALLOW_NETWORKS');
    await expect(client.map(refused.url)).rejects.toThrow('GLEANER_ALLOW_NETWORKS');
    expect(refused.requests).toEqual([]);
  });

  test('changeTracking compares a page with its last scrape', async () => {
    const site = await newSite({ '/': article('one') });
    const options: ScrapeOptions = { formats: ['markdown', { type: 'changeTracking', modes: ['git-diff'] }] };
    const track = async () => (await client.scrape(site.url, options)).changeTracking;
    expect(await track()).toMatchObject({ changeStatus: 'new', previousScrapeAt: null });
    expect(await track()).toMatchObject({ changeStatus: 'same', previousScrapeAt: expect.any(String) });
    site.routes['/'] = article('two');
    expect(await track()).toMatchObject({
      changeStatus: 'changed',
      diff: { text: expect.stringContaining(`+${prose('two')}`) },
    });
  });
});

describe('map', () => {
  test('follows links where there is no sitemap, and leaves out what is dead', async () => {
    const site = await newSite({
      '/': links('/a', '/b', '/dead', '/a?x=1'),
      '/a': links('/blog/c'),
      '/b': links(),
      '/blog/c': links(),
    });
    expect(pathsOf((await client.map(site.url)).links.map(({ url }) => url))).toEqual(['/', '/a', '/b', '/blog/c']);
    expect((await client.map(site.url, { search: 'Blog' })).links).toMatchObject([{ url: `${site.url}/blog/c` }]);
    expect((await client.map(site.url, { limit: 2 })).links).toHaveLength(2);
  });

  test("takes a large sitemap's word for its pages, and adds those that it lacks", async () => {
    const site = await newSite({
      '/': links('/unlisted'),
      '/unlisted': links(),
      ...Object.fromEntries(Array.from({ length: 3000 }, (_, n) => [`/p${n}`, links()])),
    });
    sitemap(
      site,
      Array.from({ length: 3000 }, (_, n) => `/p${n}`),
    );
    const found = pathsOf((await client.map(site.url)).links.map(({ url }) => url));
    expect([found.length, new Set(found).size, found.includes('/unlisted')]).toEqual([3002, 3002, true]);
    expect((await client.map(site.url, { sitemap: 'only' })).links).toHaveLength(3001);
    expect((await client.map(site.url, { sitemap: 'skip' })).links).toHaveLength(2);
    expect(site.requests.length).toBeLessThan(100);
  });

  test('follows links although the sitemap never comes', async () => {
    const site = await newSite({ ...flatSite(3), '/sitemap.xml': delayed(links(), 20_000) });
    expect((await client.map(site.url, { timeout: 4000 })).links).toHaveLength(3);
  });

  test('answers at its timeout with what it has, and stops', async () => {
    const site = await newSite({ '/': links('/slow'), '/slow': delayed(links('/late'), 20_000) });
    const { json } = await fleet.call('/v2/map', { url: site.url, timeout: 2000 });
    expect(json).toMatchObject({
      links: [{ url: `${site.url}/` }, { url: `${site.url}/slow` }],
      warning: expect.stringContaining('timeout'),
    });
    expect((await fleet.call('/api/v1/crawls?limit=1')).json.crawls[0].counts.pending).toBe(0);
  });
});

describe('crawl', () => {
  test('following next gives each of 250 pages once, and then stops', async () => {
    const site = await newSite(flatSite(250));
    const job = await client.crawl(site.url, { delay: 0.001, pollInterval: 1 });
    expect(job).toMatchObject({ status: 'completed', total: 250, completed: 250 });
    expect([job.data.length, new Set(sourcesOf(job.data)).size]).toEqual([250, 250]);

    const sizes: number[] = [];
    for (let next: string | undefined = `/v2/crawl/${job.id}`; next;) {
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

test("keys are checked, and every refusal has Firecrawl's shape", async () => {
  expect((await client.getCreditUsage()).remainingCredits).toBeGreaterThan(0);
  await expect(new Firecrawl({ apiKey: 'wrong', apiUrl: fleet.url }).getCreditUsage()).rejects.toMatchObject({
    status: 401,
    code: 'UNAUTHORIZED',
  });
  await expect(client.getCrawlStatus('nothing')).rejects.toMatchObject({ status: 404 });
  await expect(client.scrape(fleet.url, { formats: ['summary'] })).rejects.toThrow('"summary" is not supported');
  await expect(client.scrape(fleet.url, { includeTags: ['>>['] })).rejects.toThrow(/^includeTags/);
  expect(await fleet.call('/v2/search', { query: 'saws' })).toMatchObject({
    status: 404,
    json: { success: false, code: 'NOT_FOUND' },
  });
});
