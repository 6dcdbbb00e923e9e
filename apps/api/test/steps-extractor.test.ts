import { hash } from 'node:crypto';
import {
  asked,
  buildDoc,
  buildDocx,
  buildEpub,
  buildPdf,
  buildPptx,
  buildXlsx,
  cleanUp,
  delayed,
  file,
  links,
  newSite,
  redirect,
  sequence,
  type Site,
  startS3,
  status,
} from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Extracted, type Fleet, silence, startFleet } from './steps-fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet();
});
afterAll(cleanUp);

const QUICK = { scrapeSpeed: 'custom', rateLimit: 1000, responseKey: 'out' };
const FILES = {
  'terms.pdf': buildPdf(['The terms of the lease.']),
  'form.docx': buildDocx(['A form to fill in.']),
  'prices.xlsx': buildXlsx({ Prices: [['Barley', 4]] }),
  'talk.pptx': buildPptx([['Harvest', 'The barley is in.']]),
  'minutes.doc': buildDoc(['The meeting was short.']),
  'novel.epub': buildEpub(['<p>It was a wet spring.</p>']),
};

const FILE_PATHS = Object.keys(FILES).map((name) => `/${name}`);

async function extract(site: Site, settings: object, on = fleet): Promise<Extracted> {
  const { body } = await on.call('web_page_extractor', { settings: { urls: [site.url], ...QUICK, ...settings } });
  expect(body).toHaveProperty('data');
  return body.data!['out']!;
}

const pathsOf = ({ pages }: Pick<Extracted, 'pages'>): string[] => pages.map(({ url }) => new URL(url).pathname).sort();

/** A page whose files are on another host. */
async function siteWithFiles(): Promise<Site> {
  const routes = Object.entries(FILES).map(([name, bytes]) => [`/${name}`, file(bytes, 'application/octet-stream')]);
  const store = await newSite(Object.fromEntries(routes));
  return newSite({
    '/': links('/page', ...Object.keys(FILES).map((name) => `${store.url}/${name}`)),
    '/page': links(),
  });
}

test('the workflow data comes back with a page for each start URL, in order, under the key', async () => {
  const site = await newSite({ '/slow': delayed(links('/linked')), '/old': redirect('/new'), '/new': links() });
  const data = { input: { site: site.url }, results: { earlier: 1 } };
  const urls = ['${input.site}/slow', `${site.url}/old`, `${site.url}/gone`];
  const { body } = await fleet.call('web_page_extractor', {
    data,
    settings: { urls, ...QUICK, responseKey: 'results.web' },
  });
  const pages = [
    { url: `${site.url}/slow`, outcome: 'ok', title: 'Page /slow', markdown: expect.any(String) },
    { url: `${site.url}/old`, outcome: 'ok', finalUrl: `${site.url}/new` },
    { url: `${site.url}/gone`, outcome: 'http_error' },
  ];
  expect(body).toMatchObject({
    data: { input: data.input, results: { earlier: 1, web: { crawlId: expect.any(String), pages, files: [] } } },
  });
});

test('links are followed on the host to the depth, through the fragments', async () => {
  const other = await newSite({});
  const site = await newSite({
    '/start/': links('/docs/1', '/blog/1', `${other.url}/docs/`, '/docs/a.pdf'),
    '/docs/1': links('/docs/2'),
    '/docs/2': links('/docs/3'),
    '/blog/1': links(),
  });
  const following = { urls: [`${site.url}/start/`], followLinks: true };
  expect(pathsOf(await extract(site, following))).toEqual(['/start/']);
  expect(pathsOf(await extract(site, { ...following, depth: 1 }))).toEqual(['/blog/1', '/docs/1', '/start/']);
  expect(pathsOf(await extract(site, { ...following, depth: 2, urlsContaining: ['/docs/'] }))).toEqual([
    '/docs/1',
    '/docs/2',
    '/start/',
  ]);
  expect(other.requests).toEqual([]);
});

test('linked PDFs are read whatever the depth, host and fragments, and are not stored', async () => {
  const result = await extract(await siteWithFiles(), {
    followLinks: true,
    processLinkedPdfs: true,
    urlsContaining: ['/docs/'],
  });
  expect(result).toMatchObject({
    pages: [{ depth: 0 }, { markdown: 'The terms of the lease.', file: null }],
    files: [],
  });
});

test('linked documents of every type are read, and are not stored', async () => {
  const { pages, files } = await extract(await siteWithFiles(), { followLinks: true, processLinkedDocuments: true });
  const texts = Object.fromEntries(pages.slice(1).map(({ url, markdown }) => [new URL(url).pathname, markdown]));
  expect(texts).toEqual({
    '/terms.pdf': 'The terms of the lease.',
    '/form.docx': 'A form to fill in.',
    '/prices.xlsx': expect.stringContaining('Barley'),
    '/talk.pptx': expect.stringContaining('The barley is in.'),
    '/minutes.doc': 'The meeting was short.',
    '/novel.epub': 'It was a wet spring.',
  });
  expect(files).toEqual([]);
});

test('attached files are stored byte for byte in their folder, with followLinks off', async () => {
  const { pages, files } = await extract(await siteWithFiles(), { downloadAttachedFiles: true, folderName: 'case 17' });
  expect(pathsOf({ pages })).toEqual(['/', ...FILE_PATHS].sort());
  expect(pages.slice(1).map(({ markdown }) => markdown)).toEqual(FILE_PATHS.map(() => null));
  expect(files).toHaveLength(FILE_PATHS.length);
  for (const [name, bytes] of Object.entries(FILES)) {
    expect(files).toContainEqual(expect.objectContaining({ folder: 'case 17', name, sha256: hash('sha256', bytes) }));
    const download = await fetch(`${fleet.server.url}/api/v1/documents/case%2017/${name}`);
    expect(Buffer.from(await download.arrayBuffer()).equals(bytes)).toBe(true);
  }
});

test('the S3 destination puts the originals in the bucket, and is refused without one', async () => {
  const site = await siteWithFiles();
  const settings = {
    followLinks: true,
    processLinkedPdfs: true,
    downloadAttachedFiles: true,
    documentDestination: 's3',
  };
  const refused = await fleet.call('web_page_extractor', { settings: { urls: [site.url], ...QUICK, ...settings } });
  expect(refused.body).toMatchObject({ status: 400, errors: [{ field: 'settings.documentDestination' }] });

  const onS3 = await startFleet((await startS3()).env);
  const result = await extract(site, settings, onS3);
  expect(result.pages.map(({ markdown }) => markdown)).toContain('The terms of the lease.');
  expect(result.files).toHaveLength(FILE_PATHS.length);
  for (const { name, folder, location } of result.files) {
    expect([folder, location]).toEqual([result.crawlId, expect.stringMatching(/^s3:\/\/gleaner\//)]);
    const stored = await onS3.server.engine.store.get(decodeURIComponent(new URL(location).pathname.slice(1)));
    expect(stored!.equals(FILES[name as keyof typeof FILES])).toBe(true);
  }
  expect((await onS3.call(`web_page_extractor/${result.crawlId}`)).body.data!['out']!).toEqual(result);
}, 120_000);

test('a custom speed bounds the rate and the requests that are open', async () => {
  const site = await newSite((request, response) =>
    (request.url === '/robots.txt' ? status(404) : delayed(links(), 300))(request, response),
  );
  await extract(site, { urls: [1, 2, 3, 4, 5, 6].map((n) => `${site.url}/${n}`), rateLimit: 10, concurrency: 2 });
  expect(site.maxOpen).toBe(2);
  expect(site.requests.at(-1)!.arrivedAt - site.requests[1]!.arrivedAt).toBeGreaterThan(450);
});

test.each([
  ['once without retryConfig', null, 'http_error', []],
  ['twice by default', { backoffPeriod: 0 }, 'http_error', [0]],
  ['after fixed delays', { retryType: 'fixed', maxAttempts: 3, backoffPeriod: 200 }, 'ok', [200, 200]],
  ['after growing delays', { maxAttempts: 3, backoffPeriod: 100, backoffMultiplier: 8 }, 'ok', [100, 800]],
])('a failing page is tried %s', async (_how, retryConfig, outcome, delays) => {
  const site = await newSite({ '/': sequence(status(500), status(500), links()) });
  expect((await extract(site, { retryConfig })).pages).toMatchObject([{ outcome, attempts: delays.length + 1 }]);
  expect(asked(site)).toHaveLength(delays.length + 1);
  const times = site.requests.slice(1).map(({ arrivedAt }) => arrivedAt);
  for (const [index, delay] of delays.entries()) expect(times[index + 1]! - times[index]!).toBeGreaterThan(delay / 2);
});

test("past its timeout the step fails with the crawl's id, which still has the pages", async () => {
  const site = await newSite({ '/': links('/silent'), '/silent': silence });
  const settings = { urls: [site.url], ...QUICK, followLinks: true, depth: 1, timeout: 1500 };
  const { body } = await fleet.call('web_page_extractor', { settings });
  expect(body).toMatchObject({ status: 504, detail: expect.stringContaining('settings.timeout') });
  expect((await fleet.call(`/api/v1/crawls/${body.crawlId}/pages`)).body.pages).toMatchObject([
    { outcome: 'ok' },
    { outcome: 'deadline' },
  ]);
});
