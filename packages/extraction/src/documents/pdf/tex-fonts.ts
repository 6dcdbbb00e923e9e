import { type Fragment, rewrite } from './fragment.ts';

// TeX's bitmap fonts name no glyphs, so their codes come through as they are.

const LIGATURES = ['ff', 'fi', 'fl', 'ffi', 'ffl'];
const from = (first: number, glyphs: string[]): [string, string][] =>
  glyphs.map((glyph, at) => [String.fromCharCode(first + at), glyph]);

/** Where each encoding departs from Latin-1 (LaTeX's `ot1enc.def` and `t1enc.def`). */
const OT1 = new Map([
  ...from(0x0b, LIGATURES),
  ...from(0x19, 'ßæœøÆŒØ'.split('')),
  ...from(0x22, ['”']),
  ...from(0x5c, ['“']),
  ...from(0x7b, ['–', '—']),
]);
const T1 = new Map([
  ...from(0x00, '\u0300\u0301\u0302\u0303\u0308\u030b\u030a\u030c\u0306\u0304\u0307\u0327'.split('')),
  ...from(0x0d, '‚‹›“”„«»–—'.split('')),
  ...from(0x19, ['ı', 'ȷ', ...LIGATURES]),
  ...from(0x80, 'ĂĄĆČĎĚĘĞĹĽŁŃŇŊŐŔŘŚŠŞŤŢŰŮŸŹŽŻĲİđ§'.split('')),
  ...from(0xa0, 'ăąćčďěęğĺľłńňŋőŕřśšşťţűůÿźžżĳ¡¿£'.split('')),
  ...from(0xd7, ['Œ']),
  ...from(0xdf, ['SS']),
  ...from(0xf7, ['œ']),
  ...from(0xff, ['ß']),
]);

/** How often a ligature's code stands in a word. */
function ligaturesIn(text: string, encoding: Map<string, string>): number {
  const codes = text.match(/(?<=[a-z])\p{Cc}|\p{Cc}(?=[a-z])/gu) ?? [];
  return codes.filter((code) => LIGATURES.includes(encoding.get(code) ?? '')).length;
}

function encodingOf(text: string): Map<string, string> | undefined {
  const [old, cork] = [ligaturesIn(text, OT1), ligaturesIn(text, T1)];
  if (old + cork === 0) return undefined;
  // OT1 has letters where T1 has ligatures, but its commonest ligature is only a rare accent in T1.
  return text.includes('\f') || old > cork ? OT1 : T1;
}

/** Spells the text of each bitmap font whose ligatures show it to be in one of TeX's encodings. */
export function decodeTexFonts(fragments: Fragment[], bitmapFonts: Set<string>): void {
  const byFont = new Map([...bitmapFonts].map((font): [string, Fragment[]] => [font, []]));
  for (const fragment of fragments) byFont.get(fragment.font)?.push(fragment);
  for (const own of byFont.values()) {
    const encoding = encodingOf(own.map(({ text }) => text).join(' '));
    if (!encoding) continue;
    for (const fragment of own)
      rewrite(fragment, (text) => text.replace(/[^a-z ]/g, (code) => encoding.get(code) ?? code));
    moveAccents(own);
  }
}

/** An accent ends a fragment, since the pen then goes back to draw its letter. */
function moveAccents(fragments: Fragment[]): void {
  for (const [at, fragment] of fragments.entries()) {
    const accent = /\p{Mn}$/u.exec(fragment.text)?.[0];
    const next = fragments[at + 1];
    if (!accent || !next) continue;
    rewrite(fragment, (text) => text.replace(/\p{Mn}$/u, ''));
    rewrite(next, (text) => text.replace(/^\p{L}/u, `$&${accent}`));
  }
}
