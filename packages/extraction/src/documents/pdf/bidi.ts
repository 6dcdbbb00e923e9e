export const RIGHT_TO_LEFT =
  /(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ARABIC = /[\u0600-\u08ff\ufb50-\ufdff\ufe70-\ufefc]/;

/**
 * A glyph's part in the ordering, as one character: `H` and `A` for Hebrew and Arabic letters, `L` and `l` for other
 * letters by case, `0` for a digit, `%` for a unit, some signs as themselves, and `?` for the rest.
 */
function classOf(glyph: string): string {
  if (RIGHT_TO_LEFT.test(glyph)) return ARABIC.test(glyph) ? 'A' : 'H';
  if (/\p{L}/u.test(glyph)) return /^\p{Ll}/u.test(glyph) ? 'l' : 'L';
  if (/\p{Nd}/u.test(glyph)) return '0';
  if (/^[%‰°#٪\p{Sc}]$/u.test(glyph)) return '%';
  if (/^[,:٫٬،]$/.test(glyph)) return '.';
  return /^[ ./+()-]$/.test(glyph) ? glyph : glyph === '−' ? '-' : '?';
}

/** From the first letter or digit to the last, where no right-to-left letter stands between. */
const PHRASE = /%?[Ll0](?:[^HA]*[Ll0])?%?/g;
/** Beside Arabic letters, a hyphen parts two numbers and a unit is no part of one (UAX #9, rules W2 to W5). */
const NUMBER = { H: /%*0+(?:[./+-]0+)*%*/g, A: /0000-00-00(?!0)|0+(?:[./]0+)*/g };
/** Latin letters and a number are drawn alike whichever is read first, but these few letters are its unit. */
const UNIT_FIRST = /^l{1,3} 0[0.]*$/;

type Range = [start: number, end: number];

const rangesOf = (classes: string, pattern: RegExp, offset = 0): Range[] =>
  Array.from(classes.matchAll(pattern), ({ 0: found, index }) => [offset + index, offset + index + found.length]);

/** The stretches of right-to-left text that still read from left to right. */
function rightwardRanges(classes: string, script: 'H' | 'A'): Range[] {
  return rangesOf(classes, PHRASE).flatMap(([start, end]): Range[] => {
    const phrase = classes.slice(start, end);
    if (UNIT_FIRST.test(phrase)) return rangesOf(phrase, /\S+/g, start);
    if (!/[Ll]/.test(phrase)) return rangesOf(phrase, NUMBER[script], start);
    const closes = classes[end] === ')' && phrase.lastIndexOf('(') > phrase.lastIndexOf(')');
    const opens = classes[start - 1] === '(' && /^[^(]*\)/.test(phrase);
    return [[opens ? start - 1 : start, closes ? end + 1 : end]];
  });
}

export interface Ordered {
  /** The glyph's index from the left. */
  at: number;
  /** Whether it is read from right to left, in which case a bracket is drawn as its mirror image. */
  leftward: boolean;
}

function reverseRange(order: Ordered[], [start, end]: Range, leftward: boolean): void {
  const glyphs = order.slice(start, end);
  for (const [at, glyph] of glyphs.entries()) order[end - 1 - at] = { at: glyph.at, leftward };
}

/**
 * The order in which to read a line's glyphs, given from left to right. This undoes Unicode's bidirectional algorithm
 * as far as it can be undone. `isLeftward` is the direction of the line as a whole.
 */
export function readingOrder(glyphs: string[], isLeftward: boolean): Ordered[] {
  const classes = glyphs.map(classOf).join('');
  const script = classes.includes('A') ? 'A' : 'H';
  const order = glyphs.map((_, at) => ({ at, leftward: false }));
  const stretches: Range[] = isLeftward ? [[0, glyphs.length]] : rangesOf(classes, /[HA](?:[^Ll]*[HA])?/g);
  for (const [start, end] of stretches) {
    reverseRange(order, [start, end], true);
    for (const [from, to] of rightwardRanges(classes.slice(start, end), script)) {
      reverseRange(order, [end - to, end - from], false);
    }
  }
  return order;
}
