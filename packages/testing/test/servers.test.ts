import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { Child, cleanUp, delayed, eventually, links, sequence, serve, serveFolder, status } from '../src/index.ts';
import { startLocalRedis, startRedis, startRedisCluster, startTcpProxy, temporaryFolder } from '../src/index.ts';

afterEach(cleanUp);

const ask = async (url: string, ...command: string[]) =>
  (await new Child('redis-cli', ['-c', '-u', url, ...command]).succeeded()).trim();

test('a site records its requests and how many were open at once', async () => {
  const site = await serve({ '/a': delayed(links('/b')), '/b': sequence(status(503), 'fine') });
  const [one, two] = await Promise.all(['/a', '/a?x=1'].map(async (path) => (await fetch(site.url + path)).text()));
  expect(one).toContain('<a href="/b">');
  expect(/<p>.*<\/p>/.exec(one!)![0]).not.toBe(/<p>.*<\/p>/.exec(two!)![0]);
  const codes = [];
  for (const path of ['/b', '/b', '/b', '/c']) codes.push((await fetch(site.url + path)).status);
  expect(codes).toEqual([503, 200, 200, 404]);
  expect(site.maxOpen).toBe(2);
  expect(site.requests.filter(({ arrivedAt, endedAt }) => endedAt! >= arrivedAt)).toHaveLength(6);
});

test('a served folder answers 304 to its own ETag', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'index.html'), 'home');
  const { url } = await serveFolder(folder, { address: '127.0.0.2' });
  const etag = (await fetch(url)).headers.get('etag')!;
  expect((await fetch(url, { headers: { 'if-none-match': etag, 'cache-control': 'max-age=0' } })).status).toBe(304);
});

test('a local Redis keeps its writes through a crash', async () => {
  const redis = await startLocalRedis();
  await ask(redis.url, 'set', 'a', '1');
  await redis.kill();
  await redis.restart();
  expect(await ask(redis.url, 'get', 'a')).toBe('1');
});

test('a cluster takes keys of every node', async () => {
  const { url, nodes } = await startRedisCluster();
  for (const key of ['a', 'b', 'c']) await ask(url, 'set', key, '1');
  expect(await Promise.all(nodes.map((node) => ask(node.url, 'dbsize')))).toEqual(['1', '1', '1']);
});

test('a proxy can be cut and restored', async () => {
  const proxy = await startTcpProxy((await startRedis()).url);
  await proxy.cut();
  await expect(ask(proxy.url, 'ping')).rejects.toThrow(/refused/);
  await proxy.restore();
  expect(await ask(proxy.url, 'ping')).toBe('PONG');
});

test('cleanUp ends processes and removes folders', async () => {
  const [folder, { pid }] = [temporaryFolder(), await startLocalRedis()];
  await cleanUp();
  expect(existsSync(folder)).toBe(false);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});

test('eventually gives up with the last error of its check', async () => {
  await expect(eventually(() => Promise.reject(new Error('not yet')), { timeoutMs: 30 })).rejects.toThrow('not yet');
});
