import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseCrawlRequest } from '@gleaner/schema';
import { cleanUp, temporaryFolder, track } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { ExtractionPool } from '../src/pool.ts';

afterEach(cleanUp);

/** A pool whose thread echoes each body as its title, but spins on "spin" and throws on "throw". */
function misbehavingPool(threads: number, spinMs: number) {
  const path = join(temporaryFolder(), 'thread.mjs');
  writeFileSync(
    path,
    `import { parentPort } from 'node:worker_threads';
     import { readlinkSync } from 'node:fs';
     if (process.platform === 'linux') parentPort.postMessage({ statFile: '/proc/' + readlinkSync('/proc/thread-self') + '/stat' });
     parentPort.on('message', ({ body }) => {
       const title = Buffer.from(body).toString();
       while (title === 'spin');
       // Half a second of work at most, with the waits of a busy machine between.
       for (let turn = 0; title === 'starved' && turn < 30; turn++) {
         for (const until = Date.now() + 15; Date.now() < until; );
         Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 70);
       }
       if (title === 'silent') return;
       if (title === 'throw') throw new Error('broken');
       parentPort.postMessage({ outcome: 'ok', title });
     });`,
  );
  const budgetMs = ({ body }) => (['spin', 'starved', 'silent'].includes(String(body)) ? spinMs : 60_000);
  const pool = new ExtractionPool({ threads, threadFile: pathToFileURL(path), budgetMs });
  track(pool, () => pool.close());
  const options = parseCrawlRequest({ urls: ['x'] });
  return (text: string, signal?: unknown) =>
    pool.extract(
      { body: Buffer.from(text), url: 'http://site.test/', contentType: null, options },
      signal instanceof AbortSignal ? signal : undefined,
    );
}

test('a page that outlasts or kills its thread is unreadable, and the pages around it are read', async () => {
  const extract = misbehavingPool(1, 1000);
  expect(await Promise.all(['one', 'spin', 'two', 'throw', 'three'].map(extract))).toMatchObject([
    { title: 'one' },
    { outcome: 'unreadable', reason: 'Extracting it took more than 1 s.' },
    { title: 'two' },
    { outcome: 'unreadable', reason: 'The extractor failed: broken' },
    { title: 'three' },
  ]);
});

test('a page is not blamed for the next one, whose error overtakes its reply', async () => {
  const extract = misbehavingPool(1, 1000);
  // `online` and errors share a port, so a pause in that event lets the error be read before the reply.
  const pause = ({ worker }) =>
    worker.once('online', () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400));
  subscribe('worker_threads', pause);
  const results = Promise.all(['one', 'throw', 'two'].map(extract));
  unsubscribe('worker_threads', pause);
  expect(await results).toMatchObject([
    { title: 'one' },
    { outcome: 'unreadable', reason: 'The extractor failed: broken' },
    { title: 'two' },
  ]);
});

test('pages do not wait behind a slow one while the pool may grow', async () => {
  const extract = misbehavingPool(2, 600_000);
  extract('spin').catch(() => {});
  expect(await Promise.all(['one', 'two'].map(extract))).toMatchObject([{ title: 'one' }, { title: 'two' }]);
});

test('a budget counts the work and not the wait, but a task that does nothing at all still ends', async () => {
  const extract = misbehavingPool(1, 1500);
  expect(await extract('starved')).toMatchObject({ title: 'starved' });
  expect(await extract('silent')).toMatchObject({ outcome: 'unreadable' });
});

test('pages that were given up are not extracted, whether they run or wait', async () => {
  const extract = misbehavingPool(1, 600_000);
  const aborter = new AbortController();
  const abandoned = Promise.allSettled(Array.from({ length: 10 }, () => extract('spin', aborter.signal)));
  const wanted = extract('one');
  aborter.abort();
  expect((await abandoned).map(({ status }) => status)).toEqual(Array(10).fill('rejected'));
  expect(await wanted).toMatchObject({ title: 'one' });
});
