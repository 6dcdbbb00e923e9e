import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { readSettings } from '@gleaner/schema';
import { openStore } from '@gleaner/storage';
import { cleanUp, temporaryFolder } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { type Kept, KeptResponses } from '../src/kept.ts';

afterEach(cleanUp);

const KEPT: Kept = { role: 'page', url: 'https://example.com/', date: '2026-01-01T00:00:00.000Z' };

async function keep(body: Buffer) {
  const store = await openStore(readSettings({ GLEANER_DATA_DIR: temporaryFolder() }));
  const responses = new KeptResponses(store, 'crawls/a/');
  await responses.write(KEPT, [body], temporaryFolder());
  return { store, responses, key: responses.keyOf(KEPT) };
}

test.each([
  ['no body', Buffer.alloc(0)],
  ['a short body', Buffer.from('one\ntwo\n')],
  ['a long body', randomBytes(100_000)],
  ['a long body in a short file', Buffer.alloc(3_000_000, 'a')],
])('a response with %s comes back as it was kept', async (_, body) => {
  const { responses, key } = await keep(body);
  const opened = (await responses.open(key))!;
  expect(opened.kept).toEqual(KEPT);
  expect((await buffer(opened.body)).equals(body)).toBe(true);
});

test('a file that is cut short is named as damaged', async () => {
  const { store, responses, key } = await keep(randomBytes(1000));
  await store.put(key, (await store.get(key))!.subarray(0, -100));
  await expect(responses.open(key).then((opened) => buffer(opened!.body))).rejects.toThrow('is damaged');
});
