import { cleanUp, eventually, startRedis } from '@gleaner/testing';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { idleUrls, listenTo, send } from './requests.ts';
import { startServer, type TestServer } from './server.ts';

let server: TestServer;
let crawls: string;
beforeAll(async () => {
  server = await startServer((await startRedis()).url);
  crawls = `${server.url}/api/v1/crawls`;
});
afterAll(cleanUp);

async function start(count: number): Promise<string> {
  return server.url + (await send(crawls, { body: { urls: idleUrls(count), depth: 0 } })).headers.location;
}

async function ended(count: number): Promise<string> {
  const crawl = await start(count);
  await send(`${crawl}/cancel`, { method: 'POST' });
  await eventually(async () => (await send(crawl)).json.counts.pending === 0);
  return crawl;
}

test('a crawl is accepted with 202, can be read at its Location, and heads the list', async () => {
  const { status, headers, json } = await send(crawls, { body: { urls: idleUrls(2) } });
  expect(status).toBe(202);
  expect(json).toMatchObject({ counts: { total: 2, done: 0, pending: 2 }, options: { depth: 20, sitemaps: true } });
  expect((await send(server.url + headers.location)).json.id).toBe(json.id);
  expect((await send(`${crawls}?limit=1`)).json.crawls).toMatchObject([{ id: json.id }]);
  expect((await send(`${crawls}/${json.id}/activity`)).json.lanes[0]).toMatchObject({ origin: 'http://127.0.0.1:9' });
});

test.each(['hunter2', 'hun/ter2', 'hun/t@r2', 'hun#ter2'])(
  'a URL that is not valid never shows its password %s',
  async (password) => {
    const { headers, json } = await send(crawls, { body: { urls: [`http://ann:${password}@127.0.0.1:99999/a`] } });
    const { pages } = (await send(`${server.url}${headers.location}/pages`)).json;
    expect(json.urls).toEqual(['http://127.0.0.1:99999/a']);
    expect(pages).toMatchObject([{ url: 'http://127.0.0.1:99999/a', outcome: 'invalid_url' }]);
  },
);

test('an Idempotency-Key gives the same crawl again, and a conflict for another request', async () => {
  const submit = (count: number) =>
    send(crawls, { body: { urls: idleUrls(count) }, headers: { 'idempotency-key': 'k' } });
  const [first, second] = await Promise.all([submit(1), submit(1)]);
  expect([first.status, second.status]).toEqual([202, 202]);
  expect(second.json.id).toBe(first.json.id);
  expect((await submit(2)).status).toBe(409);
});

test('following the cursor gives each page once and then stops', async () => {
  const crawl = await ended(250);
  const urls: string[] = [];
  for (let batch = { cursor: '', hasMore: true, pages: [] as { url: string }[] }; batch.hasMore;) {
    batch = (await send(`${crawl}/pages?cursor=${batch.cursor}&limit=&outcome=`)).json;
    urls.push(...batch.pages.map(({ url }) => url));
  }
  expect(urls.sort()).toEqual(idleUrls(250).sort());
  expect((await send(`${crawl}/pages?outcome=ok`)).json.pages).toEqual([]);
  const one = await send(`${crawl}/pages?brief&settled=true&url=${encodeURIComponent(urls[7]!)}`);
  expect(one.json.pages).toMatchObject([{ url: urls[7], outcome: 'cancelled' }]);
  expect((await send(`${crawl}/changes`)).json).toMatchObject({ changes: [], hasMore: false });
});

test.each([
  ['no body', {}],
  ['an empty body of the JSON type', { headers: { 'content-type': 'application/json' } }],
  ['the empty form of curl -d ""', { body: '', headers: { 'content-type': 'application/x-www-form-urlencoded' } }],
  ['an empty object', { body: '{}', headers: { 'content-length': '2' } }],
])('a crawl is paused, resumed, cancelled, retried and deleted with %s', async (_name, sent) => {
  const crawl = await start(1);
  const act = async (action: string) => (await send(`${crawl}/${action}`, { ...sent, method: 'POST' })).json.status;
  expect(await act('pause')).toBe('paused');
  expect(await act('resume')).toMatch(/queued|running/);
  expect(await act('cancel')).toBe('cancelled');
  expect(await act('pause')).toBe(409);
  expect(await act('retry')).toMatch(/queued|running/);
  expect((await send(crawl, { ...sent, method: 'DELETE' })).status).toBe(204);
  expect((await send(crawl)).status).toBe(404);
});

test('a request with 100,000 long URLs is accepted', async () => {
  const urls = idleUrls(100_000).map((url) => url.padEnd(200, 'x'));
  const { status, json } = await send(crawls, { body: { urls } });
  expect([status, json.counts.total]).toEqual([202, 100_000]);
});

test('events give the progress, then each page, then the end', async () => {
  const crawl = await start(3);
  const stream = await listenTo(`${crawl}/events`);
  expect(stream.response.headers.get('content-type')).toContain('text/event-stream');
  await eventually(() => stream.events.length > 0);
  await send(`${crawl}/cancel`, { method: 'POST' });
  const events = await stream.ended;
  expect(events.map(({ event }) => event)).toEqual(['progress', 'page', 'page', 'page', 'progress', 'end']);
  expect(JSON.parse(events.at(-1)!.data)).toMatchObject({ status: 'cancelled', outcomes: { cancelled: 3 } });
});

test('a stream resumes after any event with nothing lost or doubled, and its ids are cursors', async () => {
  const crawl = await ended(230);
  const pagesOf = async (query: string, headers = {}) =>
    (await (await listenTo(`${crawl}/events${query}`, headers)).ended).filter(({ event }) => event === 'page');
  const all = await pagesOf('');
  expect(all).toHaveLength(230);
  for (const index of [0, 57, 99, 100, 229]) {
    expect(await pagesOf('?cursor=0', { 'last-event-id': all[index]!.id })).toEqual(all.slice(index + 1));
  }
  expect((await send(`${crawl}/pages?limit=1&cursor=${all[9]!.id}`)).json.pages).toEqual([JSON.parse(all[10]!.data)]);
  expect(await pagesOf('?pages=false')).toEqual([]);
  expect((await send(`${crawl}/events`, { headers: { 'last-event-id': 'x' } })).status).toBe(400);
});

test('a stream says so when its crawl is deleted', async () => {
  const crawl = await start(1);
  const stream = await listenTo(`${crawl}/events`);
  await send(crawl, { method: 'DELETE' });
  const last = (await stream.ended).at(-1)!;
  expect([last.event, JSON.parse(last.data).status]).toEqual(['problem', 404]);
});

test('an export is a download in the format asked for', async () => {
  const crawl = await ended(3);
  const lines = await send(`${crawl}/export`);
  expect(
    lines.text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).url as string)
      .sort(),
  ).toEqual(idleUrls(3));
  const csv = await send(`${crawl}/export?format=csv`);
  expect(csv.headers['content-type']).toContain('text/csv');
  expect(csv.headers['content-disposition']).toMatch(/^attachment; filename="127\.0\.0\.1-\d{4}-\d\d-\d\d\.csv"$/);
  expect((await send(`${crawl}/export?format=zip`)).text).toMatch(/^PK/);
  expect(await send(`${await start(1)}/export`)).toMatchObject({ status: 200, text: '' });
  expect((await send(`${crawl}/export?format=xls`)).json.detail).toMatch(/format: .*jsonl.*sitemap\.xml/);
  expect((await send(`${crawls}/none/export`)).status).toBe(404);
});

test('an export that fails part-way does not arrive as a whole file', async () => {
  const crawl = await ended(1500);
  const { crawls: service } = server.engine;
  const pages = service.pages.bind(service);
  const spy = jest.spyOn(service, 'pages').mockImplementation(async (id, query) => {
    if (query?.cursor) await service.delete(id);
    return pages(id, query);
  });
  await expect(send(`${crawl}/export`)).rejects.toMatchObject({ code: 'ECONNRESET' });
  spy.mockRestore();
});

test('pages are filtered by the outcome that they lack, and by words, a few at a time', async () => {
  const urls = ['no URL', ...['caf%C3%A9/a', 'tea', 'caf%C3%A9/b'].map((path) => `http://127.0.0.1:9/${path}`)];
  const crawl = server.url + (await send(crawls, { body: { urls, depth: 0 } })).headers.location;
  await send(`${crawl}/cancel`, { method: 'POST' });
  expect((await send(`${crawl}/pages?except=cancelled`)).json.pages).toMatchObject([{ outcome: 'invalid_url' }]);

  const search = `${crawl}/pages?q=${encodeURIComponent('127 CAFÉ')}&limit=1`;
  const first = (await send(search)).json;
  const second = (await send(`${search}&cursor=${first.cursor}`)).json;
  expect([first.hasMore, second.hasMore]).toEqual([true, false]);
  expect(new Set([...first.pages, ...second.pages].map(({ url }) => url))).toEqual(new Set([urls[1], urls[3]]));
});
