import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseCrawlRequest } from '@gleaner/schema';
import { cleanUp, temporaryFolder, track } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { ExtractionPool } from '../src/extraction/pool.ts';

afterEach(cleanUp);

/** A pool whose thread echoes each body as its title, but spins on "spin" and throws on "throw". */
function misbehavingPool(threads: number, spinMs: number) {
  const path = join(temporaryFolder(), 'thread.mjs');
  writeFileSync(
    path,
    `import { parentPort } from 'node:worker_threads';
     parentPort.on('message', ({ body }) => {
       const title = Buffer.from(body).toString();
       while (title === 'spin');
       if (title === 'throw') throw new Error('broken');
       parentPort.postMessage({ outcome: 'ok', title });
     });`,
  );
  const budgetMs = ({ body }) => (String(body) === 'spin' ? spinMs : 60_000);
  const pool = new ExtractionPool({ threads, threadFile: pathToFileURL(path), budgetMs });
  track(pool, () => pool.close());
  const options = parseCrawlRequest({ urls: ['x'] });
  return (text: string) =>
    pool.extract({ body: Buffer.from(text), url: 'http://site.test/', contentType: null, options });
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
