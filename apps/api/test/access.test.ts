import { cleanUp, startRedis, temporaryFolder } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Allowance } from '../src/access/allowance.ts';
import { isLoopback } from '../src/access/loopback.ts';
import { idleUrls, send } from './requests.ts';
import { startServer, type TestServer } from './server.ts';

let start: (env?: Record<string, string>) => Promise<TestServer>;
let open: TestServer;
let keyed: TestServer;
beforeAll(async () => {
  const [redis, GLEANER_DATA_DIR] = [await startRedis(), temporaryFolder()];
  start = (env) => startServer(redis.url, { GLEANER_DATA_DIR, ...env });
  open = await start();
  keyed = await start({ GLEANER_API_KEYS: 'first-key, second:key' });
});
afterAll(cleanUp);

const bearer = (key: string) => ({ authorization: `Bearer ${key}` });
const basic = (login: string) => ({ authorization: `Basic ${btoa(login)}` });
const statusOf = async ({ url }: TestServer, headers: Record<string, string>, path = '/api/v1/workers') =>
  (await send(url + path, { headers })).status;

test('with keys, every route but the probes needs one', async () => {
  const { paths } = (await send(`${keyed.url}/openapi.json`, { headers: bearer('first-key') })).json;
  const routes = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [method, path]),
  );
  const others = [
    '/',
    '/queues',
    '/queues/api/queues',
    '/queues/static/favicon.ico',
    '/%71ueues',
    '/healthz/x',
    '/nowhere',
  ];
  const unguarded: string[] = [];
  for (const [method, path] of [...routes, ...others.map((path) => ['get', path])]) {
    if ((await send(keyed.url + path!.replace(/\{\w+\}/g, 'x'), { method })).status !== 401) unguarded.push(path!);
  }
  expect(unguarded).toEqual(['/healthz', '/readyz']);
});

test.each([
  [bearer('first-key'), 200],
  [{ authorization: 'bearer  second:key' }, 200],
  [basic('anyone:second:key'), 200],
  [basic('first-key:'), 200],
  [bearer('first-ke'), 401],
  [bearer('first-key, second:key'), 401],
  [bearer(''), 401],
  [basic(':'), 401],
  [basic('first-key:wrong'), 401],
  [{ authorization: 'first-key' }, 401],
])('the credential %j gets %i', async (headers, status) => {
  expect(await statusOf(keyed, headers)).toBe(status);
  expect(keyed.logs.join()).not.toMatch(/first-ke|second:key/);
});

test('a browser is asked to log in, and its login serves no other site', async () => {
  const { headers } = await send(`${keyed.url}/queues`, { headers: { accept: 'text/html' } });
  expect(headers['www-authenticate']).toMatch(/Bearer .*Basic /);
  const login = basic('me:first-key');
  expect(await statusOf(keyed, { ...login, origin: keyed.url })).toBe(200);
  expect(await statusOf(keyed, { ...login, origin: 'http://evil.test' })).toBe(403);
  expect(await statusOf(keyed, { ...login, 'sec-fetch-site': 'cross-site' })).toBe(403);
});

test('with keys, the server works under any name and behind a proxy that rewrites Host', async () => {
  expect(await statusOf(keyed, { ...bearer('first-key'), host: 'gleaner.test' })).toBe(200);
  const proxied = { origin: 'https://gleaner.test', 'sec-fetch-site': 'same-origin' };
  expect(await statusOf(keyed, { ...basic('me:first-key'), ...proxied })).toBe(200);
});

const navigation = { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate' };

test.each<[Record<string, string>, number]>([
  [{ host: 'localhost:3000' }, 200],
  [{ host: '[::1]:3000' }, 200],
  [{ host: 'gleaner.localhost', origin: 'http://gleaner.localhost', 'sec-fetch-site': 'same-origin' }, 200],
  [{ ...navigation, 'sec-fetch-dest': 'document' }, 200],
  [{ ...navigation, 'sec-fetch-dest': 'iframe' }, 403],
  [{ host: 'rebound.test:3000', origin: 'http://rebound.test:3000', 'sec-fetch-site': 'same-origin' }, 403],
  [{ host: 'localhost.evil.test' }, 403],
  [{ host: '127.0.0.1.evil.test' }, 403],
  [{ host: 'evil.test@localhost' }, 403],
  [{ host: 'localhost:3000', origin: 'http://localhost:8080' }, 403],
  [{ origin: 'null' }, 403],
  [{ 'sec-fetch-site': 'same-site' }, 403],
  [{ 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'no-cors' }, 403],
])('without keys, a read with %j gets %i', async (headers, status) => {
  expect(await statusOf(open, headers)).toBe(status);
  expect(await statusOf(open, headers, '/queues/api/queues')).toBe(status);
});

test("another site's form or script starts no crawl", async () => {
  const [url, body] = [`${open.url}/api/v1/crawls`, { urls: idleUrls(1) }];
  expect((await send(url, { body, headers: { ...navigation, 'sec-fetch-dest': 'document' } })).status).toBe(403);
  const preflight = await send(url, { method: 'OPTIONS', headers: { origin: 'http://evil.test' } });
  expect([preflight.status, preflight.headers['access-control-allow-origin']]).toEqual([403, undefined]);
  expect((await send(url)).json.crawls).toEqual([]);
});

test.each(['/docs', '/queues', '/nowhere'])(
  '%s cannot be framed or sniffed, and may load nothing from outside',
  async (path) => {
    const { headers } = await send(open.url + path);
    expect(headers['content-security-policy']).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
    expect(headers['x-content-type-options']).toBe('nosniff');
  },
);

test('listening beyond loopback without a key is refused', async () => {
  await expect(start({ GLEANER_HOST: '0.0.0.0' })).rejects.toThrow(/needs a key.*GLEANER_API_KEYS/);
  expect(['127.8.9.1', '::1', '::ffff:127.0.0.1'].every(isLoopback)).toBe(true);
  expect(['::', '10.0.0.1', '128.0.0.1', '::ffff:10.0.0.1'].some(isLoopback)).toBe(false);
  expect(await statusOf(await start({ GLEANER_HOST: 'localhost' }), {})).toBe(200);
});

test('a caller past its rate gets 429 with Retry-After, while other callers and the probes are served', async () => {
  const server = await start({ GLEANER_API_KEYS: 'a,b', GLEANER_API_RATE: '2' });
  const burst = Array.from({ length: 30 }, () => send(`${server.url}/api/v1/workers`, { headers: bearer('a') }));
  const refused = (await Promise.all(burst)).filter(({ status }) => status === 429);
  expect(refused.length).toBeGreaterThan(15);
  expect(refused[0]!.headers['retry-after']).toBe('1');
  expect(await statusOf(server, bearer('b'))).toBe(200);
  expect(await statusOf(server, bearer('a'), '/healthz')).toBe(200);
});

test('guessing keys is slowed down without locking out a caller at the same address', async () => {
  const server = await start({ GLEANER_API_KEYS: 'a' });
  expect(await statusOf(server, bearer('a'))).toBe(200);
  const statuses: number[] = [];
  for (let guess = 0; guess < 200; guess++) statuses.push(await statusOf(server, bearer(`guess-${guess}`)));
  expect(new Set(statuses)).toEqual(new Set([401, 429]));
  expect(await statusOf(server, bearer('a'))).toBe(200);
});

test('an allowance grants its whole burst, and never more than burst and rate allow', () => {
  const gaps = fc.array(fc.nat(300), { maxLength: 200, size: 'max' });
  const property = fc.property(fc.integer({ min: 1, max: 30 }), gaps, fc.nat(1e9), (rate, gaps, start) => {
    const allowance = new Allowance(rate, rate);
    const granted: number[] = [];
    let now = start + 0.1;
    for (const gap of [...Array<number>(rate).fill(0), ...gaps]) {
      now += gap;
      if (allowance.waitMs('caller', now) > 0) continue;
      allowance.spend('caller', now);
      granted.push(now);
    }
    expect(granted[rate - 1]).toBe(start + 0.1);
    expect(granted.every((time, n) => n + 1 <= rate + ((time - start + 1) * rate) / 1000)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});
