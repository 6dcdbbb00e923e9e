import { readingOrder, RIGHT_TO_LEFT } from './bidi.ts';
import { type Fragment, glyphsOf } from './fragment.ts';
import { type Cell, toLines, WORD_GAP } from './lines.ts';

/** A glyph with the marks on it. */
interface Glyph {
  text: string;
  source: Fragment;
  url?: string | undefined;
  leftward?: boolean;
}

const MARK = /^\p{Mn}+$/u;
const LEFTWARD_LETTERS = new RegExp(RIGHT_TO_LEFT, 'gu');
const MIRRORED: Record<string, string> = Object.fromEntries(
  ['()', '[]', '{}', '<>', '«»', '‹›'].flatMap(([one, other]) => [
    [one, other],
    [other, one],
  ]),
);

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const textOf = (parts: { text: string }[]): string => parts.map(({ text }) => text).join('');
const leftwardShare = (text: string): number => count(text, LEFTWARD_LETTERS) / (count(text, /\p{L}/gu) || 1);

/** From left to right, with a space in each gap. */
function drawnGlyphs({ fragments }: Cell): Glyph[] {
  const glyphs: Glyph[] = [];
  let right = Infinity;
  for (const source of fragments) {
    if (source.left - right > WORD_GAP * source.size) glyphs.push({ text: ' ', source });
    right = right === Infinity ? source.right : Math.max(right, source.right);
    let offset = 0;
    for (const text of glyphsOf(source)) {
      glyphs.push({ text, source, url: source.links?.find(({ start, end }) => start <= offset && offset < end)?.url });
      offset += text.length;
    }
  }
  return glyphs;
}

/** No text starts with a mark, so one at the right end of a line was drawn after its letter, as few programs do. */
function doMarksFollow(cells: Glyph[][]): boolean {
  const texts = cells.map((glyphs) => glyphs.map(({ text }) => text)).filter((all) => RIGHT_TO_LEFT.test(all.join('')));
  const atRight = texts.filter((all) => MARK.test(all.at(-1)!));
  const atLeft = texts.filter((all) => MARK.test(all[0]!));
  return atRight.length > atLeft.length;
}

/** Joins each vowel mark to its letter, which is drawn after it unless `marksFollow`. */
function withMarksJoined(glyphs: Glyph[], marksFollow: boolean): Glyph[] {
  const joined: Glyph[] = [];
  for (const glyph of marksFollow ? glyphs : glyphs.toReversed()) {
    // PDF.js finds the gap between two words only after any mark that starts the second.
    const letter = joined.at(joined.at(-1)?.text === ' ' ? -2 : -1);
    if (letter && MARK.test(glyph.text)) letter.text += glyph.text;
    else joined.push(glyph);
  }
  return marksFollow ? joined : joined.reverse();
}

/** Some files name a bracket by its shape and some by its meaning. The right names open before a word, and close after. */
function mendBrackets(cells: Glyph[][]): void {
  const text = cells.map((glyphs) => glyphs.map((glyph) => (glyph.leftward ? glyph.text : 'x')).join('')).join(' ');
  const right = count(text, /(?<!\S)[([{«][\p{L}\d]|[\p{L}\d][)\]}»](?![\p{L}\d])/gu);
  const wrong = count(text, /(?<!\S)[)\]}»][\p{L}\d]|[\p{L}\d][([{«](?![\p{L}\d])/gu);
  if (right > wrong) return;
  for (const glyph of cells.flat()) if (glyph.leftward) glyph.text = MIRRORED[glyph.text] ?? glyph.text;
}

/** Fragments that say these glyphs and share the cell's width, so that their order is that of their places. */
function toFragments(glyphs: Glyph[], { left, right }: Cell): Fragment[] {
  const fragments: Fragment[] = [];
  const step = (right - left) / glyphs.length;
  for (const [at, { text, source, url }] of glyphs.entries()) {
    const start = left + at * step;
    if (at === 0 || (text !== ' ' && fragments.at(-1)!.order !== source.order) || glyphs[at - 1]!.url !== url) {
      fragments.push({ ...source, text: '', glyphs: null, links: undefined, left: start });
    }
    const fragment = fragments.at(-1)!;
    fragment.text += text;
    fragment.right = start + step;
    if (url) fragment.links = [{ start: 0, end: fragment.text.length, url }];
  }
  return fragments;
}

const mirrored = <T extends { left: number; right: number }>(box: T): T => ({
  ...box,
  left: -box.right,
  right: -box.left,
});

/**
 * Puts text that holds Arabic or Hebrew into reading order. A page that reads from right to left is mirrored, so that
 * its columns and cells are in order too.
 */
export function inReadingOrder(fragments: Fragment[]): Fragment[] {
  if (!fragments.some(({ text }) => /[^\0-\u058f]/.test(text) && RIGHT_TO_LEFT.test(text))) return fragments;
  const isLeftwardPage = leftwardShare(textOf(fragments)) > 0.5;
  const cells = toLines(fragments).flatMap((line) => line.cells);
  const drawn = cells.map((cell) => drawnGlyphs(cell));
  const marksFollow = doMarksFollow(drawn);

  const read = drawn.map((all) => {
    const text = textOf(all);
    const share = leftwardShare(text);
    const hasLetters = /\p{L}/u.test(text);
    const glyphs = withMarksJoined(all, marksFollow || share === 0);
    // A list's number ends in a full stop, which is drawn on its left.
    const isLeftward = isLeftwardPage
      ? hasLetters
        ? share > 0.15
        : /^\s*[.)(]\s?\p{Nd}{1,3}\s*$/u.test(text)
      : share > 0.5;
    const order = readingOrder(
      glyphs.map((glyph) => glyph.text),
      isLeftward,
    );
    return order.map(({ at, leftward }): Glyph => ({ ...glyphs[at]!, leftward }));
  });
  mendBrackets(read);
  return cells.flatMap((cell, at) => {
    if (isLeftwardPage) return toFragments(read[at]!, mirrored(cell));
    return RIGHT_TO_LEFT.test(cell.text) ? toFragments(read[at]!, cell) : cell.fragments;
  });
}
