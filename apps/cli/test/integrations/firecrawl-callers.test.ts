import { setTimeout as sleep } from 'node:timers/promises';
import { createLogger, type Engine, openEngine } from '@gleaner/engine';
import { readSettings } from '@gleaner/schema';
import { cleanUp, delayed, eventually, file, flatSite, links, newSite, prose } from '@gleaner/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Firecrawl } from '@mendable/firecrawl-js';
import { type Fleet, startFleet } from './fleet.ts';
import { receive } from './receiver.ts';
import { pathsOf, sitemap, sourcesOf } from './sites.ts';

let fleet: Fleet;
let client: Firecrawl;
let engine: Engine;

beforeAll(async () => {
  fleet = await startFleet(['serve'], { GLEANER_API_KEYS: 'fc-test-key' });
  client = new Firecrawl({ apiKey: 'fc-test-key', apiUrl: fleet.url });
  engine = await openEngine(readSettings(fleet.env), fleet.env['GLEANER_REDIS_URL']!, await createLogger('error'));
});
afterAll(async () => {
  await engine.close();
  await cleanUp();
});

async function firstReply(path: string, body: object) {
  const { json: job } = await fleet.call(path, body);
  await eventually(async () => (await fleet.call(`${job.url}?limit=1`)).json.status === 'completed', {
    timeoutMs: 100_000,
    intervalMs: 200,
  });
  return (await fleet.call(job.url)).json;
}

describe('a status reply', () => {
  test('holds all of 1100 small documents', async () => {
    const reply = await firstReply('/v2/crawl', { url: (await newSite(flatSite(1100))).url, delay: 0.001 });
    expect([new Set(sourcesOf(reply.data)).size, reply.next]).toEqual([1100, undefined]);
  });

  test('ends just past 10 MB, and next gives the rest', async () => {
    const paths = Array.from({ length: 30 }, (_, n) => `/${n}.txt`);
    const body = `${prose('tides')}\n`.repeat(20_000).slice(0, 500_000);
    const site = await newSite(Object.fromEntries(paths.map((path) => [path, file(path + body, 'text/plain')])));
    const reply = await firstReply('/v2/batch/scrape', { urls: paths.map((path) => site.url + path) });
    expect(Math.floor(JSON.stringify(reply).length / 2 ** 20)).toBe(10);
    const { json: rest } = await fleet.call(reply.next);
    expect([sourcesOf([...reply.data, ...rest.data]), rest.next]).toEqual([paths.toSorted(), undefined]);
  });
});

test('a map keeps to its path unless told otherwise, and takes headers and patterns', async () => {
  const site = await newSite({
    '/docs': links('/docs/a', '/blog'),
    '/docs/a': links(),
    '/docs/listed': links(),
    '/blog': links(),
  });
  const map = async (options: object) => {
    const { json } = await fleet.call('/v2/map', { url: `${site.url}/docs`, ...options });
    return pathsOf(json.links.map(({ url }: { url: string }) => url));
  };
  expect(await map({ filterByPath: false })).toEqual(['/blog', '/docs', '/docs/a']);
  expect(await map({ filterByPath: false, excludePaths: ['/a$'], headers: { 'x-team': 'tides' } })).toEqual([
    '/blog',
    '/docs',
  ]);
  expect(site.requests.findLast(({ path }) => path === '/blog')!.headers['x-team']).toBe('tides');
  sitemap(site, ['/docs/listed', '/blog']);
  expect(await map({})).toEqual(['/docs', '/docs/a', '/docs/listed']);
  expect(await map({ ignoreSitemap: true, useIndex: false })).toEqual(['/docs', '/docs/a']);
});

test("takes what Firecrawl's clients and n8n's node send by default", async () => {
  const { url } = await newSite({ '/': links() });
  expect((await client.scrape(url, { toolDetail: 'compact', parsers: ['pdf', 'image'] })).markdown).toBeTruthy();
  const python = {
    onlyMainContent: true,
    mobile: false,
    skipTlsVerification: true,
    removeBase64Images: true,
    fastMode: false,
    blockAds: true,
    maxAge: 14_400_000,
    storeInCache: true,
  };
  const n8n = { prompt: '', limit: 500, maxConcurrency: 100, ignoreSitemap: false, integration: 'n8n' };
  expect((await firstReply('/v2/crawl', { url, ...n8n, scrapeOptions: python })).data).toHaveLength(1);
});

test('a call to v1, or with its options, is told what to change', async () => {
  const { url } = await newSite({ '/': links() });
  await expect(client.v1.scrapeUrl(url)).rejects.toThrow('Send the call to /v2');
  await expect(client.v1.checkCrawlStatus('any')).rejects.toThrow('Send the call to /v2');
  expect(await fleet.call('/v0/scrape', { url })).toMatchObject({
    status: 400,
    json: { success: false, code: 'UNSUPPORTED_VERSION' },
  });
  expect((await fleet.call('/v2/crawl', { url, maxDepth: 2 })).json.error).toMatch(/^maxDepth.*use maxDiscoveryDepth/);
});

describe('webhooks', () => {
  test.each([
    [undefined, ['crawl.started', 'crawl.page', 'crawl.failed']],
    [[], ['crawl.started', 'crawl.page', 'crawl.failed']],
    [['failed'], ['crawl.failed']],
    [['completed'], ['crawl.completed']],
  ])('with the events %j, tell of a crawl that fails', async (events, types) => {
    const site = await newSite({ '/': delayed(links(), 30_000) });
    const receiver = await receive();
    const {
      json: { id },
    } = await fleet.call('/v2/crawl', { url: site.url, sitemap: 'skip', webhook: { url: receiver.url, events } });
    const isActive = async () => (await client.getActiveCrawls()).crawls.some((crawl) => crawl.id === id);
    expect(await isActive()).toBe(true);
    const error = 'The disk is full.';
    await engine.frontier.control.fail(id, error);

    const last = await eventually(() => receiver.accepted().find(({ body }) => body.type === types.at(-1)) ?? false);
    expect(last.body).toMatchObject({ success: false, id, error, data: [], webhookId: last.id });
    expect(receiver.attempts.map(({ body }) => body.type)).toEqual(types);
    expect((await fleet.call(`/v2/crawl/${id}`)).json).toMatchObject({ status: 'failed', error });
    expect(await isActive()).toBe(false);
  });

  test("in Gleaner's own format, send failed to a receiver that asks for it", async () => {
    const site = await newSite({ '/': delayed(links(), 30_000) });
    const receiver = await receive();
    const webhook = { url: receiver.url, events: ['completed', 'failed'] };
    const { json: crawl } = await fleet.call('/api/v1/crawls', { urls: [site.url], webhook });
    await engine.frontier.control.fail(crawl.id, 'The disk is full.');
    const { body } = await eventually(() => receiver.accepted()[0] ?? false);
    expect(body).toMatchObject({ type: 'crawl.failed', data: { crawl: { error: 'The disk is full.' } } });
  });

  test('a 410 ends the deliveries, and the crawl is archived', async () => {
    const receiver = await receive(() => 410);
    const { id } = await client.startCrawl((await newSite(flatSite(5))).url, { webhook: receiver.url });
    await eventually(async () => !(await engine.frontier.index.all()).has(id), { timeoutMs: 60_000, intervalMs: 100 });
    // A retry would have come within a second.
    await sleep(1500);
    expect(receiver.attempts.map(({ body }) => body.type)).toEqual(['crawl.started']);
    expect(await client.getCrawlStatus(id)).toMatchObject({ status: 'completed', completed: 5 });
  });
});
