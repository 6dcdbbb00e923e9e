import { type Fragment, glyphsOf } from './fragment.ts';

const COMBINING: Record<string, string> = {
  '`': '\u0300',
  ˋ: '\u0300',
  '´': '\u0301',
  ˊ: '\u0301',
  '^': '\u0302',
  ˆ: '\u0302',
  '~': '\u0303',
  '˜': '\u0303',
  '¯': '\u0304',
  ˉ: '\u0304',
  '˘': '\u0306',
  '˙': '\u0307',
  '¨': '\u0308',
  '˚': '\u030a',
  '˝': '\u030b',
  ˇ: '\u030c',
  '¸': '\u0327',
  '˛': '\u0328',
};
/** The stroke that makes ≠ of =. */
const NEGATION = '\u0338';
/** An accent takes the place of the dot. */
const DOTTED: Record<string, string> = { ı: 'i', ȷ: 'j' };
/** An accent is drawn just before or after its letter, or else after the rest of its line. */
const NEIGHBOURS = [1, -1, 2, -2, 3, -3, -4, -5, -6, -7, -8];

function markOf({ text }: Fragment): string | undefined {
  if (text.length > 3) return undefined;
  return /^\s?\p{Mn}+$/u.test(text) ? text.trim() : COMBINING[text.trim()];
}

/** A glyph's share of its line, roughly. */
function widthOf(glyph: string): number {
  if (/^\p{Mn}/u.test(glyph)) return 0;
  return /^[ijlıtfrI\s.,:;'’]/.test(glyph) ? 0.6 : /^[mw\p{Lu}]/u.test(glyph) ? 1.4 : 1;
}

/** The index of the glyph at `x`. */
function glyphAt(host: Fragment, glyphs: string[], x: number): number {
  const start = glyphs.findIndex((glyph) => glyph.trim());
  const widths = glyphs.map((glyph, at) => (at < start ? 0 : widthOf(glyph)));
  let rest = ((x - host.left) / (host.right - host.left)) * widths.reduce((sum, width) => sum + width, 0);
  if (x - host.left < 0.3 * host.size) return start;
  return widths.findIndex((width) => (rest -= width) <= 0);
}

/** Puts the mark on the host's letter at `x`, if there is one. */
function attach(mark: string, host: Fragment, x: number): boolean {
  const glyphs = [...glyphsOf(host)];
  const at = glyphAt(host, glyphs, x);
  const letter = glyphs[at] ?? '';
  if (!(mark === NEGATION ? /\p{Sm}/u : /\p{L}/u).test(letter)) return false;
  glyphs[at] = ((DOTTED[letter] ?? letter) + mark).normalize();
  [host.glyphs, host.text] = [glyphs, glyphs.join('')];
  return true;
}

/** Joins each accent that is drawn apart, as TeX does, to the letter that it stands over or under. */
export function joinAccents(fragments: Fragment[]): Fragment[] {
  return fragments.filter((accent, at) => {
    const mark = markOf(accent);
    if (!mark) return true;
    const x = (accent.left + accent.right) / 2;
    // A mark without a width may stand on the very edge of its letter.
    const slack = accent.left === accent.right ? 0.1 * accent.size : 0;
    return !NEIGHBOURS.some((offset) => {
      const host = fragments[at + offset];
      if (!host || markOf(host) || Math.abs(host.baseline - accent.baseline) > 0.8 * host.size) return false;
      return x > host.left - slack && x < host.right + slack && attach(mark, host, Math.min(x, host.right - 0.01));
    });
  });
}
