import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readDocument } from '../src/documents/index.ts';
import { readingOrder } from '../src/documents/pdf/bidi.ts';
import { build, cidFont, COURIER, draw, read } from './pdf-objects.ts';

const hex = (codes: number[], digits = 2) =>
  `<${codes.map((code) => code.toString(16).padStart(digits, '0')).join('')}>`;
const stream = (text: string) => `<< /Length ${text.length} >>\nstream\n${text}\nendstream`;
const utf16 = (text: string) => `<${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`;
const widths = (width: number) => `/FirstChar 0 /LastChar 255 /Widths [${`${width} `.repeat(256)}]`;

/** A font that maps its codes to these glyphs, and a way to write in it. */
function fontOf(glyphs: string[], width = 500) {
  const known = [...new Set(glyphs)];
  const codeOf = (glyph: string) => 65 + known.indexOf(glyph);
  const pairs = known.map((glyph) => `${hex([codeOf(glyph)])} ${utf16(glyph)}`);
  const map = `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${pairs.length} beginbfchar ${pairs.join(' ')} endbfchar endcmap`;
  const font = `<< /Type /Font /Subtype /Type1 /BaseFont /Custom ${widths(width)} /ToUnicode 5 0 R >>`;
  return { options: { font, objects: [stream(map)] }, codes: (some: string[]) => hex(some.map(codeOf)) };
}

/** Draws glyphs from left to right. */
function readGlyphs(glyphs: string[]) {
  const { options, codes } = fontOf(glyphs);
  return read(draw(codes(glyphs), 72, 600), options);
}

const rightward = (text: string) => Array.from(text);
const leftward = (text: string) => rightward(text).toReversed();

describe('right-to-left text', () => {
  test.each([
    ['a ligature', ['م', 'لا', 'س', 'ل', 'ا'], 'السلام'],
    ['presentation forms', ['\ufee1', '\ufefc', '\ufeb4', '\ufedf', '\ufe8d'], 'السلام'],
    ['an amount', [...leftward(' دينار'), ...rightward('1,250.75'), ...leftward('السعر ')], 'السعر 1,250.75 دينار'],
    ['Arabic digits', [...rightward('٢٠٢٤/٠٣/١٥'), ...leftward('في يوم ')], 'في يوم ٢٠٢٤/٠٣/١٥'],
    ['a range', [...rightward('1948-1967'), ...leftward('בשנים ')], 'בשנים 1948-1967'],
    ['a share', [...leftward(' בערך'), ...rightward('25%'), ...leftward('גדל ')], 'גדל 25% בערך'],
    ['a Latin name', [...leftward(' هنا'), ...rightward('Node 20'), ...leftward('نستخدم ')], 'نستخدم Node 20 هنا'],
    ['brackets named by shape', leftward('מחיר )כולל( הכל'), 'מחיר (כולל) הכל'],
    ['brackets named by meaning', leftward('מחיר (כולל) הכל'), 'מחיר (כולל) הכל'],
    ['vowels drawn before their letters', leftward('ذَهَبَ'), 'ذَهَبَ'],
    ['vowels drawn after their letters', rightward('بَهَذَ'), 'ذَهَبَ'],
  ])('keeps %s', async (_, glyphs, text) => {
    expect(await readGlyphs(glyphs)).toBe(text);
  });

  test('keeps any number between words', () => {
    const word = fc.stringMatching(/^([א-ת]{1,6}|[ب-غ]{1,6})$/);
    const number = fc.stringMatching(/^\d{1,4}([.,:/]\d{1,3}){0,2}$/);
    const property = fc.property(word, number, word, (first, digits, last) => {
      const drawn = [...leftward(` ${last}`), ...rightward(digits), ...leftward(`${first} `)];
      const order = readingOrder(drawn, true);
      expect(order.map(({ at }) => drawn[at]).join('')).toBe(`${first} ${digits} ${last}`);
    });
    fc.assert(property, { seed: 1 });
  });

  test('never loses or repeats a glyph', () => {
    const glyphs = fc.array(fc.constantFrom(...rightward('אبaB1٢ .,-%()')), { maxLength: 30 });
    const property = fc.property(glyphs, fc.boolean(), (drawn, isLeftward) => {
      const places = readingOrder(drawn, isLeftward).map(({ at }) => at);
      expect(places.toSorted((a, b) => a - b)).toEqual([...drawn.keys()]);
    });
    fc.assert(property, { seed: 1 });
  });
});

test.each([
  ['Latin ligatures', ['o', 'ﬃ', 'c', 'e'], 'office'],
  ['radicals', ['⽇', '本', 'の', '⻄'], '日本の西'],
  ['old-style digits', ['N', 'o', '\uf731', '\uf739'], 'No19'],
  ['a vowel drawn before its consonant', ['ि', 'द', 'न'], 'दिन'],
  ['a Thai vowel in two parts', ['น', '\u0e4d', '\u0e49', 'า'], 'น้ำ'],
  ['a letter beyond the first plane', ['a', '𠮷', 'b'], 'a𠮷b'],
])('%s are spelled as Unicode has them', async (_, glyphs, text) => {
  expect(await readGlyphs(glyphs)).toBe(text);
});

test('a lone surrogate is replaced, and a pair of two glyphs is kept', async () => {
  const font = cidFont('Identity-H', 'Identity').replace('/Encoding', '/ToUnicode /Identity-H /Encoding');
  expect(await read(draw(utf16('harbour\ud800s𠮷'), 72, 600), { font })).toBe('harbour\ufffds𠮷');
});

test('Japanese in a font of fixed pitch is not code', async () => {
  const font = cidFont('UniJIS-UCS2-H', 'Japan1').replace('/Flags 6', '/Flags 7');
  expect(await read(draw(utf16('日本の港で魚を見る。'), 72, 600), { font })).toBe('日本の港で魚を見る。');
});

test('what the file says that glyphs spell takes their place', async () => {
  const span = (text: string, drawn: string) => `/Span << /ActualText ${utf16(`\ufeff${text}`)} >> BDC ${drawn} EMC `;
  const content = draw('Zu', 72, 600) + span('ck', draw('k-k', 84, 600)) + span('\u200c', '') + draw('er', 102, 600);
  expect(await read(content, { font: COURIER })).toBe('Zuck\u200cer');
});

test.each([
  ['before its letter', '[(mar) -111 (\\302) 444 (ee)]', 'marée'],
  ['after its letter', '[(garc) 416 (\\313) -83 (on)]', 'garçon'],
  ['over a dotless i', '[(na) 27 (\\310) 305 (\\365ve)]', 'naïve'],
  ['over nothing', '[(a \\302 b)]', 'a ´ b'],
])('an accent that is drawn %s', async (_, glyphs, text) => {
  expect(await read(`BT /F 10 Tf 72 600 Td ${glyphs} TJ ET`)).toBe(text);
});

test.each([
  ['OT1', 'The \\014rst o\\016ce, 1{2', 'The first office, 1–2'],
  ['T1', 'The \\034rst \\020Stra\\377e\\021 of Dvo\\260\\341k', 'The first “Straße” of Dvořák'],
])("TeX's bitmap fonts in %s give their letters", async (_, codes, text) => {
  const font = `<< /Type /Font /Subtype /Type3 /FontBBox [0 0 1000 1000] /FontMatrix [.001 0 0 .001 0 0] /CharProcs << >> ${widths(500)}
    /Encoding << /Differences [0 ${Array.from({ length: 256 }, (_glyph, code) => `/a${code}`).join(' ')}] >> >>`;
  expect(await read(draw(codes, 72, 600), { font })).toBe(text);
});

describe('vertical text', () => {
  const columns = ['みなとのしおをはかる', 'あさにきろくをつける'];

  test('that is set glyph by glyph is read down, from the right', async () => {
    const { options, codes } = fontOf(rightward(columns.join('')), 1000);
    const glyphs = columns.flatMap((column, across) =>
      rightward(column).map((glyph, down) => draw(codes([glyph]), 500 - 16 * across, 700 - 11 * down)),
    );
    expect(await read(glyphs.join(''), options)).toBe(columns.join(''));
  });

  test('in a vertical font is read the same', async () => {
    const content = columns.map((column, across) => draw(utf16(column), 500 - 16 * across, 700)).join('');
    expect(await read(content, { font: cidFont('UniJIS-UCS2-V', 'Japan1') })).toBe(columns.join(''));
  });
});

describe('a form', () => {
  const field = (entries: string, rect = '140 596 300 610') =>
    `/Annots [<< /Subtype /Widget /T (a) /Rect [${rect}] ${entries} >>]`;
  const box = (state: string) => `/FT /Btn /V /${state} /AS /${state} /AP << /N << /Yes 4 0 R /Off 4 0 R >> >>`;

  test.each([
    ['text', field('/FT /Tx /V (Grey Heron)'), 'The boat: Grey Heron'],
    ['text in a box that stands high', field('/FT /Tx /V (Grey Heron)', '140 602 300 617'), 'The boat: Grey Heron'],
    ['a choice, by its label', field('/FT /Ch /V (2) /Opt [[(1) (Tern)] [(2) (Heron)]]'), 'The boat: Heron'],
    ['a ticked box', field(box('Yes')), 'The boat: ☒'],
    ['an empty box', field(box('Off')), 'The boat: ☐'],
    ['no password', field('/FT /Tx /Ff 8192 /V (secret)'), 'The boat:'],
    ['no hidden field', field('/FT /Tx /F 2 /V (secret)'), 'The boat:'],
  ])('gives %s', async (_, page, text) => {
    expect(await read(draw('The boat:', 72, 600), { page })).toBe(text);
  });
});

describe('a font that does not say which letters it draws', () => {
  const unnamed = `<< /Type /Font /Subtype /Type1 /BaseFont /Custom ${widths(500)} >>`;
  const numbered = (first: number, count: number) => Array.from({ length: 60 }, (_, at) => first + ((at * 7) % count));

  test.each([
    ['numbered from 1', unnamed, hex(numbered(1, 20))],
    ['numbered from 33', unnamed, hex(numbered(33, 24))],
    ['known by their indexes alone', cidFont('Identity-H', 'Identity'), hex(numbered(68, 26), 4)],
  ])('makes the file unreadable, with glyphs %s', async (_, font, codes) => {
    expect(await readDocument('pdf', build(draw(codes, 20, 600), { font }))).toMatchObject({
      outcome: 'unreadable',
      reason: expect.stringContaining('cannot be mapped to Unicode'),
      markdown: null,
    });
  });

  test('is not suspected in a page of figures', async () => {
    const figures = '12.5% (+3) $1,200 & 45/60 = 75%; #7 @ 9:30';
    expect(await read(draw(figures, 72, 600))).toBe(figures);
  });
});
