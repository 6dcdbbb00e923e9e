import { randomBytes } from 'node:crypto';
import dns from 'node:dns';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { cleanUp, freePort, startTcpProxy, temporaryFolder } from '@gleaner/testing';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { openStore } from '../src/index.ts';
import { S3Store } from '../src/s3-store.ts';
import { keysOf, spooled, useStores } from './stores.ts';

const { open, newBucket } = useStores();
afterEach(cleanUp);

const text = (value: string) => new TextEncoder().encode(value);
const unavailable = { name: 'GleanerError', code: 'unavailable' };

describe.each(['disk', 's3'] as const)('on %s', (kind) => {
  test('bytes, files and empty blobs come back exactly', async () => {
    const store = await open(kind);
    const large = randomBytes(3_000_000);
    await store.put('a/file', await spooled(large));
    await store.put('a/slice', text('0123456789').subarray(2, 5));
    await store.put('a/empty', text(''));
    await store.put('a/empty-file', await spooled(''));
    expect((await buffer((await store.stream('a/file'))!)).equals(large)).toBe(true);
    expect(String(await store.get('a/slice'))).toBe('234');
    expect(await store.get('a/empty')).toHaveLength(0);
    expect(await store.get('a/empty-file')).toHaveLength(0);
    expect(store.locate('a/b c')).toMatch(kind === 's3' ? /^s3:\/\/[\w-]+\/a\/b%20c$/ : /^file:.*\/store\/a\/b%20c$/);
  });

  test.each([
    [0, 3, '012'],
    [8, 9, '89'],
    [4, 0, ''],
    [20, 1, ''],
  ])('the range at %d of %d bytes is "%s"', async (offset, length, expected) => {
    const store = await open(kind);
    await store.put('digits', text('0123456789'));
    expect(String(await store.get('digits', { offset, length }))).toBe(expected);
  });

  test('what is missing reads as null, and deleting it does nothing', async () => {
    const store = await open(kind);
    await store.put('a/b', text('x'));
    for (const key of ['none', 'a', 'a/b/c']) {
      expect(await store.get(key)).toBeNull();
      expect(await store.get(key, { offset: 1, length: 1 })).toBeNull();
      expect(await store.stream(key)).toBeNull();
      await store.delete(key);
    }
    await store.deleteAll('a/b/');
    expect(await keysOf(store)).toEqual(['a/b']);
  });

  test('any prefix lists in key order, from any point', async () => {
    const store = await open(kind);
    const keys = ['k/1 +%2F&<', 'k/a-b', 'k/a.b/c', 'k/a/b', 'k/a/c/d', 'k/a0', 'k/ab/c', 'k/é', 'k/ｚ', 'k/😀', 'l'];
    await Promise.all(keys.map((key) => store.put(key, text(key))));
    const prefixes = fc.constantFrom('', 'k', 'k/', 'k/a', 'k/a/', 'k/a/c', 'k/z');
    const property = fc.asyncProperty(prefixes, fc.nat(keys.length), async (prefix, skipped) => {
      const expected = keys.slice(skipped).filter((key) => key.startsWith(prefix));
      expect(await keysOf(store, prefix, keys[skipped - 1])).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
    await store.deleteAll('k/a/');
    expect(await keysOf(store, 'k/a')).toEqual(['k/a-b', 'k/a.b/c', 'k/a0', 'k/ab/c']);
    await store.deleteAll('k/a');
    expect(await keysOf(store)).toEqual(keys.filter((key) => !key.startsWith('k/a')));
  });

  test('no key leads outside the store', async () => {
    const store = await open(kind);
    for (const key of ['../x', 'a/../../x', '/x', 'a//b', '.', '..\\x', 'a\0b', 'x'.repeat(300)]) {
      for (const call of [store.put(key, text('x')), store.get(key), store.deleteAll(key), keysOf(store, key)]) {
        await expect(call).rejects.toMatchObject({ code: 'invalid' });
      }
    }
  });

  test('a put that fails leaves the earlier blob whole', async () => {
    const store = await open(kind);
    await store.put('key', text('earlier'));
    await expect(store.put('key', { path: temporaryFolder(), size: 9 })).rejects.toMatchObject(unavailable);
    expect(String(await store.get('key'))).toBe('earlier');
    expect(await keysOf(store)).toEqual(['key']);
  });
});

describe('the disk store', () => {
  test('is private to its user, and keeps nothing of a failed put', async () => {
    const dataDir = join(temporaryFolder(), 'data');
    const store = await openStore({ dataDir, s3: undefined });
    await store.put('a/b', text('x'));
    await expect(store.put('a/b/c', text('x'))).rejects.toMatchObject(unavailable);
    const paths = readdirSync(dataDir, { recursive: true, encoding: 'utf8' });
    expect(paths.toSorted()).toEqual(['store', 'store/.unfinished', 'store/a', 'store/a/b']);
    for (const path of ['', ...paths]) expect(statSync(join(dataDir, path)).mode & 0o077).toBe(0);
  });

  test('names the setting if its folder cannot be made', async () => {
    const dataDir = join(temporaryFolder(), 'file');
    writeFileSync(dataDir, '');
    await expect(openStore({ dataDir, s3: undefined })).rejects.toThrow('GLEANER_DATA_DIR');
  });
});

describe('the S3 store', () => {
  test.each([
    [{ accessKey: 'wrong' }, 'GLEANER_S3_ACCESS_KEY'],
    [{ secretKey: 'wrong' }, 'GLEANER_S3_SECRET_KEY'],
    [{ bucket: 'Not A Bucket' }, 'GLEANER_S3_BUCKET'],
  ])('given %j, names %s', async (wrong, setting) => {
    const failure = { code: 'misconfigured', message: expect.stringContaining(setting) };
    await expect(S3Store.open({ ...newBucket(), ...wrong })).rejects.toMatchObject(failure);
  });

  test('names the endpoint if nothing answers there', async () => {
    const endpoint = `http://127.0.0.1:${await freePort()}`;
    await expect(S3Store.open({ ...newBucket(), endpoint })).rejects.toThrow(/ECONNREFUSED.*GLEANER_S3_ENDPOINT/);
  });

  test('lets several processes create the bucket at once', async () => {
    const settings = newBucket();
    await expect(Promise.all([1, 2, 3].map(() => S3Store.open(settings)))).resolves.toHaveLength(3);
  });

  test('lists and deletes more than one reply holds', async () => {
    const store = await open('s3');
    const keys = Array.from({ length: 1010 }, (_, index) => `many/${1000 + index}`);
    for (let at = 0; at < keys.length; at += 10) {
      await Promise.all(keys.slice(at, at + 10).map((key) => store.put(key, text('x'))));
    }
    expect(await keysOf(store, 'many/')).toEqual(keys);
    await store.deleteAll('many/');
    expect(await keysOf(store)).toEqual([]);
  });

  test('keeps to its prefix', async () => {
    const settings = newBucket();
    const whole = await S3Store.open(settings);
    const store = await S3Store.open({ ...settings, prefix: 'team/a' });
    await whole.put('team/ab/x', text('theirs'));
    await store.put('x', text('ours'));
    await store.put('y', await spooled('a file'));
    expect(await keysOf(whole)).toEqual(['team/a/x', 'team/a/y', 'team/ab/x']);
    expect([await keysOf(store), await keysOf(store, '', 'x')]).toEqual([['x', 'y'], ['y']]);
    expect(String(await store.get('x'))).toBe('ours');
    expect(store.locate('x')).toBe(`s3://${settings.bucket}/team/a/x`);
    await store.deleteAll('');
    expect(await keysOf(whole)).toEqual(['team/ab/x']);
  });

  test("with virtual addressing, asks the bucket's own host", async () => {
    const settings = { ...newBucket(), addressing: 'virtual' as const };
    const { hostname, port } = new URL(settings.endpoint);
    const { lookup } = dns;
    const toServer = (_name: string, ...rest: unknown[]) => Reflect.apply(lookup, dns, [hostname, ...rest]);
    const spy = jest.spyOn(dns, 'lookup').mockImplementation(toServer);
    try {
      const store = await S3Store.open({ ...settings, endpoint: `http://s3.test:${port}` });
      await store.put('a/b', await spooled('x'));
      await store.put('c', text('y'));
      await store.deleteAll('c');
      expect(String(await store.get('a/b'))).toBe('x');
      expect(new Set(spy.mock.calls.map(([name]) => name))).toEqual(new Set([`${settings.bucket}.s3.test`]));
    } finally {
      spy.mockRestore();
    }
    expect(await keysOf(await S3Store.open({ ...settings, addressing: 'path' }))).toEqual(['a/b']);
    await expect(S3Store.open({ ...settings, endpoint: `http://127.0.0.1:${port}` })).rejects.toThrow(
      'needs a host name',
    );
  });

  async function behindProxy(silenceMs?: number) {
    const settings = newBucket();
    await S3Store.open(settings);
    const proxy = await startTcpProxy(settings.endpoint);
    return { proxy, store: await S3Store.open({ ...settings, endpoint: proxy.url }, silenceMs) };
  }

  test('stores nothing of an upload that an outage cuts, and works again afterwards', async () => {
    const { proxy, store } = await behindProxy();
    const bytes = randomBytes(12_000_000);
    const file = await spooled(bytes);
    proxy.cutAfter(6_000_000);
    await expect(store.put('large', file)).rejects.toMatchObject(unavailable);
    await proxy.restore();
    expect(await keysOf(store)).toEqual([]);
    await store.put('large', file);
    expect((await store.get('large'))!.equals(bytes)).toBe(true);
  });

  test('fails every call in time when the server falls silent', async () => {
    const { proxy, store } = await behindProxy(1500);
    const file = await spooled(randomBytes(30_000_000));
    await store.put('a', file);
    const begun = (await store.stream('a'))!;
    proxy.freeze();
    const calls = [store.put('b', file), store.get('a'), store.stream('a'), keysOf(store), store.delete('c')];
    await Promise.all([
      ...calls.map((call) => expect(call).rejects.toMatchObject(unavailable)),
      expect(buffer(begun)).rejects.toThrow('no answer'),
    ]);
  });

  test('reads from memory what it was told to cache, and nothing else, and no longer', async () => {
    const { proxy, store } = await behindProxy();
    const stop = store.cacheWrites('a/');
    for (const key of ['a/1', 'a/2', 'b/1']) await store.put(key, text('0123456789'));
    await store.delete('a/2');
    await proxy.cut();
    expect(String(await store.get('a/1'))).toBe('0123456789');
    expect(String(await store.get('a/1', { offset: 8, length: 9 }))).toBe('89');
    stop();
    for (const key of ['a/1', 'a/2', 'b/1']) await expect(store.get(key)).rejects.toMatchObject(unavailable);
  });

  test('waits for a reader that is slow', async () => {
    const { store } = await behindProxy(1500);
    await store.put('a', randomBytes(5_000_000));
    const body = (await store.stream('a'))!;
    await sleep(2000);
    expect((await buffer(body)).length).toBe(5_000_000);
  });
});
