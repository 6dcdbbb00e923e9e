import { cleanUp } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { folderOf, namesOf, SITE } from './folders.ts';

afterEach(cleanUp);

const PAGES = {
  vacuum: '# Maintenance\n\nVacuuming reclaims the storage that dead rows take.',
  faq: '# Questions\n\nHow do I ask? What can I do? Where is it? How do I do it?',
  snake: 'Set `max_wal_size` to bound the log.',
  prose: 'The max size of the wal is the size of the wal at its max.',
  camel: 'Call `computeIfAbsent` or `os.path.join`.',
  apart: 'Join the path of an os.',
  cpp: 'Bindings for C++.',
  c: 'Bindings for C.',
  operator: '| Operator | Use |\n| --- | --- |\n| `->>` | Gives text |',
  french: 'Le café est fermé.',
  chinese: '# 配置\n\n本节介绍如何配置数据库连接池的最大连接数。',
  chinese2: '# 日志\n\n本节介绍如何查看日志文件和猫。',
  japanese: '# 設定\n\nパスワードを変更するには、設定画面を開きます。',
  japanese2: '# 削除\n\nアカウントを削除するには、Gleanerの窓口に連絡します。',
  korean: '비밀번호를 변경하세요.',
  linked: 'See [the guide](https://elsewhere.test/zebra_(animal)).',
};

test.each([
  ['How do I reclaim storage?', 'vacuum'],
  ['vacuumed', 'vacuum'],
  ['max_wal_size', 'snake'],
  ['COMPUTEIFABSENT', 'camel'],
  ['compute absent', 'camel'],
  ['os.path.join()', 'camel'],
  ['c++', 'cpp'],
  ['->>', 'operator'],
  ['cafe ferme', 'french'],
  ['ｃａｆｅ\u0301', 'french'],
  ['如何设置连接池？', 'chinese'],
  ['猫', 'chinese2'],
  ['パスワードの変更方法', 'japanese'],
  ['ﾊﾟｽﾜｰﾄﾞ', 'japanese'],
  ['gleaner', 'japanese2'],
  ['비밀번호', 'korean'],
  ['how do I', 'faq'],
  ['"dead rows" AND (NEAR* -', 'vacuum'],
])('%s finds its page first', async (words, name) => {
  expect(namesOf(await folderOf(PAGES).search(words))[0]).toBe(name);
});

test.each(['zebra', 'What is the okapi?', '???', 'constructor __proto__'])('%s finds nothing', async (words) => {
  expect(await folderOf(PAGES).search(words)).toEqual({ hits: [] });
});

test('a title counts for more than text, text for more than links, and a phrase for more than its words', async () => {
  const folder = folderOf({
    text: 'A backup is made daily.',
    links: '[A backup is made daily.](https://site.test/text)',
    title: { title: 'Backup', markdown: 'One is made daily.' },
    scattered: 'Slots one two three four five replication',
    phrase: 'One two three four five replication slots',
  });
  expect(namesOf(await folder.search('backup'))).toEqual(['title', 'text', 'links']);
  expect(namesOf(await folder.search('replication slots'))).toEqual(['phrase', 'scattered']);
});

test('a hit has its anchor, its headings and the plain words around the match, once for each section', async () => {
  const filler = 'Nothing is said here. '.repeat(120);
  const markdown = `# Guide\n\nHello.\n\n## Use\n\n${filler}Feed the **[llama](https://x.test/)** \\*daily\\*. ${filler}A llama.`;
  const anchors = [{ at: markdown.indexOf('## Use'), fragment: 'use' }];
  const { hits } = await folderOf({ guide: { title: 'Zoo', markdown, anchors } }).search('feed llama');
  expect(hits).toEqual([
    {
      url: `${SITE}guide#use`,
      title: 'Zoo',
      headings: ['Guide', 'Use'],
      snippet: expect.stringMatching(/^…Feed the llama \*daily\*\. Nothing.{0,300}…$/),
      score: expect.any(Number),
    },
  ]);
});

test('one page can give every hit, but leaves room for others', async () => {
  const long = Array.from({ length: 200 }, (_, index) => `## Llama ${index}\n\nLlama.`).join('\n\n');
  const folder = folderOf({ long, short: '## Llama too\n\nLlama and more.' });
  const names = namesOf(await folder.search('llama', { limit: 20 }));
  expect(names).toHaveLength(20);
  expect(names.slice(0, 2)).toContain('short');
});

test('a page with more passages than a segment holds is found from its first to its last', async () => {
  const markdown = Array.from({ length: 70_000 }, (_, index) => `# w${index}\n\nx`).join('\n\n');
  const folder = folderOf({ huge: markdown });
  for (const word of ['w0', 'w65535', 'w65536', 'w69999']) {
    expect((await folder.search(word)).hits.map(({ headings }) => headings)).toEqual([[word]]);
  }
});

test('any text is a query, and gives hits in order', async () => {
  const folder = folderOf(PAGES);
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('"', 'wal', '_', '.', '連', '\ud800', '*', ' '),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      const scores = (await folder.search(`${pieces.join('')} size`)).hits.map(({ score }) => score);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      expect(scores.at(-1)).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a word finds exactly the pages that hold it', async () => {
  const word = fc.constantFrom('alpha', 'beta', 'gamma', 'delta', '東京');
  const marked = fc.tuple(word, fc.constantFrom('W', '**W**', '`W`', '[W](https://x.test/alpha)', '\n\n## W\n\n'));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(marked), { maxLength: 6 }), word, async (pages, wanted) => {
      const texts = pages.map((words) => words.map(([one, form]) => form.replace('W', one)).join(' '));
      const found = namesOf(await folderOf(texts).search(wanted, { limit: 100 }));
      const holders = [...pages.keys()].filter((index) => pages[index].some(([one]) => one === wanted));
      expect(new Set(found)).toEqual(new Set(holders.map(String)));
    }),
    { seed: 2, numRuns: 40 },
  );
});
