import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, gunzipSync, gzipSync } from 'node:zlib';
import type { PageRecord } from '@gleaner/schema';
import {
  buildPdf,
  Child,
  cleanUp,
  file,
  GLEANER_PATH,
  type Handler,
  links,
  pdfLines,
  prose,
  redirect,
  serve,
} from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { startFleet } from './integrations/fleet.ts';
import { FAST, recordsOf, User } from './user.ts';

afterEach(cleanUp);

const page = (title: string) =>
  `<title>${title}</title><link rel="stylesheet" href="/site.css"><main><h1>${title}</h1><p>${prose(title)} <a href="/">Home</a></p><img src="/photo.png"><img src="/gone.png"></main>`;
const chunked: Handler = (_request, response) => {
  response.setHeader('content-type', 'text/html; charset=windows-1252');
  for (const part of page('Café').match(/.{1,50}/g)!) response.write(Buffer.from(part, 'latin1'));
  response.end();
};
const PAGES = {
  '/docs/plain': page('Plain'),
  '/chunked': chunked,
  '/gzip': file(gzipSync(page('Gzip')), 'text/html', { 'content-encoding': 'gzip', 'set-cookie': 'id=1' }),
  '/brotli': file(brotliCompressSync(page('Brotli')), 'text/html', { 'content-encoding': 'br' }),
  '/long.pdf': file(
    Buffer.concat([buildPdf([pdfLines([prose('pdf', 1)])]), Buffer.alloc(2_000_000, ' ')]),
    'application/pdf',
  ),
  '/moved': redirect('/docs/plain', 301),
};
const ROUTES = {
  ...PAGES,
  '/': links(...Object.keys(PAGES), '/missing'),
  '/site.css': file('main { margin: 0 }', 'text/css'),
  '/photo.png': file(randomBytes(500), 'image/png'),
};

const gist = (records: PageRecord[]) =>
  new Set(
    records.map(({ url, outcome, status, title, markdown, redirectsTo }) =>
      JSON.stringify({ url, outcome, status, title, markdown, redirectsTo }),
    ),
  );

test("extract reads wget's archive as a crawl reads the site, and says where a damaged one ends", async () => {
  const [user, site] = [new User(), await serve(ROUTES)];
  const flags = ['--no-config', '--no-proxy', '-q', '-r', '-p', '--delete-after', '--warc-file=site', site.url];
  await new Child('wget', flags, { cwd: user.cwd }).exited;
  const crawled = gist(recordsOf((await user.run('crawl', site.url, '--json', ...FAST)).stdout));
  const archive = readFileSync(user.path('site.warc.gz'));
  writeFileSync(user.path('unnamed'), gunzipSync(archive));
  for (const run of [
    user.run('extract', 'site.warc.gz', '--json'),
    user.run('extract', 'unnamed', '--json'),
    user.pipe(archive, 'extract', '-', '--json'),
  ]) {
    const { code, stdout } = await run;
    expect([code, gist(recordsOf(stdout))]).toEqual([0, crawled]);
  }

  writeFileSync(user.path('cut.warc'), gunzipSync(archive).subarray(0, 1_000_000));
  const cut = await user.run('extract', 'cut.warc', '--out', 'pages');
  expect(cut).toMatchObject({ code: 1, stderr: expect.stringContaining(`damaged after ${site.url}/brotli`) });
  expect(user.files('pages')).toContain(`127.0.0.1-${site.port}/docs/plain.md`);
});

test('a command keeps its responses, reads them again, and exports them as WARC', async () => {
  const [user, site] = [new User(), await serve(ROUTES)];
  const first = await user.run('crawl', site.url, '--json', '--keep-responses', ...FAST);
  const id = /kept as (\w+)/.exec(first.stderr)![1];
  site.requests.length = 0;
  expect(new Set(recordsOf((await user.run('crawl', '--from', id, '--json')).stdout))).toEqual(
    new Set(recordsOf(first.stdout)),
  );

  writeFileSync(
    user.path('loud.mjs'),
    "export default { name: 'loud', version: '1', page: ({ record }) => record.title.toUpperCase() }",
  );
  const scraped = await user.run('scrape', `${site.url}/gzip`, '--from', id, '--json', '--plugin', 'loud.mjs');
  expect(recordsOf(scraped.stdout)).toMatchObject([{ data: { loud: 'GZIP' } }]);
  expect(site.requests).toEqual([]);

  const script = `"${process.execPath}" "$0" export ${id} --format warc > own.warc.gz`;
  await new Child('sh', ['-c', script, GLEANER_PATH], user).succeeded();
  expect(gist(recordsOf((await user.run('extract', 'own.warc.gz', '--json')).stdout))).toEqual(
    gist(recordsOf(first.stdout)),
  );
});

test('the API takes from without urls, and serves WARC 1.1', async () => {
  const [fleet, site] = await Promise.all([startFleet(), serve(ROUTES)]);
  const finish = async (request: object) => {
    const { id } = (await fleet.call('/api/v1/crawls', request)).json;
    await (await fetch(`${fleet.url}/api/v1/crawls/${id}/events`)).text();
    return (await fleet.call(`/api/v1/crawls/${id}`)).json;
  };
  const first = await finish({ urls: [site.url], speed: { rate: 1000 }, exclude: ['pdf'], keepResponses: true });
  const second = await finish({ from: first.id });
  expect(second).toMatchObject({ outcomes: first.outcomes, options: { exclude: ['pdf'], keepResponses: false } });
  expect((await fleet.call('/api/v1/crawls', {})).json.errors).toMatchObject([{ field: 'urls' }]);
  expect((await fleet.call(`/api/v1/crawls/${second.id}/export?format=warc`)).status).toBe(409);

  const reply = await fetch(`${fleet.url}/api/v1/crawls/${first.id}/export?format=warc`);
  const warc = gunzipSync(await reply.arrayBuffer()).toString('latin1');
  expect(warc).toMatch(/^WARC\/1\.1\r\n[^]*WARC-Type: warcinfo/);
  expect(warc).toContain(`WARC-Target-URI: ${site.url}/gzip\r\n`);
  expect(warc).toContain('<h1>Brotli</h1>');
  expect(warc).not.toMatch(/^(set-cookie|content-encoding|transfer-encoding):/im);
});
