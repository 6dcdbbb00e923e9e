import { cleanUp, delayed, file, flatSite, html, links, newSite, prose, redirect, serve } from '@gleaner/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Firecrawl, type ScrapeOptions } from '@mendable/firecrawl-js';
import { type Fleet, startFleet } from './fleet.ts';
import { pathsOf, sitemap } from './sites.ts';

let fleet: Fleet;
let client: Firecrawl;

beforeAll(async () => {
  fleet = await startFleet(['serve'], { GLEANER_API_KEYS: 'fc-test-key' });
  client = new Firecrawl({ apiKey: 'fc-test-key', apiUrl: fleet.url });
});
afterAll(cleanUp);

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
