import { GleanerClient } from '@gleaner/client';
import { waitForEnd } from '@gleaner/results';
import { cleanUp, eventually, GLEANER_PATH, html, links, prose, serve, status, track } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { FAST, filesIn, recordsOf, User } from '../user.ts';
import { startFleet } from './fleet.ts';

afterEach(cleanUp);

const page = (animal) =>
  html(`<title>Zoo</title><main><h1>Zoo</h1><p>${prose(`the keepers ${animal.length}`)}</p>
    <h2 id="care">Care</h2><p>Every ${animal} is fed at noon, and brushed before the gates close.</p></main>`);

async function zoo() {
  const pages = { '/': links('/a', '/b'), '/a': page('llama'), '/b': status(404) };
  const site = await serve((request, response) => (pages[request.url] ?? status(404))(request, response));
  return { url: site.url, pages };
}

async function connect(transport) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  track(client, () => client.close());
  return async (name, input) => {
    const { content, isError = false } = await client.callTool({ name, arguments: input });
    return { text: content.map(({ text }) => text).join('\n'), isError };
  };
}

test('a folder is searched by the command and by a model, without Redis, and after each sync', async () => {
  const [site, user] = [await zoo(), new User()];
  await user.run('crawl', site.url, '--out', 'zoo', ...FAST);
  const offline = new User(undefined, { GLEANER_REDIS_URL: 'redis://127.0.0.1:1', PATH: '' });
  const folder = user.path('zoo');

  expect(recordsOf((await offline.run('search', folder, 'When', 'are llamas fed?', '--json')).stdout)).toMatchObject([
    {
      url: `${site.url}/a#care`,
      title: 'Zoo',
      headings: ['Zoo', 'Care'],
      snippet: expect.stringMatching(/^Every llama/),
    },
  ]);
  expect((await offline.run('search', folder, 'llama')).stdout).toMatch(/\/a#care\n {2}Zoo > Care\n {2}Every llama/);
  expect(await offline.run('search', folder)).toMatchObject({ code: 2, stderr: expect.stringContaining('WORDS') });
  expect(await offline.run('search', 'nowhere', 'x')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('nowhere'),
  });

  const args = [GLEANER_PATH, 'mcp', folder];
  const call = await connect(new StdioClientTransport({ command: process.execPath, args, env: offline.env }));
  expect(JSON.parse((await call('list', {})).text)).toMatchObject({ crawlId: folder });
  expect((await call('status', { crawlId: folder })).text).toContain(`${site.url}/a | Zoo`);
  expect((await call('read', { crawlId: folder })).text).toMatch(/Every llama.*That is all/s);
  const [, next] = /Call read with (.*)$/.exec((await call('search', { query: 'llama' })).text);
  expect((await call('read', JSON.parse(next))).text).toMatch(/\n\n## Care\n\nEvery llama/);
  expect((await call('read', JSON.parse(next))).text).not.toContain('keepers');

  site.pages['/a'] = page('alpaca');
  await user.run('crawl', site.url, '--out', 'zoo', ...FAST);
  expect((await call('search', { query: 'alpaca' })).text).toContain('/a#care');
  expect(await offline.run('search', folder, 'llama')).toMatchObject({ code: 0, stdout: '' });
});

test("a server's crawl is searched after a retry and a sync, and its index goes with it", async () => {
  const [site, fleet] = [await zoo(), await startFleet()];
  const client = new GleanerClient({ url: fleet.url });
  const request = { urls: [site.url], speed: { rate: 1000, concurrency: 4 } };
  const found = async (id, words) => (await client.search(id, words)).hits.map(({ url }) => url.slice(site.url.length));
  const indexes = () => filesIn(fleet.env.GLEANER_DATA_DIR).filter((path) => path.endsWith('.index'));

  const { id } = await waitForEnd(client, (await client.submit(request)).id);
  expect(indexes()).toEqual([]);
  expect(await found(id, 'llama guanaco')).toEqual(['/a#care']);
  site.pages['/b'] = page('guanaco');
  await waitForEnd(client, (await client.retry(id)).id);
  expect(await found(id, 'guanaco')).toEqual(['/b#care']);
  expect(indexes()).toHaveLength(1);
  const { stdout } = await new User().run('search', id, 'fed', '--hits', '1', '--json', '--server', fleet.url);
  expect(recordsOf(stdout)).toHaveLength(1);

  site.pages['/a'] = page('alpaca');
  const sync = await waitForEnd(client, (await client.submit({ ...request, baseline: id })).id);
  expect(await found(sync.id, 'llama guanaco')).toEqual(['/b#care']);

  for (const query of ['', '?q=%20', '?q=a&limit=101']) {
    expect((await fleet.call(`/api/v1/crawls/${id}/search${query}`)).status).toBe(400);
  }
  for (const each of [sync.id, id]) await client.delete(each);
  expect(indexes()).toEqual([]);
  await expect(client.search(id, 'llama')).rejects.toMatchObject({ code: 'not_found' });
});

test('a crawl is searched while it runs, and by its id once the server has stopped', async () => {
  const [site, fleet] = [await zoo(), await startFleet()];
  const client = new GleanerClient({ url: fleet.url });
  const held = new Promise((resolve) => (site.pages['/b'] = (...call) => resolve(call)));
  const { id } = await client.submit({ urls: [site.url], speed: { rate: 1000, concurrency: 4 } });
  await eventually(async () => expect((await client.search(id, 'llama guanaco')).hits).toHaveLength(1));
  expect((await client.get(id)).status).toBe('running');

  page('guanaco')(...(await held));
  await waitForEnd(client, id);
  await fleet.processes[0].stop();
  const { stdout } = await new User(undefined, fleet.env).run('search', id, 'llama guanaco', '--json');
  expect(recordsOf(stdout)).toHaveLength(2);
  const args = [GLEANER_PATH, 'mcp', id];
  const call = await connect(new StdioClientTransport({ command: process.execPath, args, env: fleet.env }));
  expect((await call('search', { query: 'guanaco' })).text).toContain('/b#care');
});

test("MCP over HTTP needs a key, crawls and searches, and opens none of the server's folders", async () => {
  const key = 'a key that is long enough';
  const [site, user, fleet] = [await zoo(), new User(), await startFleet(['serve'], { GLEANER_API_KEYS: key })];
  const url = new URL('/mcp', fleet.url);
  await expect(connect(new StreamableHTTPClientTransport(url))).rejects.toMatchObject({ code: 401 });
  expect((await fleet.call('/mcp')).status).toBe(405);

  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  const call = await connect(new StreamableHTTPClientTransport(url, { requestInit }));
  await call('crawl', { url: site.url, speed: 'fast' });
  const { crawlId } = JSON.parse((await call('list', {})).text);
  const [, next] = /Call read with (.*)$/.exec((await call('search', { crawlId, query: 'llama' })).text);
  expect((await call('read', JSON.parse(next))).text).toMatch(/\n\n## Care\n\nEvery llama/);

  await user.run('crawl', site.url, '--out', 'zoo', ...FAST);
  for (const [tool, input] of [['search', { query: 'llama' }], ['read'], ['status']]) {
    const refusal = { isError: true, text: expect.stringMatching(/^There is no crawl/) };
    expect(await call(tool, { crawlId: user.path('zoo'), ...input })).toEqual(refusal);
  }
});
