import { buildPdf, pdfLines, type PdfText, prose } from '@gleaner/testing';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { readDocument } from '../src/documents/index.ts';

const read = (...args: Parameters<typeof buildPdf>) => readDocument('pdf', buildPdf(...args));
const blocksOf = async (...pages: Parameters<typeof buildPdf>[0]) => (await read(pages)).markdown!.split('\n\n');
const wrap = (text: string, width: number) =>
  text.match(new RegExp(`\\S.{0,${width}}(?= |$)`, 'g'))!.map((line) => line.trim());
const byRows = (texts: PdfText[]) => texts.toSorted((a, b) => a.y - b.y || a.x - b.x);

test('a one-page PDF gives its text and properties, and keeps its bytes', async () => {
  const info = { Title: 'Größen', Author: 'A. Miller', CreationDate: "D:20260301120000+01'00'" };
  const bytes = new Uint8Array(buildPdf(['Hello, reader.'], { info }));
  const copy = bytes.slice();
  expect(await readDocument('pdf', bytes)).toMatchObject({
    outcome: 'ok',
    reason: null,
    title: 'Größen',
    markdown: 'Hello, reader.',
    metadata: { author: 'A. Miller', published: '2026-03-01' },
  });
  expect(bytes).toEqual(copy);
});

test('larger and bold lines are headings, and the largest stands in for a title that is only a file name', async () => {
  const page: PdfText[] = [
    { text: 'Harvest report', x: 72, y: 100, size: 22 },
    { text: '1. Barley', x: 72, y: 140, size: 14 },
    ...pdfLines(wrap(prose('a'), 90)),
    { text: 'Storage', x: 72, y: 280, font: 'bold' },
    ...pdfLines(wrap(prose('b'), 90), { y: 296 }),
  ];
  expect(await read([page], { info: { Title: 'Microsoft Word - draft.docx' } })).toMatchObject({
    title: 'Harvest report',
    markdown: ['# Harvest report', '## 1. Barley', prose('a'), '### Storage', prose('b')].join('\n\n'),
  });
});

test('paragraphs are told apart by a gap or by an indent', async () => {
  const [a, b, c] = ['a', 'b', 'c'].map((seed) => wrap(prose(seed), 80));
  const page = pdfLines([...a!, '', ...b!, ...c!]).map((line) => (line.text === c![0] ? { ...line, x: 90 } : line));
  expect(await blocksOf(page)).toEqual([prose('a'), prose('b'), prose('c')]);
});

test.each([2, 3])('%d columns are read one after the other, in whichever order they are drawn', async (count) => {
  const text = prose('columns', 12);
  const lines = wrap(text, count === 2 ? 44 : 28);
  const height = Math.ceil(lines.length / count);
  const columns = Array.from({ length: count }, (_, at) =>
    pdfLines(lines.slice(at * height, (at + 1) * height), { x: 60 + (at * 500) / count }),
  );
  const above = pdfLines(wrap(prose('above', 2), 100), { x: 60, y: 110 });
  const below = pdfLines(wrap(prose('below', 2), 100), { x: 60, y: 600 });
  for (const drawn of [columns.flat(), columns.toReversed().flat(), byRows(columns.flat())]) {
    expect(await blocksOf([...above, ...drawn, ...below])).toEqual([prose('above', 2), text, prose('below', 2)]);
  }
});

test('running headers and page numbers go, and a paragraph carries on over the page', async () => {
  const lines = wrap(prose('long', 30), 70);
  const breaks = [0, ...[6, 12, 18].map((from) => lines.findIndex((line, at) => at >= from && /^[a-z]/.test(line)))];
  const pages = breaks.map((start, at) => [
    { text: at < 2 ? 'Annual report' : `Section ${'ABCD'[at]}`, x: 72, y: 40, size: 9 },
    { text: `${at + 17}`, x: 520, y: 40, size: 9 },
    ...pdfLines(lines.slice(start, breaks[at + 1])),
    { text: 'Confidential', x: 72, y: 740, size: 8 },
    { text: `Page ${at + 1} of 4`, x: 280, y: 752, size: 8 },
  ]);
  expect(await blocksOf(...pages)).toEqual([prose('long', 30)]);
});

test('headings and text at the top of each page are not taken for running headers', async () => {
  const chapters = [1, 2, 3, 4, 5];
  const headed = chapters.map((n) => [
    { text: `Chapter ${n}`, x: 72, y: 72, size: 18 },
    ...pdfLines([prose(`${n}`, 1)]),
  ]);
  expect(await blocksOf(...headed)).toEqual(chapters.flatMap((n) => [`# Chapter ${n}`, prose(`${n}`, 1)]));
  const bare = chapters.map((n) => [{ text: `This is page ${n}`, x: 72, y: 72 }]);
  expect(await blocksOf(...bare)).toEqual(chapters.map((n) => `This is page ${n}`));
});

test('a broken word is joined, and a compound keeps its hyphen', async () => {
  const page = [
    'The long-term plan for the valley rests on inter-',
    'national trade in barley, and on a very long-',
    'term lease that was signed by the old Anglo-',
    'Saxon society, which had studied both the pre-',
    'and post-war maps of the river and its banks.',
  ];
  expect(await blocksOf(page.join('\n'))).toEqual([
    'The long-term plan for the valley rests on international trade in barley, and on a very long-term lease that was ' +
      'signed by the old Anglo-Saxon society, which had studied both the pre- and post-war maps of the river and its banks.',
  ]);
});

test('lists keep their nesting and their numbers', async () => {
  const rows = [
    [72, '• Grain that is kept in the barn until the'],
    [79, 'spring comes'],
    [92, '– Barley'],
    [92, '– Oats'],
    [72, '• Fruit'],
    [72, '3. Sow'],
    [72, '4. Reap'],
  ] as const;
  expect(await blocksOf(rows.map(([x, text], at) => ({ text, x, y: 160 + at * 12 })))).toEqual([
    '- Grain that is kept in the barn until the spring comes\n  - Barley\n  - Oats\n- Fruit',
    '3. Sow\n4. Reap',
  ]);
});

test('a table keeps its rows, also where a cell wraps, and is not read as columns of text', async () => {
  const page = [
    ...pdfLines(['Kind of grain we grow']),
    ...pdfLines(['What the miller does with it'], { x: 300 }),
    ...pdfLines(['Barley from the lower field'], { y: 176 }),
    ...pdfLines(['It is ground once in autumn', 'and once more in spring'], { x: 300, y: 176 }),
    ...pdfLines(['Oats from the upper field'], { y: 204 }),
    ...pdfLines(['They are rolled and then', 'sold at the weekly market'], { x: 300, y: 204 }),
  ];
  expect((await read([page])).markdown!.split('\n')).toEqual([
    '| Kind of grain we grow | What the miller does with it |',
    '| --- | --- |',
    '| Barley from the lower field | It is ground once in autumn and once more in spring |',
    '| Oats from the upper field | They are rolled and then sold at the weekly market |',
  ]);
});

test('monospaced lines are fenced with their indentation', async () => {
  const code = [72, 96, 72].map((x, at) => ({ x, y: 180 + at * 12, text: ['if (a) {', 'b(*c);', '}'][at]! }));
  const page = [...pdfLines(['Call it like this:']), ...code.map((line) => ({ ...line, font: 'monospace' as const }))];
  expect(await blocksOf(page)).toEqual(['Call it like this:', '```\nif (a) {\n    b(*c);\n}\n```']);
});

test('a page on its side is read, and a slanted watermark is not', async () => {
  const turned = wrap(prose('a'), 80).map((text, at) => ({ text, x: 200 + at * 12, y: 700, angle: 90 }));
  expect(await blocksOf([{ text: 'DRAFT', x: 150, y: 500, size: 80, angle: 45 }, ...turned])).toEqual([prose('a')]);
});

test('text that looks like Markdown or HTML stays text', async () => {
  const pieces = fc.constantFrom(
    '#',
    '*a*',
    '_b_',
    '`',
    '<b>',
    '[c](d)',
    '&amp;',
    '>',
    '|',
    '\\',
    '~~',
    '!',
    '=',
    ' x ',
  );
  const property = fc.asyncProperty(fc.array(pieces, { minLength: 1, maxLength: 10 }), async (parts) => {
    const text = `${parts.join('')} end`.replace(/ +/g, ' ').trim();
    const tree = fromMarkdown((await read([text])).markdown!, {
      extensions: [gfm()],
      mdastExtensions: [gfmFromMarkdown()],
    });
    expect(tree.children).toMatchObject([{ type: 'paragraph', children: [{ type: 'text', value: text }] }]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('no word is lost or repeated, wherever text stands in the body of a page', async () => {
  const place = fc.record({ x: fc.constantFrom(72, 90, 200, 320), row: fc.nat(14), size: fc.constantFrom(10, 10, 14) });
  const places = fc.uniqueArray(place, {
    selector: ({ x, row }) => `${Math.floor(x / 100)} ${row}`,
    minLength: 1,
    size: 'medium',
    maxLength: 40,
  });
  const property = fc.asyncProperty(places, async (spots) => {
    const page = spots.map(({ x, row, size }, at) => ({ text: `w${at}w on a line`, x, y: 200 + row * 14, size }));
    const found = (await read([page])).markdown!.match(/w\d+w/g)!;
    expect(found.toSorted()).toEqual(spots.map((_, at) => `w${at}w`).toSorted());
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

test('an exponent or an index does not run into its number', async () => {
  const page = [
    { text: 'About 10', x: 72, y: 160 },
    { text: '3', x: 112.1, y: 156, size: 7 },
    { text: 'litres of H', x: 119, y: 160 },
    { text: '2', x: 162, y: 162, size: 7 },
    { text: 'O.', x: 166, y: 160 },
  ];
  expect(await blocksOf(page)).toEqual(['About 10³ litres of H₂O.']);
});

test('footnotes follow the text, interrupt no paragraph, and are not taken for running footers', async () => {
  const pages = [1, 2, 3].map((n) => [
    { text: n === 1 ? 'It began' : 'and more', x: 72, y: 160, font: 'monospace' as const },
    { text: `${n}`, x: 120, y: 156, size: 7, font: 'monospace' as const },
    { text: n === 3 ? 'at last.' : 'and then more', x: 130, y: 160, font: 'monospace' as const },
    ...pdfLines([`${n} See the`, 'log.'], { y: 710, size: 8, font: 'monospace' }),
    { text: `${n}`, x: 300, y: 760, font: 'monospace' as const },
  ]);
  expect(await blocksOf(...pages)).toEqual([
    'It began[^1] and then more and more[^2] and then more and more[^3] at last.',
    ...[1, 2, 3].map((n) => `[^${n}]: See the log.`),
  ]);
});

const tableAt = (rows: string[][], { x = [72, 200], y = 160, step = 14 } = {}): PdfText[] =>
  rows.flatMap((row, down) => row.map((text, across) => ({ text, x: x[across]!, y: y + down * step })));

test('a table with padded rows carries on over pages, without its repeated header', async () => {
  const pages = [
    [
      ['Town', 'Mills'],
      ['Ely', '4'],
      ['Hull', '7'],
    ],
    [
      ['Town', 'Mills'],
      ['York', '2'],
      ['Bath', '1'],
    ],
    [
      ['Rye', '3'],
      ['Looe', '5'],
    ],
  ];
  expect(await blocksOf(...pages.map((rows) => tableAt(rows, { step: 32 })))).toEqual([
    '| Town | Mills |\n| --- | --- |\n| Ely | 4 |\n| Hull | 7 |\n| York | 2 |\n| Bath | 1 |\n| Rye | 3 |\n| Looe | 5 |',
  ]);
});

test('a table that stands elsewhere on the page is another table', async () => {
  const rows = [
    ['a', 'b'],
    ['c', 'd'],
  ];
  const table = '| a | b |\n| --- | --- |\n| c | d |';
  expect(await blocksOf([...tableAt(rows), ...tableAt(rows, { x: [300, 400], y: 188 })])).toEqual([table, table]);
});

test.each([
  ['a scan', () => buildPdf([[], []]), 'little_content', /scan/],
  ['a scan behind a typed cover', () => buildPdf(['Archive copy', [], [], [], [], []]), 'little_content', /scan/],
  ['an encrypted file', () => buildPdf(['Secret'], { encrypted: true }), 'unreadable', /encrypted/],
  ['a file that was cut short', () => buildPdf(['Text']).subarray(0, 200), 'unreadable', /not a readable PDF/],
  ['an empty file', () => Buffer.alloc(0), 'unreadable', /not a readable PDF/],
  ['a page that inflates', () => buildPdf([Buffer.alloc(70 * 2 ** 20, ' ')]), 'too_large', /inflates/],
])('%s says what it is', async (_name, build, outcome, reason) => {
  expect(await readDocument('pdf', build())).toMatchObject({ outcome, reason: expect.stringMatching(reason) });
});
