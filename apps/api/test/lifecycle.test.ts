import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { cleanUp, eventually, startLocalRedis, startRedis } from '@gleaner/testing';
import { afterEach, expect, jest, test } from '@jest/globals';
import { startApi } from '../src/index.ts';
import { idleUrls, listenTo, send } from './requests.ts';
import { startServer } from './server.ts';

afterEach(cleanUp);

test('a port in use gives a message that says what to do', async () => {
  const { url, engine } = await startServer((await startRedis()).url);
  const settings = { ...engine.settings, port: Number(new URL(url).port) };
  await expect(startApi({ ...engine, settings })).rejects.toThrow(/port is in use.*GLEANER_PORT/);
});

test('stopping ends event streams, and lets a request that is under way finish', async () => {
  const server = await startServer((await startRedis()).url);
  const { id } = await server.engine.crawls.submit({ urls: idleUrls(1) });
  const [silent, slow] = [0, 1].map(() => connect(Number(new URL(server.url).port), '127.0.0.1'));
  const body = JSON.stringify({ urls: idleUrls(1) });
  const head = `Host: localhost\r\nContent-Type: application/json\r\nContent-Length: ${body.length}`;
  slow!.write(`POST /api/v1/crawls HTTP/1.1\r\n${head}\r\nExpect: 100-continue\r\n\r\n`);
  await once(slow!, 'readable');
  const stream = await listenTo(`${server.url}/api/v1/crawls/${id}/events`);

  const stopped = server.stop();
  expect((await stream.ended).map(({ event }) => event)).not.toContain('end');
  expect((await send(`${server.url}/readyz`)).json).toMatchObject({ status: 503, detail: 'The server is stopping' });
  slow!.write(body);
  expect(await text(slow!)).toContain('HTTP/1.1 202');
  await stopped;
  expect(await text(silent!)).toBe('');
});

test('a stream reads no further ahead than its reader, and stops when the reader leaves', async () => {
  const { url, engine } = await startServer((await startRedis()).url);
  const { id } = await engine.crawls.submit({ urls: idleUrls(10_000).map((url) => url.padEnd(2000, 'x')) });
  await engine.crawls.cancel(id);
  const reads = jest.spyOn(engine.crawls, 'placedPages');
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  socket.write(`GET /api/v1/crawls/${id}/events HTTP/1.1\r\nHost: localhost\r\n\r\n`);
  await once(socket, 'readable');
  const settled = () => {
    let last = -1;
    return eventually(() => last === (last = reads.mock.calls.length) && last, { intervalMs: 300 });
  };
  const ahead = await settled();
  expect(ahead).toBeLessThan(80);
  socket.destroy();
  expect(await settled()).toBe(ahead);
});

test('while Redis is down every route says so with 503, and afterwards they work again', async () => {
  const redis = await startLocalRedis();
  const { url, engine } = await startServer(redis.url);
  const { id } = await engine.crawls.submit({ urls: idleUrls(1) });
  expect((await send(`${url}/readyz`)).status).toBe(200);
  await redis.kill();
  await eventually(() => engine.connection.client.status !== 'ready');

  const paths = ['/readyz', '/api/v1/crawls', `/api/v1/crawls/${id}/events`, '/api/v1/workers', '/queues/api/queues'];
  const [metrics, ...answers] = await Promise.all([
    send(`${url}/metrics`),
    send(`${url}/api/v1/crawls`, { body: { urls: idleUrls(1) } }),
    ...paths.map((path) => send(url + path)),
  ]);
  for (const { json } of answers)
    expect(json).toMatchObject({ status: 503, detail: expect.stringMatching(/^Redis .*unreachable/) });
  expect(metrics!.text).toContain('gleaner_up 0');
  expect((await send(`${url}/healthz`)).status).toBe(200);

  await redis.restart();
  await eventually(async () => (await send(`${url}/readyz`)).status === 200);
  expect((await send(`${url}/api/v1/crawls`)).json.crawls).toMatchObject([{ id }]);
});

test('a caller who hangs up ends the streams that it had asked for, pipelined ones too', async () => {
  const { url, engine } = await startServer((await startRedis()).url);
  const { id } = await engine.crawls.submit({ urls: idleUrls(1) });
  const watches = jest.spyOn(engine.crawls, 'watch');
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  socket.write(`GET /api/v1/crawls/${id}/events HTTP/1.1\r\nHost: localhost\r\n\r\n`.repeat(2));
  await eventually(() => watches.mock.calls.length === 2);
  socket.destroy();
  await eventually(() => expect(watches.mock.calls.map(([, signal]) => signal!.aborted)).toEqual([true, true]));
});
