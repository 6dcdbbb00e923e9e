import { type Fragment, rewrite } from './fragment.ts';

/** Characters that stand for a shape of other letters: ligatures, Arabic and vertical forms, radicals, fixed spaces. */
const SHAPES =
  /[\u00a0\u00b5\u0132\u0133\u0eb3\u2000-\u200a\u202f\u2e9f\u2ef3\u2f00-\u2fd5\ufb00-\ufdfb\ufe10-\ufe19\ufe30-\ufe48\ufe70-\ufefc]/g;
/** Fonts draw these radicals and the characters after them with one glyph, and Unicode does not relate them. */
const RADICALS =
  '⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻑長⻒镸⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻲亀⻳龟';
/** Adobe's private codes for old-style digits and small capitals are those of Latin-1, plus this. */
const ADOBE_OFFSET = 0xf700;

/** Vowel signs of Indian scripts that are drawn before the consonants that they are written after. */
const EARLY_VOWEL = '[\u093f\u09bf\u09c7\u09c8\u0a3f\u0abf\u0b47\u0bc6-\u0bc8\u0d46-\u0d48]';
const CONSONANT =
  '[\u0915-\u0939\u0995-\u09b9\u0a15-\u0a39\u0a95-\u0ab9\u0b15-\u0b39\u0b95-\u0bb9\u0d15-\u0d39][\u093c\u09bc\u0a3c]?';
/** Tamil's virama joins no consonants. */
const VIRAMA = '[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0d4d]';
const VOWEL_THEN_CONSONANTS = new RegExp(`(${EARLY_VOWEL})((?:${CONSONANT}${VIRAMA}){0,4}${CONSONANT})`, 'g');
const MISPLACED_VOWEL = new RegExp(`(?:\\s|(?![\u093c\u09bc\u0a3c])\\p{M})${EARLY_VOWEL}`, 'u');
const STARTS_WITH_VOWEL = new RegExp(`^${EARLY_VOWEL}${CONSONANT}`);

function spell(text: string): string {
  return (
    text
      .replace(/\p{Cc}/gu, ' ')
      // An Arabic vowel mark on its own is defined as standing on a space.
      .replace(SHAPES, (shape) => shape.normalize('NFKC').replace(/^ (?=\p{M})/u, ''))
      .replace(/[\u2ea0-\u2ef2]/g, (radical) =>
        RADICALS.includes(radical) ? RADICALS[RADICALS.indexOf(radical) + 1]! : radical,
      )
      .replace(/[\uf730-\uf739\uf761-\uf77a\uf7e0-\uf7ff]/g, (code) =>
        String.fromCharCode(code.charCodeAt(0) - ADOBE_OFFSET),
      )
      // Thai's sara am is drawn in two parts, around a tone mark.
      .replace(/\u0e4d([\u0e48-\u0e4b]?)[\u0e32\u0e33]/g, '$1\u0e33')
      // A soft hyphen that is drawn within a line is a hyphen.
      .replace(/\u00ad(?=.)/g, '-')
  );
}

/** Turns what a document's glyphs are called into the letters that they spell. */
export function respell(all: Fragment[]): void {
  const fragments = all.filter(({ text }) => /[^ -~]/.test(text));
  for (const fragment of fragments) rewrite(fragment, spell);
  // A vowel sign with no consonant before it shows that the font's text is in the order of drawing.
  const misplaced = fragments.filter(({ text }) => MISPLACED_VOWEL.test(text) || STARTS_WITH_VOWEL.test(text));
  const fonts = new Set(misplaced.map(({ font }) => font));
  for (const fragment of fragments) {
    if (fonts.has(fragment.font)) rewrite(fragment, (text) => text.replace(VOWEL_THEN_CONSONANTS, '$2$1'));
  }
}
