import { expect, test } from '@jest/globals';
import { found, markdownOf, tableOf } from './read-back.ts';

test('a cell that spans rows leaves the other cells in their columns', () => {
  const html = '<table><tr><th>Region<th>Town<tr><td rowspan=2>North<td>Alby<tr><td>Brig</table>';
  expect(tableOf(html)).toEqual([
    ['Region', 'Town'],
    ['North', 'Alby'],
    ['North', 'Brig'],
  ]);
});

test('header rows are joined, and a cell that spans columns is written once', () => {
  const html = `<table><thead><tr><th rowspan=2>Shop<th colspan=2>Sales<tr><th>2025<th>2026</thead>
    <tfoot><tr><td colspan=2>Total<td>9</tfoot><tbody><tr><td>A<td>1<td>2</table>`;
  expect(tableOf(html)).toEqual([
    ['Shop', 'Sales 2025', 'Sales 2026'],
    ['A', '1', '2'],
    ['Total', '', '9'],
  ]);
});

test('a span ends with its row group, and absurd spans add nothing', () => {
  const html =
    '<table><thead><tr><th rowspan=9999>A<th colspan=99999999>B<tbody><tr><td rowspan=0>1<td colspan=-1>2<tr><td>3</table>';
  expect(tableOf(html)).toEqual([
    ['A', 'B'],
    ['1', '2'],
    ['1', '3'],
  ]);
});

test('blocks in a cell stay in that cell', () => {
  const html = '<table><tr><th>A<th>B<tr><td><p>one<p>two | three<td><ol><li>x<li><code>y|z</code></ol></table>';
  expect(tableOf(html)[1]).toEqual(['one\ntwo | three', '1. x\n2. y|z']);
});

test('a table inside a data table is a line a row', () => {
  const html = '<table><tr><th>A<th>B<tr><td>x<td><table><tr><td>1<td>2<tr><td>3<td>4</table></table>';
  expect(tableOf(html)).toEqual([
    ['A', 'B'],
    ['x', '1; 2\n3; 4'],
  ]);
});

test('a cell that holds only a formula has its TeX, once', () => {
  const math =
    '<math><semantics><msup><mi>r</mi><mn>3</mn></msup><annotation encoding="application/x-tex">r^3</annotation></semantics></math>';
  expect(tableOf(`<table><tr><th>Shape<th>Volume<tr><td>Cube<td>${math}</table>`)[1]).toEqual(['Cube', '$r^3$']);
});

test("a cell that holds only an icon has the icon's label", () => {
  expect(tableOf('<table><tr><th>Plan<th>SSO<tr><td>Pro<td><svg aria-label="Yes"></svg></table>')[1]).toEqual([
    'Pro',
    'Yes',
  ]);
});

test('icons without labels are ticks and crosses', () => {
  const html =
    '<table><tr><th>A<th>B<th>C<tr><td><i class="fa fa-check"></i><td><i class="fa fa-times"></i><td><input type=checkbox checked></table>';
  expect(tableOf(html)[1]).toEqual(['✓', '✗', '✓']);
});

test.each([
  ['buttons to sort by', '<th><button>Name</button><th><button>Age</button><th>Town'],
  ['a plain cell in the corner', '<td>Name<th>Age<th>Town'],
  ['headings', '<td><h3>Name</h3><td><h3>Age</h3><td><h3>Town</h3>'],
  ['plain words above numbers', '<td>Name<td>Age<td>Town'],
])('a first row with %s is the header', (_, row) => {
  expect(tableOf(`<table><tr>${row}<tr><td>Ann<td>3<td>Alby<tr><td>Bo<td>4<td>Brig</table>`)).toEqual([
    ['Name', 'Age', 'Town'],
    ['Ann', '3', 'Alby'],
    ['Bo', '4', 'Brig'],
  ]);
});

test('the bars of a formula do not split its cell', () => {
  expect(tableOf('<table><tr><th>A<th>B<tr><td><math alttext="|x|+\\|y\\|"></math><td>b</table>')[1]).toEqual([
    '$|x|+\\Vert y\\Vert$',
    'b',
  ]);
});

test('a banner above a menu and a story is no table', () => {
  expect(markdownOf('<table><tr><td colspan=2>Logo<tr><td>Menu<td><p>One<p>Two</table>')).toBe(
    'Logo\n\nMenu\n\nOne\n\nTwo',
  );
});

test('short code stays in its cell, and follows the table in a fence', () => {
  const html = '<table><tr><th>Task<th>Code<tr><td>Loop<td><pre>for x in y:\n  go(x)</pre></table>';
  expect(tableOf(html)[1]).toEqual(['Loop', 'for x in y:\n  go(x)']);
  expect(found(html, 'code')).toMatchObject([{ value: 'for x in y:\n  go(x)' }]);
});

test('a table with long code is written as records, with the code fenced', () => {
  const code = 'a\n\n  b\nc\nd\ne';
  expect(markdownOf(`<table><tr><th>Task<th>Code<tr><td>Loop<td><pre>${code}</pre></table>`)).toBe(
    `**Task:** Loop\n\n**Code:**\n\n\`\`\`\n${code}\n\`\`\``,
  );
});

test('a caption comes first, and data without a header gets an empty one', () => {
  expect(markdownOf('<table><caption>Specs</caption><tr><td>Mass<td>2 kg<tr><td>Size</table>')).toBe(
    'Specs\n\n| | |\n| --- | --- |\n| Mass | 2 kg |\n| Size | |',
  );
});

test.each([
  ['one cell', '<table><tr><td><p>Left<p>Right</table>'],
  ['one row', '<table><tr><td>Left<td>Right</table>'],
  ['a spacer column', '<table><tr><td>&nbsp;<td>Left<tr><td><td>Right</table>'],
  ['the presentation role', '<table role=presentation><tr><th>Left<td><tr><td>Right<td></table>'],
])('a layout table with %s is unwrapped', (_, html) => expect(markdownOf(html)).toBe('Left\n\nRight'));

test('a data table inside a layout table is still a table', () => {
  const html =
    '<table><tr><td>Logo<td>Ad<tr><td>Menu<td><h1>Title</h1><table><tr><th>A<th>B<tr><td>1<td>2</table></table>';
  expect(tableOf(html)).toEqual([
    ['A', 'B'],
    ['1', '2'],
  ]);
  expect(found(html, 'heading')).toHaveLength(1);
});

test('a table that is built of divs with roles is a table', () => {
  const row = (role: string, ...texts: string[]): string =>
    `<div role=row>${texts.map((text) => `<span role=${role}>${text}</span>`).join('')}</div>`;
  expect(tableOf(`<div role=table>${row('columnheader', 'A', 'B')}<div>${row('cell', '1', '2')}</div></div>`)).toEqual([
    ['A', 'B'],
    ['1', '2'],
  ]);
});

test('a table of 10,000 rows keeps them all', () => {
  const rows = Array.from({ length: 10_000 }, (_, index) => `<tr><td>${index}<td>x`).join('');
  const lines = markdownOf(`<table><tr><th>N<th>V${rows}</table>`).split('\n');
  expect([lines.length, lines.at(-1)]).toEqual([10_002, '| 9999 | x |']);
});

test('spans cannot make the Markdown much larger than the page', () => {
  const html = `<table><tr>${'<th rowspan=60000 colspan=1000>heading'.repeat(500)}${'<tr><td>a<td>b'.repeat(2000)}</table>`;
  expect(markdownOf(html).length).toBeLessThan(html.length * 5);
});
