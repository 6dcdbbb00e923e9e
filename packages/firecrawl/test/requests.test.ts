import { parseCrawlRequest, validate } from '@gleaner/schema';
import { createScope } from '@gleaner/urls';
import { expect, test } from '@jest/globals';
import { batchSchema, crawlJob, crawlSchema, scrapeJob, scrapeSchema } from '../src/index.ts';

const url = 'https://site.test/';

test.each<[object, string]>([
  [{ formats: ['markdown', 'summary'] }, '"summary" is not supported'],
  [{ formats: [{ type: 'json', prompt: 'the price' }] }, '"json" is not supported'],
  [{ formats: [{ type: 'changeTracking', modes: ['json'] }] }, 'formats[0].modes[0]'],
  [{ actions: [{ type: 'click', selector: 'a' }] }, 'actions: is not supported'],
  [{ mobile: true }, 'mobile: is not supported'],
  [{ proxy: 'stealth' }, 'proxy:'],
  [{ location: { country: 'DE' } }, 'location.country'],
  [{ parsers: [] }, 'parsers:'],
  [{ parsers: [{ type: 'pdf', maxPages: 2 }] }, 'parsers[0].maxPages'],
  [{ parsers: [{ type: 'pdf', mode: 'ocr' }] }, 'parsers[0].mode'],
  [{ removeBase64Images: false }, 'removeBase64Images'],
  [{ zeroDataRetention: true }, 'zeroDataRetention'],
  [{ headers: { Host: 'other.test' } }, 'headers.Host'],
  [{ onlyMainContnet: true }, 'onlyMainContnet: is not a known key'],
])('%j is refused by name', (options, message) => {
  expect(() => validate(scrapeSchema, { url, ...options })).toThrow(message);
  expect(() => validate(batchSchema, { urls: [url], ...options })).toThrow(message);
});

test.each(['prompt', 'ignoreRobotsTxt', 'robotsUserAgent'])("a crawl's %s is refused by name", (name) => {
  expect(() => validate(crawlSchema, { url, [name]: 'yes' })).toThrow(`${name}: is not supported`);
});

test('defaults and nulls that clients spell out change nothing', () => {
  const defaults = {
    formats: [{ type: 'markdown' }],
    onlyMainContent: true,
    mobile: false,
    skipTlsVerification: true,
    removeBase64Images: true,
    fastMode: false,
    blockAds: true,
    maxAge: 172_800_000,
    storeInCache: true,
    proxy: 'auto',
    parsers: ['pdf'],
    actions: [],
    headers: {},
    location: null,
    waitFor: 0,
    origin: 'python-sdk',
  };
  expect(scrapeJob(validate(scrapeSchema, { url, ...defaults }))).toEqual(scrapeJob(validate(scrapeSchema, { url })));
  const spelled = {
    url,
    scrapeOptions: defaults,
    limit: null,
    prompt: '',
    webhook: null,
    zeroDataRetention: false,
    deduplicateSimilarURLs: true,
  };
  expect(crawlJob(validate(crawlSchema, spelled))).toEqual(crawlJob(validate(crawlSchema, { url })));
});

test.each<[string, object, string, boolean]>([
  ['/docs', {}, 'https://site.test/docs/a', true],
  ['/docs', {}, 'https://site.test/blog', false],
  ['/docs/v1.2', {}, 'https://site.test/docs/v1.2/a', true],
  ['/docs/v1.2', {}, 'https://site.test/docs/v1.3/a', false],
  ['/docs/en/index.html', {}, 'https://site.test/docs/en/b.html', true],
  ['/docs/', { crawlEntireDomain: true }, 'https://site.test/blog', true],
  ['/', {}, 'https://api.site.test/', false],
  ['/', { allowSubdomains: true }, 'https://api.site.test/', true],
  ['/docs', { allowSubdomains: true }, 'https://site.test/blog', false],
])('a crawl from %s with %j: %s is taken: %s', async (path, options, link, taken) => {
  const start = new URL(path, url);
  const scope = await createScope(
    parseCrawlRequest(crawlJob(validate(crawlSchema, { url: start.href, ...options })).request),
  );
  scope.add(scope.anchorOf(start));
  expect(scope.judge(new URL(link)) === 'inside').toBe(taken);
});
