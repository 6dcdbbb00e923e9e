import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GleanerError, readSettings } from '@gleaner/schema';
import { openStore } from '@gleaner/storage';
import { cleanUp, fleetVariables, startS3, temporaryFolder } from '@gleaner/testing';
import { afterAll, expect, test } from '@jest/globals';
import { CrawlIndexes } from '../src/index.ts';
import { namesOf, recordsOf } from './folders.ts';

afterAll(cleanUp);

/** A crawl's log, which counts the records that are read from it. */
function logOf(pages) {
  return {
    records: recordsOf(pages),
    hasEnded: true,
    isDeleted: false,
    reads: 0,
    onRead() {},
    async state() {
      if (this.isDeleted) throw new GleanerError('not_found', 'There is no crawl');
      return { run: 1, logLength: this.records.length, hasEnded: this.hasEnded, folder: 'crawls/id/' };
    },
    async pages(_, { cursor, limit }) {
      const batch = this.records.slice(Number(cursor), Number(cursor) + limit);
      const next = Number(cursor) + batch.length;
      this.reads += batch.length;
      this.onRead();
      return { pages: batch, cursor: String(next), hasMore: next < this.records.length };
    },
  };
}

const storeOf = (variables = {}) => openStore(readSettings(fleetVariables(variables)));

async function keysIn(store) {
  const keys = [];
  for await (const { key } of store.list('crawls/')) keys.push(key);
  return keys;
}

test.each(['disk', 's3'])('one index on %s serves every process, until the crawl changes', async (kind) => {
  const store = await storeOf(kind === 's3' ? (await startS3()).env : {});
  const log = logOf({ a: 'A llama.', b: 'An alpaca.' });
  const [first, second, third] = [1, 2, 3].map(() => new CrawlIndexes(log, store, temporaryFolder()));
  const answers = await Promise.all([first.search('id', 'llama'), first.search('id', 'alpaca')]);
  expect([...answers, await second.search('id', 'llama')].map(namesOf)).toEqual([['a'], ['b'], ['a']]);
  expect(log.reads).toBe(2);

  log.records.push(...recordsOf({ c: 'A guanaco.' }));
  expect(namesOf(await second.search('id', 'guanaco'))).toEqual(['c']);
  const keys = await keysIn(store);
  expect(keys).toHaveLength(1);

  await store.put(keys[0], (await store.get(keys[0])).fill(0, 0, 200));
  expect(namesOf(await third.search('id', 'llama'))).toEqual(['a']);
});

test('a store that will not take the index costs no search, and no second build', async () => {
  const [store, log, told] = [await storeOf(), logOf({ a: 'A llama.' }), new Set()];
  const obstacle = fileURLToPath(store.locate('crawls/id/search'));
  mkdirSync(dirname(obstacle), { recursive: true });
  writeFileSync(obstacle, '');
  const indexes = new CrawlIndexes(log, store, temporaryFolder(), (id) => told.add(id));
  expect([await indexes.search('id', 'llama'), await indexes.search('id', 'llama')].map(namesOf)).toEqual([
    ['a'],
    ['a'],
  ]);
  expect([log.reads, [...told]]).toEqual([1, ['id']]);
});

test('a running crawl is searched up to its last page, without reading it all each time or storing anything', async () => {
  const [store, log] = [await storeOf(), logOf({})];
  log.hasEnded = false;
  const indexes = new CrawlIndexes(log, store, temporaryFolder());
  expect(await indexes.search('id', 'llama')).toEqual({ hits: [] });
  for (let count = 1; count <= 64; count++) {
    log.records.push(...recordsOf({ [count]: `Llama ${count}.` }));
    expect((await indexes.search('id', 'llama', { limit: 100 })).hits).toHaveLength(count);
  }
  expect(log.reads).toBeLessThan(64 * 5);
  expect(await keysIn(store)).toEqual([]);
});

test('a crawl that is deleted while it is indexed leaves no index', async () => {
  const [store, log] = [await storeOf(), logOf({ a: 'A llama.' })];
  log.onRead = () => (log.isDeleted = true);
  await new CrawlIndexes(log, store, temporaryFolder()).search('id', 'llama');
  expect(await keysIn(store)).toEqual([]);
});
