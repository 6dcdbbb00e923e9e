import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  cleanUp,
  delayed,
  eventually,
  flatSite,
  GLEANER_PATH,
  html,
  links,
  prose,
  redirect,
  serve,
  startGleaner,
  temporaryFolder,
  track,
} from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { startFleet } from './fleet.ts';

afterEach(cleanUp);

const ALLOWED = ['--allow-network', '127.0.0.1/32'];
const PARAGRAPHS = Array.from({ length: 60 }, (_, index) => prose(`part ${index}`));
const longPage = html(
  `<title>Long</title><main><h1>Long</h1>${PARAGRAPHS.map((text) => `<p>${text}</p>`).join('')}</main>`,
);

async function connect(args: string[]) {
  const env = { PATH: process.env['PATH']!, GLEANER_DATA_DIR: temporaryFolder(), GLEANER_ALLOW_PUBLIC: 'false' };
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [GLEANER_PATH, 'mcp', ...args], env }),
  );
  track(client, () => client.close());
  const call = async (name: string, input: object) => {
    const { content, isError } = await client.callTool({ name, arguments: { ...input } });
    const texts = (content as { text: string }[]).map(({ text }) => text);
    return { texts, text: texts.join('\n'), isError: Boolean(isError) };
  };
  /** Makes each call that a reply ends with, as a model would. */
  const follow = async (name: string, input: object, maxChars: number): Promise<string[][]> => {
    const { texts } = await call(name, { ...input, maxChars });
    const [, tool, next] = / Call (\w+) with (\{.*\})$/.exec(texts.at(-1)!) ?? [];
    return tool ? [texts.slice(0, -1), ...(await follow(tool, JSON.parse(next!), maxChars))] : [texts];
  };
  return { client, call, follow };
}

const bodyOf = (piece: string): string => piece.slice(piece.indexOf('\n\n') + 2);

test('a long page comes in pieces that fit, and that add up to the whole', async () => {
  const site = await serve({ '/old': redirect('/long'), '/long': longPage });
  const { client, call, follow } = await connect(ALLOWED);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    'scrape',
    'map',
    'crawl',
    'cancel',
    'list',
    'status',
    'search',
    'why',
    'read',
  ]);
  const whole = bodyOf((await call('scrape', { url: `${site.url}/long`, maxChars: 200_000 })).text);
  expect(whole).toContain(PARAGRAPHS.at(-1));
  const pieces = (await follow('scrape', { url: `${site.url}/old` }, 3000)).flat().map(bodyOf);
  expect(pieces.join('')).toBe(whole);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(3000);
  expect(site.requests.filter(({ path }) => path === '/long')).toHaveLength(2);
});

test.each(['its own engine', 'a server'])('a site is mapped, crawled and read through on %s', async (where) => {
  const site = await serve({ ...flatSite(8), '/p0': longPage, '/p1': links('/missing') });
  const { call, follow } = await connect(where === 'a server' ? ['--server', (await startFleet()).url] : ALLOWED);
  expect((await call('map', { url: site.url })).texts[1]!.split('\n')).toHaveLength(8);

  const { texts } = await call('crawl', { url: site.url, speed: 'fast' });
  const { crawlId, ...crawl } = JSON.parse(texts[0]!);
  expect(crawl).toMatchObject({ status: 'completed', outcomes: { ok: 8, http_error: 1 } });
  expect(texts[1]).toContain(`${site.url}/missing | http_error`);

  const replies = await follow('read', { crawlId }, 4000);
  const text = replies.flat().join('\n');
  for (const part of [...PARAGRAPHS, 'Title: Page /p6']) expect(text.split(part)).toHaveLength(2);
  expect(Math.max(...replies.map((reply) => reply.join('').length))).toBeLessThan(4300);
});

test('more calls at once than it works on wait their turn', async () => {
  const site = await serve(flatSite(11));
  const { call } = await connect(ALLOWED);
  const paths = Array.from({ length: 10 }, (_, index) => `/p${index}`);
  const replies = await Promise.all(paths.map((path) => call('scrape', { url: site.url + path })));
  expect(replies.map(({ text }) => /^Title: Page (.*)$/m.exec(text)?.[1])).toEqual(paths);
});

test('a crawl goes on in the background, and can be cancelled', async () => {
  const site = await serve({ '/': links('/slow'), '/slow': delayed(links(), 30_000) });
  const { call } = await connect(ALLOWED);
  const { crawlId } = JSON.parse((await call('crawl', { url: site.url, waitSeconds: 0, speed: 'fast' })).texts[0]!);
  await eventually(async () => (await call('status', { crawlId })).text.includes('Page /'));
  expect((await call('read', { crawlId })).text).toContain('still running');
  expect(JSON.parse((await call('cancel', { crawlId })).text)).toMatchObject({
    status: 'cancelled',
    outcomes: { ok: 1, cancelled: 1 },
  });
});

test('a loopback URL from a model is refused, and wrong input is named', async () => {
  const site = await serve(flatSite(1));
  const { call } = await connect([]);
  for (const tool of ['scrape', 'map', 'crawl']) {
    expect(await call(tool, { url: site.url })).toMatchObject({
      isError: true,
      text: expect.stringContaining('blocked_address'),
    });
  }
  expect(site.requests).toEqual([]);
  expect(await call('scrape', { url: 'ftp://127.0.0.1/' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('invalid_url'),
  });
  expect(await call('crawl', { url: site.url, proxy: site.url })).toMatchObject({
    isError: true,
    text: expect.stringContaining('proxy'),
  });
  expect(await call('read', { crawlId: 'nothing' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('no crawl'),
  });
});

test('stdout holds nothing but protocol, and closing stdin in mid-crawl ends it cleanly', async () => {
  const site = await serve({ '/': links('/slow'), '/slow': delayed(links(), 30_000) });
  const data = temporaryFolder();
  const child = startGleaner(['mcp', ...ALLOWED], { env: { GLEANER_DATA_DIR: data, GLEANER_LOG_LEVEL: 'debug' } });
  const send = (id: number, method: string, params: object): boolean =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
  send(1, 'initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'test', version: '1' },
  });
  child.stdin.write('not JSON\n');
  send(2, 'tools/call', { name: 'crawl', arguments: { url: site.url, speed: 'fast' } });
  await eventually(() => site.requests.some(({ path }) => path === '/slow'));
  send(3, 'tools/list', {});
  child.stdin.end();
  const { code, stdout } = await child.exited;
  expect([
    code,
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).id),
  ]).toEqual([0, [1, 3]]);
  expect(readdirSync(data, { recursive: true, withFileTypes: true }).filter((entry) => entry.isSocket())).toEqual([]);
});

test('scrape gives the product and the fields that were asked for', async () => {
  const site = await serve({ '/': html('<h1>Mug</h1><p class="price">$4.50</p>') });
  const { call } = await connect(ALLOWED);
  const { text } = await call('scrape', { url: site.url, extras: ['product'], fields: { shown: '.price' } });
  expect(text).toContain('product: {"name":"Mug","price":4.5,');
  expect(text).toContain('fields: {"shown":"$4.50"}');
});

test('scrape gives what a plug-in has taken from the page', async () => {
  const site = await serve({ '/': html('<h1>Mug</h1><p class="price">$4.50</p>') });
  const plugin = fileURLToPath(new URL('../../../../examples/plugins/prices.mjs', import.meta.url));
  const { call } = await connect([...ALLOWED, '--plugin', plugin]);
  expect((await call('scrape', { url: site.url })).text).toContain('data: {"prices":{"price":"$4.50"}}');
});

test('a crawl that kept its responses is read again with other options, and the site is asked nothing', async () => {
  const site = await serve(flatSite(3));
  const { call } = await connect(ALLOWED);
  const { texts } = await call('crawl', { url: site.url, speed: 'fast', keepResponses: true });
  const { crawlId: from } = JSON.parse(texts[0]!);
  const requests = site.requests.length;

  const again = await call('crawl', { url: site.url, from });
  expect(JSON.parse(again.texts[0]!)).toMatchObject({ status: 'completed', outcomes: { ok: 3 } });
  const page = await call('scrape', { url: `${site.url}/p1`, from, fields: { heading: 'h1' } });
  expect(page.text).toContain('fields: {"heading":"Page /p1"}');
  expect(site.requests).toHaveLength(requests);
});
