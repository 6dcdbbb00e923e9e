import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import {
  Child,
  cleanUp,
  followGuide,
  freePort,
  type Handler,
  html,
  prose,
  redirect,
  sequence,
  serve,
  temporaryFolder,
} from '@gleaner/testing';
import { afterEach, expect, jest, test } from '@jest/globals';
import { filesIn, recordsOf } from './user.ts';

// The guide to the library is followed in packages/library, which packs the package.

jest.setTimeout(180_000);
afterEach(cleanUp);

const page = (title: string, body = '', nav = '') =>
  `<!doctype html><title>${title}</title><nav>${nav}</nav><main><h1>${title}</h1><p>${prose(title)}</p>${body}</main>`;
const read = (...parts: string[]) => readFileSync(join(...parts), 'utf8');

const LOGGING = page(
  'Logging',
  '<h2 id="rotation">Rotation</h2><p>To rotate log files, send the server a hang-up.</p>',
);
async function manual(routes = {}) {
  const site = await serve({
    '/': page('Manual', '<a href="/guide/">Guide</a>'),
    '/guide/': page('Guide', '<a href="/reference/logging">Logging</a>'),
    '/reference/logging': LOGGING,
    ...routes,
  });
  return { site, replace: { 'https://docs.example.com': site.url } };
}

test('every guide is listed', () => {
  const guides = readdirSync('docs/guides').filter((name) => name !== 'README.md');
  expect(guides.filter((name) => !read('docs/guides/README.md').includes(`(${name})`))).toEqual([]);
});

test('a site goes into an index, and is kept current', async () => {
  const { site, replace } = await manual({
    '/reference/logging': sequence(LOGGING, LOGGING.replace('a hang-up', 'SIGUSR1')),
  });
  const { stdout, cwd } = await followGuide('search-index.md', { replace });
  expect(stdout).toContain(`${site.url}/reference/logging#rotation`);
  const [change, ...others] = recordsOf(read(cwd, 'docs/changes.jsonl'));
  expect([change.change, others]).toEqual(['changed', []]);
  expect(recordsOf(read(cwd, 'chunks.jsonl')).map(({ id }) => id)).toEqual(
    expect.arrayContaining(change.chunks.removed),
  );
});

test('a wiki is read by its login form, and by a cookie file', async () => {
  const members =
    (title: string, body = ''): Handler =>
    (request, response) =>
      (request.headers.cookie?.includes('session=s3cret')
        ? html(page(title, body, '<a href="/logout">Log out</a>'))
        : redirect('/login'))(request, response);
  const form =
    '<form method="post"><input name="user"><input type="password" name="pass"><button>Log in</button></form>';
  const site = await serve({
    '/': members('Wiki', '<a href="/handbook">Handbook</a>'),
    '/handbook': members('Handbook'),
    async '/login'(request, response) {
      if (request.method !== 'POST' || (await text(request)) !== 'user=ada&pass=correct+horse')
        return html(form)(request, response);
      response.writeHead(303, { 'set-cookie': 'session=s3cret; Path=/', location: '/' }).end();
    },
  });
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'cookies.txt'), '127.0.0.1\tFALSE\t/\tFALSE\t0\tsession\ts3cret\n');
  await followGuide('wiki.md', { replace: { 'https://wiki.example.com': site.url }, cwd });
  expect(read(cwd, 'wiki/handbook.md')).toContain('# Handbook');
  expect(site.requests.map(({ path }) => path)).not.toContain('/logout');
  expect(filesIn(join(cwd, 'wiki')).filter((file) => /s3cret|horse/.test(read(cwd, 'wiki', file)))).toEqual([]);
});

test('products go into a spreadsheet, and a column is added without a request', async () => {
  const offer =
    '<p class="brand">Harbour</p><p class="price">£32.50</p><button>Add to basket</button><div class="gallery"><img src="/clock.png"></div>';
  const site = await serve({
    '/': page('Shop', '<a href="/products/tide-clock">Tide clock</a>'),
    '/products/tide-clock': page('Tide clock', offer),
  });
  const { cwd } = await followGuide('products.md', { replace: { 'https://shop.example.com': site.url } });
  expect(read(cwd, 'products.csv')).toMatch(/"Tide clock",32\.5,"GBP",.*"Harbour","http.*\/clock\.png"/);
  expect(site.requests.filter(({ path }) => path === '/')).toHaveLength(1);
});

test('the settings for an MCP client start a server that searches the manual', async () => {
  const { cwd } = await followGuide('mcp.md', await manual());
  const { command, args } = JSON.parse(read(cwd, 'mcp.json')).mcpServers.manual;
  const hello = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const messages = [
    { id: 1, method: 'initialize', params: hello },
    { id: 2, method: 'tools/call', params: { name: 'search', arguments: { query: 'rotate log files' } } },
  ];
  const server = new Child(command, args);
  for (const message of messages) server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  await server.waitForOutput(/"id":2/);
  server.stdin.end();
  expect(await server.succeeded()).toContain('/reference/logging#rotation');
});

test('a fleet is rehearsed on one machine', async () => {
  const { replace } = await manual();
  const ports = { 6390: `${await freePort()}`, 3000: `${await freePort()}` };
  const { stdout, cwd } = await followGuide('fleet.md', { replace: { ...ports, ...replace } });
  expect(stdout).toMatch(/^gleaner_workers [12]$/m);
  expect(read(cwd, 'docs/reference/logging.md')).toContain('## Rotation');
});

test('a missing page is explained, and then taken', async () => {
  const { stdout, cwd } = await followGuide('missing-pages.md', await manual());
  expect(stdout).toContain('--scope host');
  expect(read(cwd, 'guide/reference/logging.md')).toContain('## Rotation');
});
