import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { chunk } from '../src/cutting/chunks.ts';
import { extractBody, markdownOf, nodesOf, PAGE_URL, parseMarkdown } from './read-back.ts';

const RUNS = { seed: 20270104, numRuns: Number(process.env.PROPERTY_RUNS ?? 150) };

const cut = async (markdown: string, maxChars: number): Promise<string> =>
  (await extractBody(markdown, { maxChars }, { contentType: 'text/markdown' })).markdown!;

const words = fc
  .array(fc.constantFrom('alpha', 'beta.', '😀😀', '<a href="/to">a link</a>', '<b>very bold</b>', '長い文。'), {
    minLength: 1,
    maxLength: 40,
    size: 'max',
  })
  .map((all) => all.join(' '));
const code = fc
  .array(fc.constantFrom('# note', '```', '', '  run(x)', '| a |'), { maxLength: 30, size: 'max' })
  .map((lines) => `<pre>start\n${lines.join('\n')}</pre>`);
const block = fc.oneof(
  words.map((text) => `<p>${text}</p>`),
  fc.integer({ min: 1, max: 3 }).map((level) => `<h${level}>Heading</h${level}>`),
  code,
  code.map((pre) => `<ol><li>Step${pre}</ol>`),
  code.map((pre) => `<blockquote>Said${pre}</blockquote>`),
  fc.integer({ min: 1, max: 20 }).map((rows) => `<table><tr><th>A<th>B${'<tr><td>one<td>two'.repeat(rows)}</table>`),
);
const page = fc.array(block, { minLength: 1 }).map((blocks) => markdownOf(blocks.join('')));

describe('maxChars', () => {
  test.each([
    ['a block', `${'a'.repeat(40)}\n\n${'b '.repeat(40)}`, 'a'.repeat(40)],
    [
      'a sentence',
      `The first sentence ends here. The second one ${'goes on '.repeat(9)}`,
      'The first sentence ends here.',
    ],
    [
      'a word, outside any link',
      `${'word '.repeat(7)}[a long link text](https://site.test/${'x'.repeat(30)})`,
      'word '.repeat(7).trim(),
    ],
    [
      'a line of code, closing the fence',
      `\`\`\`js\n${'let a = 1;\n'.repeat(9)}\`\`\``,
      `\`\`\`js\n${'let a = 1;\n'.repeat(3)}\`\`\``,
    ],
    ['a row', `| A | B |\n| --- | --- |${'\n| one | two |'.repeat(9)}`, '| A | B |\n| --- | --- |\n| one | two |'],
    ['the text before a heading', `${'a'.repeat(38)}\n\n## Next\n\n${'b'.repeat(40)}`, 'a'.repeat(38)],
  ])('cuts after %s', async (_, markdown, kept) => expect(await cut(markdown, 60)).toBe(`${kept}\n\n[truncated]`));

  test('leaves Markdown of exactly that length alone, and works for the smallest limits', async () => {
    expect([await cut('one two', 7), await cut('one two', 6), await cut('one two', 1)]).toEqual([
      'one two',
      'one…',
      '…',
    ]);
  });

  test('is never exceeded, and never leaves the marker inside code or half a character', async () => {
    await fc.assert(
      fc.asyncProperty(page, fc.integer({ min: 1, max: 600 }), async (markdown, maxChars) => {
        const text = await cut(markdown, maxChars);
        expect(text.length).toBeLessThanOrEqual(maxChars);
        expect(text).not.toMatch(/\p{Surrogate}/u);
        expect(nodesOf(parseMarkdown(text), 'code').filter(({ value }) => /truncated|…/.test(value!))).toEqual([]);
      }),
      RUNS,
    );
  });
});

describe('chunks', () => {
  const GUIDE =
    'Intro\n\n# Guide\n\n## [Install](https://site.test/i) `npm`\n\nStep.\n\n```sh\n# not a heading\n```\n\n### Linux\n\nApt.\n\n## Use\n\nRun.';

  test('follow the headings and carry their path', async () => {
    const { chunks } = await extractBody(GUIDE, { chunks: {} }, { contentType: 'text/markdown' });
    expect(chunks!.map(({ headings, markdown }) => [headings, markdown.split('\n').at(-1)])).toEqual([
      [[], 'Intro'],
      [['Guide', 'Install npm'], '```'],
      [['Guide', 'Install npm', 'Linux'], 'Apt.'],
      [['Guide', 'Use'], 'Run.'],
    ]);
  });

  test('keep their ids when another part of the page changes', () => {
    const before = chunk(GUIDE, PAGE_URL, 2000);
    const after = chunk(GUIDE.replace('Apt.', 'Dnf.').replace('## Use', '## New\n\nText.\n\n## Use'), PAGE_URL, 2000);
    expect(before.map(({ id }) => after.some((other) => other.id === id))).toEqual([true, true, false, true]);
  });

  test('mostly keep their ids when the start of a long section changes', () => {
    const paragraphs = Array.from({ length: 200 }, (_, index) => `Paragraph ${index} ${'says more '.repeat(8)}here.`);
    const before = chunk(paragraphs.join('\n\n'), PAGE_URL, 500);
    const after = new Set(
      chunk([`New ${'word '.repeat(20)}`, ...paragraphs].join('\n\n'), PAGE_URL, 500).map(({ id }) => id),
    );
    expect(before.filter(({ id }) => !after.has(id)).length).toBeLessThanOrEqual(2);
  });

  test('have ids that differ between equal chunks and between pages', () => {
    const twice = '## A\n\nSame.\n\n## A\n\nSame.';
    expect(
      new Set([...chunk(twice, PAGE_URL, 100), ...chunk(twice, `${PAGE_URL}2`, 100)].map(({ id }) => id)).size,
    ).toBe(4);
  });

  test('repeat the fence of long code and the header of a long table', () => {
    const parts = (markdown: string): string[] => chunk(markdown, PAGE_URL, 100).map((part) => part.markdown);
    expect(parts(`\`\`\`js\n${'let a = 1;\n'.repeat(16)}\`\`\``)).toEqual(
      Array(2).fill(`\`\`\`js\n${'let a = 1;\n'.repeat(8)}\`\`\``),
    );
    expect(parts(`| A | B |\n| --- | --- |${'\n| one | two |'.repeat(10)}`)).toEqual(
      Array(2).fill(`| A | B |\n| --- | --- |${'\n| one | two |'.repeat(5)}`),
    );
  });

  test('fit their limit, lose no word, and keep whole any code or table that fits', () => {
    const wordsIn = (text: string): string[] => text.match(/alpha|beta|bold|link|run|two|start/g) ?? [];
    fc.assert(
      fc.property(page, fc.integer({ min: 100, max: 600 }), (markdown, maxChars) => {
        const texts = chunk(markdown, PAGE_URL, maxChars).map((part) => part.markdown);
        expect(texts.filter((text) => text.length > maxChars)).toEqual([]);
        expect(wordsIn(texts.join('\n'))).toEqual(wordsIn(markdown));
        const tree = parseMarkdown(markdown);
        const wholes = [...nodesOf(tree, 'code'), ...nodesOf(tree, 'table')].map(({ position }) =>
          markdown.slice(position!.start.offset! - position!.start.column + 1, position!.end.offset),
        );
        expect(
          wholes.filter((whole) => whole.length <= maxChars && !texts.some((text) => text.includes(whole))),
        ).toEqual([]);
      }),
      RUNS,
    );
  });
});
