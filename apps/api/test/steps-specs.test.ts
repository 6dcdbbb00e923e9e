import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  asked,
  cleanUp,
  delayed,
  eventually,
  file,
  links,
  newSite,
  redirect,
  sequence,
  status,
  temporaryFolder,
} from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, silence, startFleet } from './steps-fleet.ts';

let fleet: Fleet;
let dataDir: string;
beforeAll(async () => {
  dataDir = temporaryFolder();
  fleet = await startFleet({ GLEANER_DATA_DIR: dataDir });
});
afterAll(cleanUp);

async function outcomeOf(url: string, timeout_seconds: number) {
  const { body } = await fleet.call('web_crawl', { settings: { timeout_seconds }, records: [{ url }] });
  return body.records[0]!.crawl.outcome;
}

test('a record that has used up timeout_seconds is not tried again', async () => {
  const site = await newSite({ '/': silence });
  expect(await outcomeOf(site.url, 1.5)).toBe('timeout');
  expect(asked(site)).toEqual(['/']);
});

test('a host that never answers gets timeout_seconds once', async () => {
  const site = await newSite({ '/robots.txt': silence });
  expect(await outcomeOf(site.url, 1)).toBe('timeout');
  expect(site.requests).toHaveLength(1);
});

test('redirects share timeout_seconds, on one host and across hosts', async () => {
  const other = await newSite({ '/': delayed(links(), 700) });
  const site = await newSite({ '/': delayed(redirect('/b'), 700), '/b': delayed(redirect(other.url), 700) });
  expect(await outcomeOf(site.url, 2)).toBe('timeout');
});

test('a retry is made if it fits in timeout_seconds, and not waited for if it does not', async () => {
  const site = await newSite({ '/': sequence(status(500), links()), '/busy': status(503, { 'retry-after': '20' }) });
  expect(await outcomeOf(site.url, 15)).toBe('ok');
  expect(await outcomeOf(`${site.url}/busy`, 15)).toBe('http_error');
  expect(asked(site)).toEqual(['/', '/', '/busy']);
});

test("the extractor takes the labels of a workflow editor, and gives a fetch the step's whole timeout", async () => {
  const settings = {
    urlMode: 'Static',
    urls: ['https://example.com/'],
    scrapeSpeed: 'Moderate',
    downloadAttachedFiles: true,
    documentDestination: 'Document Plugin',
    folderName: 'case',
    retryConfig: { retryType: 'Fixed' },
    responseKey: 'out',
    timeout: 90_000,
  };
  expect((await fleet.call('web_page_extractor/validate', { settings })).body).toMatchObject({
    crawl: { speed: 'moderate', files: { destination: 'documents' }, retry: { type: 'fixed' }, timeoutMs: 90_000 },
  });
  const onS3 = { settings: { ...settings, documentDestination: 'S3 Protocol' } };
  expect((await fleet.call('web_page_extractor/validate', onS3)).text).toContain('needs the GLEANER_S3_');
});

test('the map lists images and slides apart, and warns of invalid links and of its depth', async () => {
  const site = await newSite({
    '/': links('/a', '/logo', '/talk.pptx', 'http://exa mple.com/', 'http://ann:word@[bad', 'mailto:a@example.com'),
    '/a': links('/deeper', 'http://exa mple.com/'),
    '/logo': file('GIF89a', 'image/gif'),
    '/talk.pptx': file('PK\x03\x04', 'application/vnd.openxmlformats-officedocument.presentationml.presentation'),
  });
  const { body } = await fleet.call('website_mapper', { urlVar: site.url, delayMs: 0, maxDepth: 2 });
  expect(body.out).toEqual({
    urls: [`${site.url}/`, `${site.url}/a`],
    totalPages: 2,
    crawlDepth: 2,
    files: [`${site.url}/logo`, `${site.url}/talk.pptx`],
    inaccessible: [],
    warnings: [
      `${site.url}/: The link "http://exa mple.com/" is not a valid URL, and was skipped.`,
      `${site.url}/: The link "http://[bad" is not a valid URL, and was skipped.`,
      expect.stringContaining('maxDepth (2)'),
    ],
  });
});

const stored = () =>
  readdirSync(dataDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join();

const extractor = (settings: object, data = {}) => ({ data, settings: { responseKey: 'out', ...settings } });
// prettier-ignore
const WITH_LOGINS: [string, (host: string) => object][] = [
  ['website_mapper', (host) => ({ urlVar: `ann:s3cret@${host}`, delayMs: 0 })],
  ['web_crawl', (host) => ({ records: [{ url: `http://ann:s3cret@${host}/` }, { url: `http://ann:a/s3cret@${host}` }] })],
  ['web_crawl', (host) => ({ records: [{ url: `http://ann:s3cret@${host}/`, note: `From http://ann:s3cret@${host} ${'.'.repeat(3000)}` }] })],
  ['web_page_extractor', (host) => extractor({ urls: [`http://\${login.name}:\${login.word}@${host}/`] }, { login: { name: 'ann', word: 's3cret' } })],
  ['web_page_extractor', (host) => extractor({ urls: ['http://${hosts[0]}/'] }, { hosts: [`ann:s3cret@${host}`] })],
  ['web_page_extractor', (host) => extractor({ urlMode: 'dynamic', dynamicLink: 'list' }, { list: [`http://ann:s3cret@${host}/`] })],
];

test.each(WITH_LOGINS)('%s logs in with the password in a URL, and stores it nowhere (%#)', async (step, request) => {
  const site = await newSite({ '/': links() });
  const first = await fleet.call(step, request(new URL(site.url).host));
  expect(first.status).toBe(200);
  expect(site.requests.at(-1)!.headers.authorization).toBe(`Basic ${btoa('ann:s3cret')}`);

  const id = first.location.split('/').at(-1)!;
  await eventually(() => stored().includes(id));
  expect(stored().match(/.{0,80}s3cret/g)).toBeNull();
  const again = await fleet.call(first.location);
  expect([again.status, again.text.includes(`${site.url}/`), again.text.includes('s3cret')]).toEqual([
    200,
    true,
    false,
  ]);
});
