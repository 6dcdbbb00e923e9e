import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { build, cidFont, COURIER, draw, read } from './pdf-objects.ts';

const link = (url: string, rect: string, more = ''): string =>
  `<< /Subtype /Link /Rect [${rect}] ${more} /A << /S /URI /URI (${url}) >> >>`;

test.each([
  ['90ms-RKSJ-H', 'Japan1', '<93fa967b8cea>', '日本語'],
  ['GBK-EUC-H', 'GB1', '<d6d0cec4>', '中文'],
  ['ETen-B5-H', 'CNS1', '<a4a4a4e5>', '中文'],
  ['UniKS-UCS2-H', 'Korea1', '<d55cad6d>', '한국'],
])('a font that only names the CMap %s gives its text', async (encoding, ordering, codes, text) => {
  expect(await read(draw(codes, 72, 600), { font: cidFont(encoding, ordering) })).toBe(text);
});

test('the built command has the CMaps and their licence, away from the checkout too', () => {
  const folder = mkdtempSync(join(tmpdir(), 'gleaner-cmaps-'));
  try {
    cpSync(fileURLToPath(new URL('../../../dist', import.meta.url)), join(folder, 'dist'), { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    writeFileSync(join(folder, 'a.pdf'), build(draw('<d6d0cec4>', 72, 600), { font: cidFont('GBK-EUC-H', 'GB1') }));
    const options = { cwd: folder, env: {}, encoding: 'utf8', stdio: 'pipe' } as const;
    expect(execFileSync(process.execPath, ['dist/gleaner.js', 'extract', 'a.pdf'], options)).toContain('中文');
    expect(readFileSync(join(folder, 'dist/THIRD-PARTY-LICENSES.txt'), 'utf8')).toContain('Adobe Systems Incorporated');
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test('a phrase that reads from right to left keeps its order on an English page', async () => {
  const font =
    '<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding << /Differences [1 /alef /bet /gimel /dalet] >> >>';
  const content = `${draw('The sign says', 72, 600)}/Span BMC ${draw('<0403>', 156, 600)} EMC ${draw('<0201>', 172, 600)}`;
  expect(await read(content, { font })).toBe('The sign says אב גד');
});

// Courier's letters are 6 points wide.
test('a link covers the words under it, and no others like them', async () => {
  const page = `/Annots [${link('https://example.com/a?b=1&c', '156 597 174 609')}]`;
  expect(await read(draw('The map and a map, too.', 72, 600), { font: COURIER, page })).toBe(
    'The map and a [map](https://example.com/a?b=1&c), too.',
  );
});

test.each([
  ['two areas', [link('mailto:a@example.com', '126 597 174 609'), link('mailto:a@example.com', '72 585 102 597')]],
  [
    'one area in two parts',
    [
      link(
        'mailto:a@example.com',
        '72 585 174 609',
        '/QuadPoints [126 609 174 609 126 597 174 597 72 597 102 597 72 585 102 585]',
      ),
    ],
  ],
])('a link that wraps, as %s, is one link', async (_, links) => {
  const content = draw('Write to the town', 72, 600) + draw('clerk about this.', 72, 588);
  expect(await read(content, { font: COURIER, page: `/Annots [${links.join(' ')}]` })).toBe(
    'Write to [the town clerk](mailto:a@example.com) about this.',
  );
});

test.each(['javascript:alert', 'file:///etc/hosts', 'ftp://example.com/', 'data:text/html,a'])(
  'a link to %s is only text',
  async (url) => {
    expect(await read(draw('Click here.', 72, 600), { page: `/Annots [${link(url, '70 597 200 609')}]` })).toBe(
      'Click here.',
    );
  },
);

test('a link over no text, or a damaged one, changes nothing', async () => {
  const page = `/Annots [${link('https://example.com/', '70 100 200 200')} ${link('https://example.com/', '/a')} 99 0 R]`;
  expect(await read(draw('Plain.', 72, 600), { page })).toBe('Plain.');
});

/** A structure element: its role, and its elements or what it draws. */
type Tagged = [role: string, ...children: (Tagged | string)[]];

function readTagged(tree: Tagged, untagged = ''): Promise<string | null> {
  const objects = [''];
  const owners: string[] = [];
  let content = untagged;
  const add = ([role, ...children]: Tagged, parent: string): string => {
    const at = objects.push('') - 1;
    const self = `${at + 5} 0 R`;
    const kids = children.map((child) => {
      if (typeof child !== 'string') return add(child, self);
      content += `/${role} << /MCID ${owners.length} >> BDC ${child} EMC\n`;
      return owners.push(self) - 1;
    });
    objects[at] = `<< /Type /StructElem /S /${role} /P ${parent} /Pg 3 0 R /K [${kids.join(' ')}] >>`;
    return self;
  };
  const root = add(tree, '5 0 R');
  objects[0] = `<< /Type /StructTreeRoot /K ${root} /ParentTree << /Nums [0 [${owners.join(' ')}]] >> >>`;
  return read(content, { objects, page: '/StructParents 0', catalog: '/StructTreeRoot 5 0 R' });
}

test('tags tell the cells of a tight table apart, also beside an empty one', async () => {
  const row = (y: number, ...cells: [string, number][]): Tagged => [
    'TR',
    ...cells.map(([text, x]): Tagged => ['TD', draw(text, x, y)]),
  ];
  const table: Tagged = [
    'Table',
    row(600, ['Item', 72], ['2025', 95], ['2026', 121]),
    row(586, ['Oats', 72], ['9', 137]),
  ];
  expect(await readTagged(table)).toBe('| Item | 2025 | 2026 |\n| --- | --- | --- |\n| Oats | | 9 |');
});

test('tags tell of a heading in body type, of bullets that are shapes or letters, and of the header of a single page', async () => {
  const list: Tagged = [
    'L',
    ['LI', ['Lbl', '80 588 2 2 re f'], ['LBody', draw('Barley', 90, 586)]],
    ['LI', ['Lbl', draw('o', 100, 572)], ['LBody', draw('Malt', 112, 572)]],
  ];
  const header = `/Artifact BMC ${draw('Printed on Monday', 72, 770)} EMC\n`;
  expect(await readTagged(['Document', ['H1', draw('Grain', 72, 600)], list], header)).toBe(
    '# Grain\n\n- Barley\n  - Malt',
  );
});

test('a table that only lays out the page is read as text', async () => {
  const cell: Tagged = ['TD', ['H1', draw('Grain', 72, 600)], ['P', draw('It is dear.', 72, 586)]];
  expect(await readTagged(['Table', ['TR', cell, ['TD', draw('Ask us.', 72, 500)]]])).toBe(
    '# Grain\n\nIt is dear.\n\nAsk us.',
  );
});
