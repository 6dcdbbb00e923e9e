import { type Fragment, lengthOf } from './fragment.ts';

/** Enough of a font's text to judge it by. */
const SAMPLE = 4000;
/** Control codes, and private ones other than Adobe's digits and small capitals. */
const NO_LETTER = /(?![\t\n\r\uf730-\uf7ff])[\p{Cc}\p{Co}\ufffd]/gu;
/** A subset that numbers its glyphs from 33 gives these to its commonest letters. */
const RARE_SIGN = /[!"#$%&'’*+;<=>?@]/g;
/** Shorter pieces in a font without letters are bullets, icons and the signs of formulas. */
const MIN_WORD = 4;

/** Whether text is the numbers of glyphs, read as if they were letters. */
function isNoise(text: string, isGuessed: boolean): boolean {
  const shareOf = (pattern: RegExp): number => (text.match(pattern)?.length ?? 0) / text.length;
  const small = shareOf(/[a-z]/g);
  if (small > 0.5) return false;
  if (isGuessed || shareOf(NO_LETTER) > 0.15) return true;
  return text.length >= 20 && small < 0.1 && shareOf(RARE_SIGN) > 0.3 && new Set(text.match(RARE_SIGN)).size >= 7;
}

/**
 * Puts one U+FFFD in place of each piece of text whose font does not say which letters it draws, and returns their share
 * of all the text.
 */
export function blankUnmapped(fragments: Fragment[], guessedFonts: Set<string>): number {
  const samples = new Map<string, string>();
  for (const { font, text } of fragments) {
    const sample = samples.get(font) ?? '';
    if (sample.length < SAMPLE) samples.set(font, sample + text.slice(0, SAMPLE).replaceAll(' ', ''));
  }
  const fonts = new Set(
    [...samples].filter(([font, text]) => isNoise(text, guessedFonts.has(font))).map(([font]) => font),
  );
  const unmapped = fragments.filter(({ font }) => fonts.has(font));
  const share = lengthOf(unmapped) / (lengthOf(fragments) || 1);
  for (const fragment of unmapped) {
    if (fragment.text.trim().length < MIN_WORD && !guessedFonts.has(fragment.font)) continue;
    [fragment.text, fragment.links] = ['\ufffd', undefined];
  }
  return share;
}
