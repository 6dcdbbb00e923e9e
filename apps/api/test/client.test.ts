import { text } from 'node:stream/consumers';
import { GleanerClient, GleanerError } from '@gleaner/client';
import {
  cleanUp,
  eventually,
  file,
  freePort,
  sequence,
  serve,
  startRedis,
  status,
  temporaryFolder,
} from '@gleaner/testing';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { build } from 'esbuild';
import { idleUrls } from './requests.ts';
import { startServer, type TestServer } from './server.ts';

let start: (env?: Record<string, string>) => Promise<TestServer>;
beforeAll(async () => {
  const [redis, GLEANER_DATA_DIR] = [await startRedis(), temporaryFolder()];
  start = (env) => startServer(redis.url, { GLEANER_DATA_DIR, ...env });
});
afterAll(cleanUp);

test('the client gives what the engine gives', async () => {
  const { url, engine } = await start({ GLEANER_API_KEYS: 'key' });
  const client = new GleanerClient({ url: `${url.replace('http://', '')}/`, apiKey: 'key\n' });
  const { id } = await client.submit({ urls: idleUrls(3), depth: 0 }, { idempotencyKey: 'one' });
  expect((await client.submit({ urls: idleUrls(3), depth: 0 }, { idempotencyKey: 'one' })).id).toBe(id);
  expect((await client.pause(id)).status).toBe('paused');
  expect((await client.activity(id)).lanes).toMatchObject([{ waitingFor: 'resume' }]);
  await client.resume(id);
  expect(await client.cancel(id)).toEqual(await engine.crawls.get(id));
  expect(await client.list({ limit: 1 })).toEqual(await engine.crawls.list({ limit: 1 }));
  const query = { cursor: '1', limit: 1, outcome: 'cancelled', brief: true, settled: false } as const;
  expect(await client.pages(id, query)).toEqual(await engine.crawls.pages(id, query));
  expect(await client.changes(id)).toEqual(await engine.crawls.changes(id));
  expect(await text(client.export(id, 'csv'))).toContain(idleUrls(1)[0]);
  expect(await client.workers()).toEqual([]);
  expect((await client.retry(id)).counts.pending).toBe(3);
  await client.delete(id);
  await expect(client.get(id)).rejects.toMatchObject({ code: 'not_found' });
});

test("the server's refusals are GleanerErrors with their fields", async () => {
  const { url } = await start({ GLEANER_API_KEYS: 'key' });
  const refused = new GleanerClient({ url, apiKey: 'key' }).submit({ urls: idleUrls(1), depth: -1 });
  await expect(refused).rejects.toBeInstanceOf(GleanerError);
  await expect(refused).rejects.toMatchObject({ code: 'invalid', fields: [{ field: 'depth' }] });
  await expect(new GleanerClient({ url }).list()).rejects.toThrow(/needs a key/);
  await expect(new GleanerClient({ url, apiKey: 'key' }).watch('none').next()).rejects.toMatchObject({
    code: 'not_found',
  });
});

test('a wrong address is named as unreachable, as another program, or as no address', async () => {
  const url = `http://127.0.0.1:${await freePort()}`;
  await expect(new GleanerClient({ url }).list()).rejects.toThrow(`${url} is unreachable (ECONNREFUSED)`);
  await expect(new GleanerClient({ url }).watch('x').next()).rejects.toThrow('is unreachable');
  const other = new GleanerClient(await serve({ '/api/v1/crawls': '<p>Hello' }));
  await expect(other.list()).rejects.toThrow('does not answer as Gleaner does');
  await expect(other.workers()).rejects.toThrow('does not answer as Gleaner does');
  expect(() => new GleanerClient({ url: 'redis://127.0.0.1' })).toThrow('url: must be');
});

test('watching outlasts a restart of the server, and downloads no pages', async () => {
  const first = await start();
  const { id } = await first.engine.crawls.submit({ urls: idleUrls(2) });
  const seen: string[] = [];
  const watching = (async () => {
    for await (const crawl of new GleanerClient(first).watch(id)) seen.push(crawl.status);
  })();
  await eventually(() => seen.length > 0);
  await first.stop();
  await first.engine.crawls.cancel(id);
  const second = await start({ GLEANER_PORT: new URL(first.url).port });
  const reads = jest.spyOn(second.engine.crawls, 'placedPages');
  await watching;
  expect(seen).toEqual(['queued', 'cancelled']);
  expect(reads.mock.calls.filter(([, query]) => !query.brief)).toEqual([]);
});

test('watching ends quietly with its signal, and with an error if the server stays away', async () => {
  const server = await start();
  const { id } = await server.engine.crawls.submit({ urls: idleUrls(1) });
  const client = new GleanerClient({ url: server.url, retryMs: 0, reconnectMs: 100 });
  const controller = new AbortController();
  const [aborted, abandoned] = [client.watch(id, controller.signal), client.watch(id)];
  await Promise.all([aborted.next(), abandoned.next()]);
  const next = aborted.next();
  controller.abort();
  expect((await next).done).toBe(true);
  await server.stop();
  await expect(abandoned.next()).rejects.toThrow('is unreachable');
});

test('a read is repeated after a cut connection, a 503 and a 429, and a plain submission is not', async () => {
  const flaky = () =>
    sequence(
      (request) => request.socket.destroy(),
      status(503),
      status(429, { 'retry-after': '1' }),
      file('{"id":"a"}', 'application/json'),
    );
  const site = await serve({ '/api/v1/crawls/a': flaky(), '/api/v1/crawls': flaky() });
  expect(await new GleanerClient(site).get('a')).toEqual({ id: 'a' });
  await expect(new GleanerClient(site).submit({ urls: [] })).rejects.toMatchObject({ code: 'unavailable' });
  expect(site.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
});

test('an export that breaks off is an error', async () => {
  const site = await serve((request, response) => response.write('part', () => request.socket.destroy()));
  await expect(text(new GleanerClient(site).export('a', 'jsonl'))).rejects.toThrow('broke off');
});

test('the client bundles for a browser, without zod', async () => {
  const { metafile } = await build({
    entryPoints: ['packages/client/src/index.ts'],
    bundle: true,
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs).join()).not.toContain('zod');
});
