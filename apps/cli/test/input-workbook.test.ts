import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildDocx, buildOle, buildXls, buildXlsx, cleanUp, temporaryFolder } from '@gleaner/testing';
import { afterAll, expect, test } from '@jest/globals';
import { type InputOptions, readInput } from '../src/input/index.ts';

afterAll(cleanUp);

const path = join(temporaryFolder(), 'list');
const [A, B] = ['https://example.com/a', 'https://example.com/b?x=1,2'];

async function read(file: Buffer, options?: InputOptions) {
  writeFileSync(path, file);
  return (await readInput(path, options)).records;
}

const HEADER = ['id', 'URL'];
const ROWS = [
  ['007', A],
  ['8', B],
];
const RECORDS = [
  { id: '007', URL: A },
  { id: '8', URL: B },
];

test.each([
  ['XLSX', buildXlsx({ Sites: [HEADER, ...ROWS] })],
  ['XLS', buildXls([HEADER, ...ROWS], 'Sites')],
  [
    'a sheet with a title, gaps and a repeated header',
    buildXlsx({ Sites: [['Our sites'], [], HEADER, ROWS[0]!, [], HEADER, ROWS[1]!] }),
  ],
  [
    'a table that starts in the third column',
    buildXlsx({ Sites: [HEADER, ...ROWS].map((row) => [null, null, ...row]) }),
  ],
  ['numbers', buildXlsx({ Sites: [HEADER, [{ value: 7, format: '000' }, A], [8, B]] })],
  [
    'a sheet after one of notes',
    buildXlsx({ Notes: [['Ask at'], ['https://example.com/help']], Empty: [], Sites: [HEADER, ...ROWS] }),
  ],
])('the same records come from %s', async (_, file) => {
  expect(await read(file)).toEqual(RECORDS);
});

test('a sheet needs no header, or may have its own', async () => {
  expect(await read(buildXlsx({ a: [[A], [B]] }))).toEqual([{ url: A }, { url: B }]);
  expect(
    await read(
      buildXlsx({
        a: [
          ['Firm', 'Website'],
          ['Tides', A],
        ],
      }),
    ),
  ).toEqual([{ Firm: 'Tides', Website: A }]);
});

const text = (words: string) => `<c t="inlineStr"><is><t>${words}</t></is></c>`;
const link = (words: string, url: string) => `<c t="str"><f>HYPERLINK("${url}","${words}")</f><v>${words}</v></c>`;
const sheet = (...rows: string[]) => buildXlsx({ a: `<sheetData><row>${rows.join('</row><row>')}</row></sheetData>` });

test('a link gives its URL and keeps its words, unless the URLs are written in another column', async () => {
  expect(await read(sheet(text('Firm'), link('Tides', A)))).toEqual([{ Firm: A, Firm_text: 'Tides' }]);
  const both = sheet(text('Firm') + text('Site'), link('Tides', A) + text(B));
  expect(await read(both)).toEqual([{ Firm: 'Tides', Site: B }]);
});

test('of several sheets with URLs, one must be named', async () => {
  const file = buildXlsx({ North: [['url'], [A]], South: [['url'], [B]] });
  await expect(read(file)).rejects.toThrow('any of the sheets "North", "South"; choose one with --sheet');
  await expect(read(file, { sheet: 'East' })).rejects.toThrow('no sheet "East", only "North", "South"');
  expect(await read(file, { sheet: 'south' })).toEqual([{ url: B }]);
});

test.each([
  ['an empty workbook', buildXlsx({ a: [] }), /holds no URLs/],
  ['a Word file', buildDocx([A]), /DOCX, not a workbook/],
  ['an encrypted workbook', buildOle({ EncryptedPackage: Buffer.alloc(4096) }), /encrypted/],
  ['a cell far to the right', sheet(text(A) + text('b').replace('<c ', '<c r="XFD1" ')), /more than 1000 columns/],
])('%s is refused with the cause', async (_, file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});
