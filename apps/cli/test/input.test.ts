import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringifyExact } from '@gleaner/steps';
import { cleanUp, temporaryFolder } from '@gleaner/testing';
import { afterAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { type InputOptions, readInput } from '../src/input/index.ts';

afterAll(cleanUp);

const folder = temporaryFolder();
const [A, B] = ['https://example.com/a', 'https://example.com/b?x=1'];

function read(name: string, content: string | Uint8Array, options?: InputOptions): ReturnType<typeof readInput> {
  writeFileSync(join(folder, name), content);
  return readInput(join(folder, name), options);
}

describe('a table', () => {
  const clean = `id,title,url\n007,Café “Müller”,${A}\n12345678901234567890,Rates,${B}\n`;
  const records = [
    { id: '007', title: 'Café “Müller”', url: A },
    { id: '12345678901234567890', title: 'Rates', url: B },
  ];
  const semicolons = clean.replaceAll(',', ';');

  test.each<[string, string | Uint8Array]>([
    ['commas', clean],
    ['semicolons', semicolons],
    ['tabs', clean.replaceAll(',', '\t')],
    ['bars', clean.replaceAll(',', '|')],
    ['spaces after the commas', clean.replaceAll(',', ', ')],
    ['every cell in quotes', clean.replace(/[^,\n]+/g, '"$&"')],
    ['Windows line ends', clean.replaceAll('\n', '\r\n')],
    ['old Mac line ends', clean.replaceAll('\n', '\r')],
    ['mixed line ends', clean.replace('\n', '\r\n')],
    ['no last line end', clean.trim()],
    ['a byte order mark', `\ufeff${clean}`],
    ['UTF-16 and tabs', iconv.encode(clean.replaceAll(',', '\t'), 'utf-16le', { addBOM: true })],
    ['big-endian UTF-16', iconv.encode(clean, 'utf-16be', { addBOM: true })],
    ['Windows-1252', iconv.encode(semicolons, 'cp1252')],
    ['empty rows', `\n;;\n${semicolons.replaceAll('\n', '\n;;\n\n')}`],
    ['empty columns', clean.replace(/.+/g, ',$&,,')],
    ['a title row', `Reading list, 2027;;\n;;\n${semicolons}`],
    ['a title that is a URL', `Source,https://example.com/export\n\n${clean}`],
    ['a sep= line', `\ufeffsep=;\r\n${semicolons}`],
    ['comments', `# exported today\n${clean}# the end\n`],
    ['a Markdown fence', `\`\`\`csv\n${clean}\`\`\`\n`],
    ['its header repeated', clean.replace('\n123', '\nid,title,url\n123')],
  ])('gives the same records with %s', async (_how, content) => {
    for (const name of ['list.csv', 'list'])
      expect(await read(name, content)).toMatchObject({ records, urlField: 'url' });
  });

  test.each(['URL', ' Url ', 'Website'])('keeps the header %j as it is spelled, and finds the URLs', async (name) => {
    const { records, urlField } = await read('list.csv', `My list;\nName;${name}\nNode.js;${A}\n`);
    expect(urlField).toBe(name.trim());
    expect(records).toEqual([{ Name: 'Node.js', [urlField]: A }]);
  });

  test('without a header loses no row', async () => {
    expect((await read('list', `Rates,${A}\nNews,${B}`)).records).toEqual([
      { column1: 'Rates', url: A },
      { column1: 'News', url: B },
    ]);
    expect((await read('list.csv', `${A},1\n${B},2`)).records[0]).toEqual({ url: A, column2: '1' });
  });

  test('keeps rows without a URL, short rows and columns of one name', async () => {
    expect((await read('list.csv', `note,url,note\nnone,,x\nshort,${A}\n`)).records).toEqual([
      { note: 'none', url: '', note_2: 'x' },
      { note: 'short', url: A, note_2: '' },
    ]);
  });

  test('keeps a row that starts with #, and takes any header over a lone column', async () => {
    expect((await read('list.csv', `#,url\n#1,\n2,${A}\n`)).records).toHaveLength(2);
    expect((await read('list.csv', `To read\n${A}\n`)).records).toEqual([{ 'To read': A }]);
  });

  test('takes the column and the encoding that the user names', async () => {
    const content = iconv.encode(`title,url,Page Link\nZażółć,${A},${B}\n`, 'cp1250');
    expect(await read('list.csv', content, { urlField: 'page_link', encoding: 'windows-1250' })).toMatchObject({
      records: [{ title: 'Zażółć' }],
      urlField: 'Page Link',
    });
  });

  test('gives back any cells that were quoted, under any delimiter', async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'a7é ,;\t|"\n#'.split('')), maxLength: 8 });
    const rows = fc.array(fc.record({ before: cell, url: fc.constantFrom(A, `${A},b;c`), after: cell }), {
      minLength: 1,
    });
    const property = fc.asyncProperty(rows, fc.constantFrom(',', ';', '\t', '|'), async (records, delimiter) => {
      const lines = records.map((row) => Object.values(row).map((text) => `"${text.replaceAll('"', '""')}"`));
      const text = [['before', 'url', 'after'], ...lines].map((cells) => cells.join(delimiter)).join('\r\n');
      expect((await read('any.csv', text)).records).toEqual(records.map((row) => ({ ...row })));
    });
    await fc.assert(property, { seed: 4, numRuns: 200 });
  });
});

describe('a list', () => {
  test.each([
    ['plain lines', `${A}\n${B}\n`],
    ['spaces, blank lines and comments', `# mine, of today\n\n  ${A} \r\n\r\n\t${B}`],
    ['bullets, numbers and remarks', `- ${A} # the first\n2. ${B}`],
    ['quotes', `"${A}"\n"${B}"`],
    ['a header', `url\n${A}\n${B}`],
  ])('gives a record for each URL from %s', async (_how, content) => {
    expect((await read('list.txt', content)).records).toEqual([{ url: A }, { url: B }]);
  });

  test('keeps the commas and semicolons of its URLs', async () => {
    const urls = [`${A}/@48.8,2.3`, `${A},b;c`];
    expect((await read('list.txt', urls.join('\n'))).records).toEqual(urls.map((url) => ({ url })));
    expect((await read('list.csv', ['url', ...urls].join('\n'))).records).toEqual(urls.map((url) => ({ url })));
  });

  test('keeps a line that is no URL, so that it is reported', async () => {
    expect((await read('list.txt', `htp:/typo\n${A}`)).records).toEqual([{ url: 'htp:/typo' }, { url: A }]);
  });
});

describe('JSON', () => {
  const records = [`{"id":12345678901234567890,"price":1.50,"url":"${A}"}`, `{"__proto__":{"a":[1e400]},"url":"${B}"}`];

  test.each([
    ['an array', `[${records.join(',')}]`],
    ['an array over many lines', `\ufeff[\r\n${records.join(',\r\n')}\r\n]`],
    ['JSON Lines', `\n${records.join('\r\n\r\n')}\r\n`],
    ['a wrapped list', `{"count":2,"records":[${records.join(',')}]}`],
  ])('gives the records of %s with every digit', async (_how, content) => {
    expect((await read('list', content)).records.map(stringifyExact)).toEqual(records);
  });

  test("may be one record, a list of URLs or the mapper's reply", async () => {
    expect((await read('one.json', `{"URL":"${A}","see":["${B}"]}`)).records).toEqual([{ URL: A, see: [B] }]);
    expect((await read('list.json', `["${A}"]`)).records).toEqual([{ url: A }]);
    const reply = { out: { urls: [A], inaccessible: [{ url: B }] } };
    expect((await read('map.json', JSON.stringify(reply))).records).toEqual([{ url: A }]);
  });
});

const REFUSED: [string, string, string | Uint8Array, RegExp, InputOptions?][] = [
  ['nothing in it', 'list.txt', '\n\n', /list.txt: it holds no URLs/],
  ['only a header', 'list.csv', 'title,url\n', /holds no URLs/],
  ['a quote left open', 'list.csv', `title,url\nA,${A}\n"B,${B}\n`, /after line 2 opens a quote/],
  ['a comma outside quotes', 'list.csv', `title,url\nA,${A}\nB, b,${B}\n`, /line 3 has 3 cells.*line 1 has 2/],
  ['a fault after a cell of two lines', 'list.csv', `url,title\r\n${A},"x\r\ny"\r\n${B},a,b`, /line 4 has 3 cells/],
  ['two columns of URLs', 'list.csv', `page,image\n${A},${B}\n`, /"page", "image"; choose one with --url-field/],
  ['two columns named url', 'list.csv', `url,url\n${A},${B}\n`, /two columns named "url"/],
  ['no URLs', 'list.csv', 'name,age\nAda,36\n', /no field "url", only "name", "age"/],
  ['another field than the named one', 'list.csv', `title,url\nA,${A}\n`, /no field "link"/, { urlField: 'link' }],
  ['a broken line of JSON', 'list.jsonl', `{"url":"${A}"}\n\n{"url":}\n`, /line 3 is not valid JSON/],
  ['broken JSON', 'list.json', `[\n{"url":"${A}"},\n]`, /line 3 is not valid JSON/],
  ['endless nesting', 'list.json', '['.repeat(200_000), /nests deeper than 100/],
  [
    'a workbook that is cut short',
    'list.xlsx',
    Buffer.from('PK\x03\x04\x14\0\0\0\x08\0\0\0\x01\x02'),
    /not a readable XLSX/,
  ],
  ['an unknown encoding', 'list.txt', A, /"klingon" is not a known encoding/, { encoding: 'klingon' }],
];

test.each(REFUSED)('a file with %s is refused with the cause', async (...[_how, name, content, cause, options]) => {
  await expect(read(name, content, options)).rejects.toThrow(cause);
});

test('a missing file and a folder are refused by name', async () => {
  await expect(readInput(join(folder, 'none.csv'))).rejects.toThrow(/none.csv: there is no such file/);
  await expect(readInput(folder)).rejects.toThrow(/is a folder/);
});
