import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import {
  buildPdf,
  cleanUp,
  eventually,
  file,
  flatSite,
  links,
  pdfLines,
  prose,
  redirect,
  runGleaner,
  serve,
  temporaryFolder,
} from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { startFleet } from './fleet.ts';

afterEach(cleanUp);

const example = (name: string) => fileURLToPath(new URL(`../../../examples/plugins/${name}.mjs`, import.meta.url));
const product = (price: string) =>
  `<title>Buoy</title><main><h1>Buoy</h1><p>${prose('buoy')}</p></main><nav><b class="price">${price}</b><a href="/print/a">Print</a><a href="/old">Old</a></nav>`;
const recordsOf = ({ stdout }: { stdout: string }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function plugin(members: string) {
  const path = join(temporaryFolder(), 'plugin.mjs');
  writeFileSync(path, `export default { name: 'probe', ${members} };`);
  return path;
}
const fleetWith = (path: string, more = {}) => startFleet({ env: { GLEANER_PLUGINS: path }, ...more });

test('the same plug-in works on two workers, in the command and on files', async () => {
  const site = await serve({ '/': product('12'), '/old': redirect('/print/b') });
  const fleet = await fleetWith(example('prices'), { workers: 2 });
  const crawl = await fleet.crawl({ urls: [site.url] });
  expect(crawl.by('data')).toEqual({ '/': { prices: { price: '12' } }, '/old': undefined });
  expect(crawl).toMatchObject({ plugins: ['prices@1'], leftOut: { plugin: 2 } });

  const crawled = await runGleaner(['crawl', site.url, '--json', '--rate', '100', '--plugin', example('prices')]);
  const extracted = await runGleaner(['extract', '-', '--json', '--plugin', example('prices')], {
    input: product('12'),
  });
  for (const exit of [crawled, extracted]) expect(recordsOf(exit)[0].data).toEqual({ prices: { price: '12' } });
  expect(site.requests.filter(({ path }) => path.startsWith('/print/'))).toEqual([]);
});

test("every request has the hook's headers, and robots.txt and the guard still hold", async () => {
  const site = await serve({
    '/robots.txt': file('User-agent: *\nDisallow: /no', 'text/plain'),
    '/': links('/no', '/old'),
    '/old': redirect('/new'),
    '/new': links(),
  });
  const path = plugin(
    `link: () => true, request: async ({ url }) => ({ headers: { 'X-Signature': new URL(url).pathname } })`,
  );
  const { by } = await (await fleetWith(path)).crawl({ urls: [site.url], sitemaps: true });
  expect(by('outcome')).toEqual({ '/': 'ok', '/no': 'robots_denied', '/old': 'redirect', '/new': 'ok' });
  for (const { path, headers } of site.requests) expect(headers['x-signature']).toBe(path);

  const env = { GLEANER_PLUGINS: path, GLEANER_ALLOW_NETWORKS: '' };
  expect((await (await startFleet({ env })).crawl({ urls: [site.url] })).outcomes).toEqual({ blocked_address: 1 });
});

test.each([
  ['page', 'throws', 'throw new Error("no price")', 'no price'],
  ['page', 'never ends', 'return new Promise(() => {})', 'timeoutMs'],
  ['page', 'loops', 'for (;;);', 'timeoutMs'],
  ['page', 'exits', 'process.exit(1)', 'exited'],
  ['request', 'sets the host', 'return { headers: { host: "other.test" } }', 'host'],
  ['link', 'throws', 'throw new Error("no opinion")', 'no opinion'],
])('a %s hook that %s fails its page, and nothing else', async (hook, _how, body, cause) => {
  const site = await serve({
    '/': links('/a', '/bad', '/b'),
    '/a': links(),
    '/b': links(),
    '/bad': links('/behind'),
    '/behind': links(),
  });
  const fleet = await fleetWith(plugin(`timeoutMs: 3000, ${hook}({ url }) { if (url.endsWith('/bad')) { ${body} } }`));
  const { by, pages } = await fleet.crawl({ urls: [site.url] });
  expect(by('outcome')).toEqual({
    '/': 'ok',
    '/a': 'ok',
    '/b': 'ok',
    '/bad': 'plugin_error',
    ...(hook === 'page' && { '/behind': 'ok' }),
  });
  expect(pages['/bad']!.reason).toMatch(new RegExp(`"probe" failed in its ${hook} hook.*${cause}`));
});

test('workers whose plug-ins differ do not share a crawl', async () => {
  const site = await serve(flatSite(60));
  const versioned = (version: number) => plugin(`version: ${version}, page: () => ${version}`);
  const fleet = await fleetWith(versioned(1));
  const env = { GLEANER_DATA_DIR: fleet.settings.dataDir };
  await startFleet({ redisUrl: fleet.url, env: { ...env, GLEANER_PLUGINS: versioned(2) } });
  await startFleet({ redisUrl: fleet.url, env });
  const { records, plugins } = await fleet.crawl({ urls: [site.url], speed: { rate: 50, concurrency: 8 } });
  const version = plugins[0] && Number(plugins[0].at(-1));
  expect(records.map(({ data }) => data?.['probe'])).toEqual(Array(60).fill(version));

  const { id } = await fleet.crawls.submit({ urls: [site.url] }, { plugins: 'probe@3' });
  await eventually(async () => expect((await fleet.crawls.activity(id)).lanes[0]?.waitingFor).toBe('plugins'));
});

test('a recrawl reuses what the same version gave, and reads afresh for a new one', async () => {
  const site = await serve({ '/': file(product('12'), 'text/html', { etag: '"a"' }) });
  const [cwd, env] = [temporaryFolder(), { GLEANER_DATA_DIR: temporaryFolder() }];
  const crawl = async (version: number, gives: string) => {
    const path = plugin(`version: ${version}, page: () => '${gives}'`);
    await runGleaner(['crawl', site.url, '--depth', '0', '--rate', '100', '-o', 'out', '--plugin', path], { cwd, env });
    const { data, change } = JSON.parse(readFileSync(join(cwd, 'out/pages.jsonl'), 'utf8'));
    return [data.probe, change];
  };
  await crawl(1, 'first');
  expect(await crawl(1, 'second')).toEqual(['first', 'unchanged']);
  expect(await crawl(2, 'third')).toEqual(['third', 'changed']);
});

test.each([
  ['export default { name: "a", pages() {} }', 'pages'],
  ['export const name = "a"', 'default export'],
  ['export default {', 'Unexpected end'],
])('a module that is no plug-in stops the command with the cause: %s', async (source, cause) => {
  const path = join(temporaryFolder(), 'bad.mjs');
  writeFileSync(path, source);
  const { code, stderr } = await runGleaner(['scrape', 'http://127.0.0.1:1/', '--plugin', path]);
  expect(code).toBe(1);
  expect(stderr).toMatch(new RegExp(`bad.mjs cannot be loaded.*${cause}`));
});

test('the example for OCR reads a scanned PDF and an image', async () => {
  const folder = temporaryFolder();
  const inFolder = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: folder, stdio: 'pipe' });
  writeFileSync(join(folder, 'text.pdf'), buildPdf([pdfLines(['The harbour dues are paid every quarter.'])]));
  inFolder('pdftoppm', '-png', '-r', '150', '-singlefile', 'text.pdf', 'scan');
  inFolder('pdftocairo', '-tiff', '-r', '150', '-singlefile', 'text.pdf', 'scan');
  inFolder('tiff2pdf', '-z', '-o', 'scan.pdf', 'scan.tif');
  const served = (name: string, type: string) => file(readFileSync(join(folder, name)), type);
  const site = await serve({
    '/': links('/scan.pdf', '/scan.png'),
    '/scan.pdf': served('scan.pdf', 'application/pdf'),
    '/scan.png': served('scan.png', 'image/png'),
  });
  expect((await (await startFleet()).crawl({ urls: [site.url] })).outcomes.ok).toBe(1);
  // Both show the same text, so one would be folded.
  const { pages } = await (await fleetWith(example('ocr'))).crawl({ urls: [site.url], chunks: {}, everything: true });
  for (const path of ['/scan.pdf', '/scan.png'])
    expect(pages[path]!.chunks![0]!.markdown).toContain('harbour dues are paid');
});

test('the example for document systems posts each stored original', async () => {
  const pdf = buildPdf([pdfLines(['Harbour dues'])]);
  const posts: Buffer[] = [];
  const receiver = await serve({
    '/files': async (request, response) => response.end(void posts.push(await buffer(request))),
  });
  const site = await serve({ '/': links('/dues.pdf'), '/dues.pdf': file(pdf, 'application/pdf') });
  const args = [
    'crawl',
    site.url,
    '--json',
    '--rate',
    '100',
    '--keep-files',
    'harbour',
    '--plugin',
    example('post-files'),
  ];
  expect((await runGleaner(args, { env: { FILES_ENDPOINT: `${receiver.url}/files` } })).code).toBe(0);
  expect(posts).toHaveLength(1);
  expect(posts[0]!.includes(Buffer.from(pdf)) && posts[0]!.includes('filename="dues.pdf"')).toBe(true);
});
