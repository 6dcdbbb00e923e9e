import { appendFileSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pageText } from '@gleaner/results/files';
import { cleanUp, temporaryFolder } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { folderOf, namesOf, readerOf, recordsOf, SITE, writeRecords } from './folders.ts';

afterEach(cleanUp);

const indexIn = (root) => join(root, '.gleaner/search/index');

test('the index is built once, and again when a crawl has written to the folder', async () => {
  const folder = folderOf({ a: 'A llama.' });
  expect(namesOf(await folder.search('llama'))).toEqual(['a']);
  const { ino } = statSync(indexIn(folder.root));
  expect(namesOf(await readerOf(folder.root).search('llama'))).toEqual(['a']);
  expect(statSync(indexIn(folder.root)).ino).toBe(ino);

  writeRecords(folder.root, { a: 'An alpaca.', b: 'A llama.' });
  expect(namesOf(await folder.search('llama'))).toEqual(['b']);
  expect(readdirSync(join(folder.root, '.gleaner/search'))).toEqual(['index']);
});

test('only content is found, and a page that the last run did not read is found in its file', async () => {
  const { root } = folderOf({
    wall: { outcome: 'login_required', markdown: 'A llama.' },
    copy: { duplicateOf: `${SITE}first`, markdown: 'A llama.' },
    held: { held: 'changed', markdown: 'A llama is down for maintenance.' },
    failed: { outcome: 'http_error' },
  });
  appendFileSync(join(root, 'pages.jsonl'), '{"url": "half a line');
  const [failed] = recordsOf({ failed: { title: 'Old "one"', markdown: 'A llama.' } });
  writeFileSync(join(root, 'failed.md'), pageText(failed, 'key'));
  writeFileSync(join(root, 'notes.md'), 'My own llama.');
  const folder = readerOf(root);
  expect((await folder.search('llama')).hits).toMatchObject([{ url: failed.url, title: 'Old "one"' }]);
  expect((await folder.pages({ url: `${failed.url}#part` })).pages).toMatchObject([{ markdown: 'A llama.' }]);
});

test("edits to a folder's files are searched, at their headings' anchors", async () => {
  const markdown = '# Herd\n\nA llama.\n\n## Food\n\nHay.';
  const pages = { a: { markdown, anchors: [{ at: markdown.indexOf('##'), fragment: 'food' }] }, b: 'An alpaca.' };
  const folder = folderOf(pages);
  const [a, b] = recordsOf(pages).map((record) => pageText(record, 'key'));
  const write = (name, text) => writeFileSync(join(folder.root, name), text);
  const found = async (words) => namesOf(await folder.search(words));
  write('a.md', a);
  write('b.md', b);
  expect(await found('hay')).toEqual(['a#food']);

  write('a.md', a.replace('A llama.', 'Some guanacos.').replace('Hay', 'Oats').replaceAll('\n', '\r\n'));
  expect([await found('guanaco'), await found('oats'), await found('llama hay')]).toEqual([['a'], ['a#food'], []]);
  expect((await folder.pages({ url: `${SITE}a` })).pages[0].markdown).toContain('Oats');

  // A later crawl puts its version beside an edited file.
  write('a~1.md', a);
  expect([await found('oats'), await found('hay'), await folder.pageCount()]).toEqual([['a#food'], ['a#food'], 2]);

  rmSync(join(folder.root, 'b.md'));
  expect(await found('alpaca')).toEqual([]);
});

test('damage anywhere in the index changes no answer', async () => {
  const folder = folderOf({ a: 'A llama.', b: 'An alpaca and a llama.' });
  const expected = await folder.search('llama');
  const whole = readFileSync(indexIn(folder.root));
  for (let at = 0; at < whole.length; at += 23) {
    for (const damaged of [whole.subarray(0, at), Buffer.from(whole).fill(whole[at] ^ 0x55, at, at + 1)]) {
      writeFileSync(indexIn(folder.root), damaged);
      expect(await readerOf(folder.root).search('llama')).toEqual(expected);
    }
  }
});

test('a link in the folder leads no index out of it', async () => {
  const [folder, elsewhere] = [folderOf({ a: 'A llama.' }), temporaryFolder()];
  symlinkSync(elsewhere, join(folder.root, '.gleaner'));
  expect(namesOf(await folder.search('llama'))).toEqual(['a']);
  expect(readdirSync(elsewhere)).toEqual([]);
});

test("a folder that is no crawl's is refused, and left as it is", () => {
  const root = temporaryFolder();
  expect(() => readerOf(root)).toThrow(/not a crawl's output folder/);
  expect(readdirSync(root)).toEqual([]);
});
