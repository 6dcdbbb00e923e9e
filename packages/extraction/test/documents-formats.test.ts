import { DOCUMENT_MEDIA_TYPES } from '@gleaner/schema';
import { buildDoc, buildEpub, buildOdf, buildOle, buildPpt, buildPptx, buildXls } from '@gleaner/testing';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { extractBody } from './read-back.ts';

const read = (file: Buffer, contentType: string | null = null) => extractBody(file, {}, { contentType });
const p = (text: string) => `<text:p>${text}</text:p>`;
const row = (...cells: string[]) =>
  `<table:table-row>${cells.map((text) => `<table:table-cell office:value-type="string">${p(text)}</table:table-cell>`).join('')}</table:table-row>`;
const frame = (role: string, text: string) =>
  `<draw:frame presentation:class="${role}"><draw:text-box>${p(text)}</draw:text-box></draw:frame>`;

const title = 'Marées';
const TABLE = '| Port | Height |\n| --- | --- |\n| Cork | 4.5 |';
const SLIDE = '## Tides\n\nHigh at \\*noon\\*';
const FILES = [
  ['doc', buildDoc(['Tides', 'High at *noon*'], title), 'Tides\n\nHigh at \\*noon\\*'],
  [
    'xls',
    buildXls(
      [
        ['Port', 'Height'],
        ['Cork', 4.5],
      ],
      title,
    ),
    TABLE,
  ],
  ['ppt', buildPpt([['Tides', 'High at *noon*']], title), SLIDE],
  ['pptx', buildPptx([['Tides', 'High at *noon*']], { title }), SLIDE],
  ['odt', buildOdf('text', `<text:h text:outline-level="2">Tides</text:h>${p('High at *noon*')}`, { title }), SLIDE],
  [
    'ods',
    buildOdf('spreadsheet', `<table:table table:name="A">${row('Port', 'Height')}${row('Cork', '4.5')}</table:table>`, {
      title,
    }),
    TABLE,
  ],
  [
    'odp',
    buildOdf(
      'presentation',
      `<draw:page>${frame('title', 'Tides')}${frame('subtitle', 'High at *noon*')}</draw:page>`,
      { title },
    ),
    SLIDE,
  ],
  ['epub', buildEpub(['<h2>Tides</h2>', '<p>High at *noon*</p>'], { title }), `# ${title}\n\n${SLIDE}`],
  [
    'rtf',
    Buffer.from(String.raw`{\rtf1\ansi{\info{\title Mar\'e9es}}Tides\par {\b High} mar\u233?e\par}`),
    'Tides\n\n**High** marée',
  ],
] as const;

describe.each(FILES)('a %s file', (kind, file, markdown) => {
  test.each([null, 'text/html', DOCUMENT_MEDIA_TYPES[kind], DOCUMENT_MEDIA_TYPES.docx])(
    'is read when served as %s',
    async (type) => {
      expect(await read(file, type)).toMatchObject({ kind, outcome: 'ok', title, markdown });
    },
  );

  test('gets an outcome wherever it is damaged, and the next file is read', async () => {
    const property = fc.asyncProperty(fc.nat(file.length - 1), fc.nat(255), async (at, byte) => {
      const { outcome, reason } = await read(Buffer.from(file).fill(byte, at, at + 1), DOCUMENT_MEDIA_TYPES[kind]);
      expect(reason === null).toBe(outcome === 'ok');
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
    expect((await read(file)).markdown).toBe(markdown);
  });
});

test.each(FILES.filter(([kind]) => kind !== 'rtf'))('a %s file that is cut short is unreadable', async (kind, file) => {
  expect(await read(file.subarray(0, 300), DOCUMENT_MEDIA_TYPES[kind])).toMatchObject({ outcome: 'unreadable' });
});

test('an OLE container is known by its own streams, not by those of a file inside it', async () => {
  const message = buildOle({ 'attachment/WordDocument': Buffer.from('Text') });
  expect(await read(message)).toMatchObject({ outcome: 'unsupported_type' });
});

test('an encrypted file says so', async () => {
  const locked = '<encryption><CipherReference URI="book/0.xhtml"/></encryption>';
  const files = [
    buildOle({ EncryptedPackage: Buffer.alloc(64), EncryptionInfo: Buffer.alloc(64) }),
    buildEpub(['x'], { parts: { 'META-INF/encryption.xml': locked } }),
  ];
  for (const file of files)
    expect(await read(file)).toMatchObject({ outcome: 'unreadable', reason: expect.stringContaining('encrypted') });
});

test('text that inflates past the limit is too large, but pictures do not count', async () => {
  const huge = Buffer.alloc(33 * 2 ** 20, ' ');
  const slides = (part: string) => buildPptx([['Tides', 'High']], { parts: { [part]: huge } });
  expect(await read(slides('ppt/slides/slide1.xml'))).toMatchObject({ outcome: 'too_large' });
  expect(await read(slides('ppt/media/image1.bmp'))).toMatchObject({ outcome: 'ok' });
});

test('a sheet that repeats a cell without end is too large', async () => {
  const cell = `<table:table-cell table:number-columns-repeated="16000" office:value-type="string">${p('x')}</table:table-cell>`;
  const table = `<table:table><table:table-row table:number-rows-repeated="1000000">${cell}</table:table-row></table:table>`;
  expect(await read(buildOdf('spreadsheet', table))).toMatchObject({ outcome: 'too_large' });
});

test('footnotes and links are kept, and links that run code are not', async () => {
  const note = `<text:note text:id="n1" text:note-class="footnote"><text:note-body>${p('At Cork.')}</text:note-body></text:note>`;
  const link = (url: string) => `<text:a xlink:href="${url}">tide</text:a>`;
  const file = buildOdf('text', p(`${link('https://example.com/')} ${link('javascript:alert(1)')}${note}`));
  expect((await read(file)).markdown).toBe('[tide](https://example.com/) tide[^1]\n\n[^1]: At Cork.');
});

const shifted = (name: string, position: string) =>
  `<style:style style:name="${name}" style:family="text"><style:text-properties style:text-position="${position}"/></style:style>`;
const span = (style: string, text: string) => `<text:span text:style-name="${style}">${text}</text:span>`;
const run = (text: string, baseline = 0) => `<a:r><a:rPr baseline="${baseline}"/><a:t>${text}</a:t></a:r>`;

test.each([
  ['epub', buildEpub(['<p>10<sup>3</sup> of H<sub class="a">2</sub>O</p>'])],
  ['pptx', buildPptx([['Water', run('10') + run('3', 30000) + run(' of H') + run('2', -25000) + run('O')]])],
  [
    'odt',
    buildOdf('text', p(`10${span('T1', '3')} of H${span('T2', '2')}O`), {
      styles: shifted('T1', 'super 58%') + shifted('T2', '-33% 58%'),
    }),
  ],
  ['rtf', Buffer.from(String.raw`{\rtf1\ansi 10{\super\insrsid12 3} of H\sub 2\nosupersub O\par}`)],
])('exponents and indexes in %s do not run into their neighbours', async (_, file) => {
  expect((await read(file)).markdown).toContain('10³ of H₂O');
});
