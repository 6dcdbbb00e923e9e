import { get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { waitForEnd } from '@gleaner/results';
import {
  type Child,
  cleanUp,
  eventually,
  file,
  fleetVariables,
  prose,
  serve,
  startGleaner,
  startRedis,
  status,
} from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startServer, type TestServer } from './server.ts';

const PAGES = 30;
let server: TestServer;
let worker: Child;
let id: string;
let largestBatch = 0;

beforeAll(async () => {
  const [{ url }, env] = [await startRedis(), fleetVariables()];
  server = await startServer(url, env);
  const { crawls } = server.engine;
  worker = startGleaner(['worker'], { env: { ...env, GLEANER_REDIS_URL: url } });
  const site = await serve(file(prose('long').repeat(2000).slice(0, 100_000), 'text/plain'));
  site.routes['/robots.txt'] = status(404);
  const urls = Array.from({ length: PAGES }, (_, page) => `${site.url}/${page}`);
  ({ id } = await crawls.submit({ urls, follow: false, everything: true, speed: { rate: 1000, concurrency: 16 } }));
  await waitForEnd(crawls, id);

  const placedPages = crawls.placedPages.bind(crawls);
  crawls.placedPages = async (...args) => {
    const batch = await placedPages(...args);
    largestBatch = Math.max(largestBatch, JSON.stringify(batch).length);
    return batch;
  };
});
afterAll(cleanUp);

const open = (path: string) =>
  new Promise<IncomingMessage>((resolve) => get(server.url + path.replace('ID', id), resolve));
const read = async (path: string) => JSON.parse(await text(await open(path)));

test.each([
  ['/api/v1/crawls/ID/export?format=jsonl', /"markdown":/g],
  ['/api/v1/crawls/ID/export?format=csv', /,"ok",/g],
  ['/api/v1/crawls/ID/export?format=llms.txt', /^- \[/gm],
  ['/api/v1/crawls/ID/pages', /"markdown":/g],
  ['/api/v1/crawls/ID/events', /^event: page$/gm],
  ['/v2/crawl/ID', /"markdown":/g],
])(
  '%s holds little at a time, and is whole for a reader that stalled and for one that passed it',
  async (path, record) => {
    largestBatch = 0;
    const stalled = await open(path);
    expect((await text(await open(path))).match(record)).toHaveLength(PAGES);
    expect((await text(stalled)).match(record)).toHaveLength(PAGES);
    expect(largestBatch).toBeLessThan(500_000);
  },
);

test('a list that is read in parts keeps its limit, and says where to read on', async () => {
  const first = await read('/api/v1/crawls/ID/pages?limit=20');
  expect([first.pages.length, first.hasMore]).toEqual([20, true]);
  const rest = await read(`/api/v1/crawls/ID/pages?cursor=${first.cursor}`);
  expect([rest.pages.length, rest.hasMore]).toEqual([10, false]);

  const { data, next } = await read('/v2/crawl/ID?skip=2&limit=20');
  expect(data).toHaveLength(20);
  expect(next).toMatch(/skip=22&limit=20&/);
  expect((await read(next.replace(server.url, ''))).data).toHaveLength(8);
});

test('/readyz tells of workers that cannot use the store', async () => {
  const { fleet } = server.engine;
  const [report] = await fleet.workers();
  await fleet.describeWorker(() => ({ ...report!, storeError: 'The store is away' }));
  expect(await read('/readyz')).toEqual({ status: 'ok', workersWithoutStore: 1 });
  worker.signal('SIGTERM');
  await eventually(async () => (await open('/readyz')).statusCode === 503);
});
