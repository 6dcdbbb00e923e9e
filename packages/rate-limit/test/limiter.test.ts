import { randomUUID } from 'node:crypto';
import { type Client, connect, Connection } from '@gleaner/redis';
import { cleanUp, eventually, startRedis, track } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { capFor } from '../src/host-limits.ts';
import { type HostUse, RateLimiter } from '../src/index.ts';

let limiter: RateLimiter;
let client: Client;
beforeAll(async () => {
  const { url } = await startRedis();
  client = await connect(url);
  track(client, async () => client.disconnect());
  limiter = new RateLimiter(new Connection(client, url, true), []);
});
afterAll(cleanUp);

const host = (rate: number, concurrency: number, hostname: string = randomUUID()) => ({
  hostname,
  speed: { rate, concurrency },
});
const acquire = (use: HostUse, want = 1, crawl = 'a', urgent = false) =>
  limiter.acquire(use, { crawl, urgent, want, name: randomUUID() });
const token = (use: HostUse, permit: string) => limiter.takeToken(use, { permit, crawlDelayMs: 0, maxWaitMs: 150 });

test('a permit is granted only if its token is due soon, and an unused one gives its place back', async () => {
  const use = host(0.1, 5);
  const { permits, retryInMs } = await acquire(use, 5);
  expect([permits.length, retryInMs > 9000]).toEqual([1, true]);
  await limiter.release(use, { permit: permits[0], sent: false });
  const [again] = (await acquire(use)).permits;
  expect(await token(use, again)).toMatchObject({ taken: true, waitMs: 0 });
  expect((await token(use, again)).taken).toBe(false);
});

test('a pause that release 0.2.0 noted still holds', async () => {
  const use = host(1000, 5);
  const state = { epoch: Date.now(), tiers: {}, waiters: {}, pausedUntil: 600_000 };
  await client.set(`gleaner:{host:${use.hostname}}:state`, JSON.stringify(state));
  expect((await acquire(use)).permits).toEqual([]);
  expect((await limiter.inspect(use)).waitingFor).toBe('retryAfter');
});

test('a permit that is not held gets no token', async () => {
  expect((await token(host(1000, 5), 'made-up')).taken).toBe(false);
});

test('a freed permit is kept for the crawl that waited, and an urgent one goes first', async () => {
  const use = host(100_000, 1);
  const [permit] = (await acquire(use)).permits;
  const [, , , plain, holder, urgent] = await Promise.all([
    acquire(use, 1, 'plain'),
    acquire(use, 1, 'urgent', true),
    limiter.release(use, { permit, sent: true }),
    new Promise(setImmediate).then(() => acquire(use, 1, 'plain')),
    new Promise(setImmediate).then(() => acquire(use, 1, 'a')),
    new Promise(setImmediate).then(() => acquire(use, 1, 'urgent', true)),
  ]);
  expect([plain, holder, urgent].map(({ permits }) => permits.length)).toEqual([0, 0, 1]);
});

test('a waiter that never comes back does not keep the host idle', async () => {
  const use = host(100_000, 1);
  const [permit] = (await acquire(use)).permits;
  await acquire(use, 1, 'gone');
  await limiter.release(use, { permit, sent: true });
  expect(await eventually(async () => (await acquire(use)).permits[0] ?? false)).toEqual(expect.any(String));
});

test('a wider crawl adds only its own requests to those of narrower ones', async () => {
  const [narrow, wide] = [host(100_000, 3, 'shared.test'), host(100_000, 8, 'shared.test.')];
  expect((await acquire(narrow, 2, 'a')).permits).toHaveLength(2);
  expect((await acquire(narrow, 1, 'b')).permits).toHaveLength(1);
  expect((await acquire(narrow, 9, 'c')).permits).toHaveLength(0);
  expect((await acquire(wide, 9, 'd')).permits).toHaveLength(5);
});

test('a 429 and rising latency slow a host down, and it recovers by itself', async () => {
  const [refusing, tiring] = [host(10, 8), host(10, 8)];
  await limiter.release(refusing, { permit: 'x', sent: true, pushback: { status: 429, pauseMs: 0 } });
  for (const latencyMs of Array(20).fill(50)) await limiter.release(tiring, { permit: 'x', sent: true, latencyMs });
  expect((await limiter.inspect(tiring)).rate).toBe(10);
  for (const latencyMs of [1000, 1500, 2000]) await limiter.release(tiring, { permit: 'x', sent: true, latencyMs });

  for (const use of [refusing, tiring]) expect((await limiter.inspect(use)).rate).toBeLessThan(8);
  for (const use of [refusing, tiring]) await eventually(async () => (await limiter.inspect(use)).rate === 10);
});

test("the most specific of the operator's caps applies", () => {
  const limits = ['*', '*.example.com', '*.docs.example.com', 'a.example.com'].map((name, rate) => ({
    host: name,
    rate,
    concurrency: 1,
  }));
  const names = ['notexample.com', 'example.com', 'x.docs.example.com', 'a.example.com'];
  expect(names.map((name) => capFor(limits, name)?.rate)).toEqual([0, 1, 2, 3]);
});

test('pages are leased ahead only where concurrency binds, on a quick host that no other crawl waits for', async () => {
  const aheadAfter = async (use: HostUse, latencyMs: number) => {
    await limiter.release(use, { permit: (await acquire(use)).permits[0], sent: true, latencyMs });
    return (await acquire(use, 9)).aheadPerPermit;
  };
  const quick = host(1000, 4);
  expect(await aheadAfter(quick, 95)).toBe(2);
  expect(await aheadAfter(host(10, 4), 95)).toBe(0);
  expect(await aheadAfter(host(1000, 4), 2000)).toBe(0);
  const [, { aheadPerPermit }] = await Promise.all([acquire(quick, 9, 'other'), acquire(quick)]);
  expect(aheadPerPermit).toBe(0);
});

test('a permit that is handed on yields to another crawl that waits', async () => {
  const use = host(100_000, 1);
  const [permit] = (await acquire(use, 2)).permits;
  const handOn = () => limiter.takeToken(use, { permit, crawlDelayMs: 0, maxWaitMs: 150, handedOn: { crawl: 'a' } });
  expect((await handOn()).taken).toBe(true);
  const [token] = await Promise.all([handOn(), acquire(use, 1, 'other')]);
  expect(token.taken).toBe(false);
});

test('permits that are handed on together are spread over a part of the latency', async () => {
  const use = host(100_000, 4);
  const { permits } = await acquire(use, 4);
  const handedOn = { crawl: 'a', latencyMs: 160 };
  const tokens = await Promise.all(
    permits.map((permit) => limiter.takeToken(use, { permit, crawlDelayMs: 0, maxWaitMs: 150, handedOn })),
  );
  expect(tokens.map(({ waitMs }) => Math.round(waitMs))).toEqual([0, 20, 40, 60]);
});
