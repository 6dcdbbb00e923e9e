import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { defaultFolder, layoutOf, OutputFolder } from '@gleaner/folder';
import { blankRecord, type PageRecord } from '@gleaner/schema';
import { cleanUp, temporaryFolder } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse } from 'yaml';
import { filesIn, recordsOf } from './user.ts';

afterEach(cleanUp);

const SITE = 'https://a.test';

function page(path: string, markdown = `Text of ${path}`, more: Partial<PageRecord> = {}): PageRecord {
  const contentHash = createHash('sha256').update(markdown).digest('hex');
  return {
    ...blankRecord(path.startsWith('/') ? new URL(SITE + path).href : path, 'ok', null),
    markdown,
    contentHash,
    ...more,
  };
}
const removed = (path: string): PageRecord => ({
  ...blankRecord(SITE + path, 'http_error', 'Gone.'),
  change: 'removed',
});

/** Runs a crawl into the folder, and gives the text of every file there. */
function write(root: string, pages: PageRecord[], start = SITE): Record<string, string> {
  const folder = new OutputFolder(root, layoutOf('crawl', [start]));
  folder.write(pages);
  folder.finish();
  const names = filesIn(root).filter((name) => !name.startsWith('.gleaner'));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(root, name), 'utf8')]));
}
const markdownOf = (files: Record<string, string>): [string, string][] =>
  Object.entries(files).filter(([name]) => name.endsWith('.md'));

test('a page that comes again as a duplicate loses its file and its first record, and the summary counts both', async () => {
  const root = temporaryFolder();
  const folder = new OutputFolder(root, layoutOf('crawl', [SITE]));
  const last = [page('/a', 'Text'), page('/old', 'Text', { duplicateOf: `${SITE}/a` })];
  folder.write([page('/old', 'Text'), ...last]);
  await folder.settle(() => Readable.from([last]), { everything: false });
  expect(folder.finish()).toEqual([`Wrote 2 files to ${root}, deleted 1.`]);
  expect(filesIn(root).filter((name) => !name.startsWith('.gleaner'))).toEqual(['a.md', 'pages.jsonl']);
  expect(recordsOf(readFileSync(join(root, 'pages.jsonl'), 'utf8'))).toEqual(last);
});

test("files follow the site's structure, and other hosts get folders of their own", () => {
  const paths = [
    '/',
    '/docs/',
    '/docs/a.html',
    '/caf%C3%A9',
    '/r.pdf',
    '/v?id=1',
    'https://www.a.test/w',
    'http://b.test:81/x',
  ];
  expect(
    Object.keys(
      write(
        temporaryFolder(),
        paths.map((path) => page(path)),
      ),
    ),
  ).toEqual([
    'b.test-81/x.md',
    'café.md',
    'docs/a.md',
    'docs/index.md',
    'index.md',
    'pages.jsonl',
    'r.pdf.md',
    'v_id=1.md',
    'w.md',
  ]);
  expect(defaultFolder(['docs.a.test/guide/index.html'])).toBe('docs.a.test-guide');
});

test('any URLs get a file each, inside the folder, under names that no order of arrival changes', () => {
  const part = fc.constantFrom(
    'a',
    'A',
    'a.html',
    'a.md',
    'index',
    'index.html',
    '',
    '..%2f..',
    '%2e%2e%5c',
    '.gleaner',
    'pages.jsonl',
    'con',
    'é',
    'e%CC%81',
    '%00',
    'x'.repeat(300),
    'a?q',
    'a?Q',
  );
  const urls = fc.uniqueArray(
    fc.array(part, { minLength: 1, maxLength: 4 }).map((parts) => new URL(`${SITE}/${parts.join('/')}`).href),
    { minLength: 10, maxLength: 40 },
  );
  fc.assert(
    fc.property(urls, (list) => {
      const outer = temporaryFolder();
      const pages = list.map((url) => page(url));
      const files = markdownOf(write(join(outer, 'out'), pages));
      expect(readdirSync(outer)).toEqual(['out']);
      expect(new Set(files.map(([name]) => name.toLowerCase().normalize())).size).toBe(list.length);
      expect(markdownOf(write(join(outer, 'out'), pages.toReversed()))).toEqual(files);
      expect(markdownOf(write(temporaryFolder(), pages.toReversed()))).toEqual(files);
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('a YAML parser reads back whatever the title was', () => {
  const title = fc.oneof(
    fc.string({ unit: 'binary', minLength: 1 }),
    fc.constantFrom('a\n---\nb: c', '!!js/x', '\u2028\x85', 'null'),
  );
  const root = temporaryFolder();
  fc.assert(
    fc.property(title, (text) => {
      const [, matter] = write(root, [page('/', 'Body', { title: text })])['index.md']!.split(/^---$/m);
      expect(parse(matter!)).toMatchObject({ url: `${SITE}/`, title: text });
    }),
    { seed: 7, numRuns: 60 },
  );
});

test("the user's files, links and pages.jsonl are never written over or through", () => {
  const [root, outside] = [temporaryFolder(), temporaryFolder()];
  for (const name of ['mine.md', 'pages.jsonl', 'file']) writeFileSync(join(root, name), 'mine');
  mkdirSync(join(root, 'folder.md'));
  symlinkSync(outside, join(root, 'docs'));
  symlinkSync(join(outside, 'target'), join(root, 'link.md'));
  const pages = ['/mine', '/MINE', '/file/a', '/folder', '/docs/a', '/link'].map((path) => page(path));

  const files = write(root, pages);
  expect(files).toMatchObject({ 'mine.md': 'mine', 'pages.jsonl': 'mine', file: 'mine' });
  expect(Object.keys(files)).toHaveLength(3 + pages.length + 1);
  expect(readdirSync(outside)).toEqual([]);
  expect(write(root, pages)).toEqual(files);
});

test('a linked state folder is refused', () => {
  const root = temporaryFolder();
  symlinkSync(temporaryFolder(), join(root, '.gleaner'));
  expect(() => write(root, [])).toThrow('.gleaner is not a folder');
});

test("another crawl neither overwrites nor deletes the first one's files", () => {
  const root = temporaryFolder();
  const first = write(root, [page('/a'), page('/b')]);
  const both = write(root, [page('/a', 'Newer'), removed('/b')], `${SITE}/a`);
  expect(both).toMatchObject(first);
  expect(Object.keys(both)).toHaveLength(5);
});

test('a good file outlives a failure, and goes only when its page is removed', () => {
  const root = temporaryFolder();
  const first = write(root, [page('/a'), page('/old/b')]);
  const second = write(root, [page('/a', 'Subscribe', { outcome: 'paywall' }), removed('/old/b')]);
  expect(markdownOf(second)).toEqual([['a.md', first['a.md']]]);
  expect(readdirSync(root)).not.toContain('old');
});

test('a file that the user has edited is kept, with any new version beside it', () => {
  const root = temporaryFolder();
  const first = write(root, [page('/a'), page('/b'), page('/c')]);
  for (const [name, text] of markdownOf(first)) writeFileSync(join(root, name), `${text}My note\n`);
  const texts = markdownOf(write(root, [page('/a'), page('/b', 'Newer'), removed('/c')]));
  expect(texts.map(([name, text]) => [name.replace(/~\w+/, '~'), text.trim().split('\n').at(-1)])).toEqual([
    ['a.md', 'My note'],
    ['b.md', 'My note'],
    ['b~.md', 'Newer'],
    ['c.md', 'My note'],
  ]);
});
