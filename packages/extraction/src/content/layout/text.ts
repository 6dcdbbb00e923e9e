import { codeAt } from '../../html/names.ts';
import { fold, HASH_SEED, mix } from './hashes.ts';

/** What a character is, in any script. The first three make up words. */
const LETTER = 1;
const CAPITAL = 2;
const DIGIT = 3;
const IDEOGRAPH = 4;
const SPACE = 5;
const SYMBOL = 6;
const COMMA = 7;
const COLON = 8;
const QUOTE = 9;
const CURRENCY = 10;
export const ELLIPSIS = 11;
const STOP = 12;
export const QUESTION = 13;
/** Signs that say as much as a word. */
const MARK = 14;

const KIND_PATTERNS: [RegExp, number][] = [
  [/[\s\u200b-\u200f\u2060]/, SPACE],
  [/[,;，、；،؛]/, COMMA],
  [/[.!。！۔।॥።։]/, STOP],
  [/[?？؟]/, QUESTION],
  [/[:：]/, COLON],
  [/["'“”„‘’«»「」『』)）]/, QUOTE],
  [/…/, ELLIPSIS],
  [/[©@|»›→►]/, MARK],
  [/\p{Sc}/u, CURRENCY],
  [/\p{N}/u, DIGIT],
  // Kana and Han are written without spaces, so each character stands for a word.
  [/[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]/, IDEOGRAPH],
  [/\p{Lu}/u, CAPITAL],
  [/[\p{L}\p{M}]/u, LETTER],
];

/** Thai, Lao, Tibetan, Burmese and Khmer have no spaces either; past this length a run of letters is cut. */
const LONGEST_WORD = 20;
/** A word's hash covers only its start, so that its inflections, and many cognates in other languages, are alike. */
const STEM = 6;
/** A Han character or a Hangul syllable says about as much as this many Latin letters. */
const IDEOGRAPH_LETTERS = 3;
const FIRST_HANGUL = 0xac00;

// Both tables are filled as characters are met.
const kinds = new Uint8Array(0x10000);
const lowerCase = new Uint16Array(0x10000);

function learn(code: number): number {
  const character = String.fromCharCode(code);
  lowerCase[code] = character.toLowerCase().charCodeAt(0);
  return (kinds[code] = KIND_PATTERNS.find(([pattern]) => pattern.test(character))?.[1] ?? SYMBOL);
}

/** Counts over a stretch of text. */
export class TextCounts {
  /** Letters and digits: a length that is comparable between scripts. */
  length = 0;
  words = 0;
  capitalised = 0;
  digits = 0;
  /** Tells apart texts that differ only in their numbers. */
  digitsHash = 0;
  commas = 0;
  stops = 0;
  colons = 0;
  symbols = 0;
  currencies = 0;
  /** The kind of the last visible character; 0 while there is none. */
  ending = 0;
}

/** Adds `text` to `counts`, and appends the hash of each of its words, in lower case, to `words`. */
export function scanText(text: string, counts: TextCounts, words: number[]): void {
  let hash = HASH_SEED;
  let letters = 0;
  let length = 0;
  let ending = counts.ending;
  const before = words.length;
  const end = text.length;
  for (let at = 0; at <= end; at++) {
    const code = at < end ? codeAt(text, at) : 32;
    const kind = kinds[code] || learn(code);
    if (letters > 0 && (kind > DIGIT || letters === LONGEST_WORD)) {
      words.push(fold(hash));
      hash = HASH_SEED;
      letters = 0;
    }
    if (kind === SPACE) continue;
    ending = kind;
    if (kind <= DIGIT) {
      if (kind === DIGIT) {
        counts.digits++;
        counts.digitsHash = fold(mix(counts.digitsHash, code));
      } else if (kind === CAPITAL && letters === 0) counts.capitalised++;
      // All digits hash alike: the shape of a number says more than its value.
      if (letters < STEM) hash = mix(hash, kind === DIGIT ? 48 : lowerCase[code]!);
      letters++;
      length += code < FIRST_HANGUL ? 1 : IDEOGRAPH_LETTERS;
    } else if (kind === IDEOGRAPH) {
      words.push(code);
      length += IDEOGRAPH_LETTERS;
    } else if (kind === COMMA) counts.commas++;
    else if (kind === STOP || kind === QUESTION) counts.stops++;
    else if (kind === CURRENCY) counts.currencies++;
    else if (kind === COLON) counts.colons++;
    else if (kind === MARK) words.push(code);
    else counts.symbols++;
  }
  counts.length += length;
  counts.words += words.length - before;
  counts.ending = ending;
}

export function endsSentence({ ending }: TextCounts): boolean {
  return ending === STOP || ending === QUESTION;
}

export function wordsOf(text: string): number[] {
  const words: number[] = [];
  scanText(text, new TextCounts(), words);
  return words;
}

/** The length of `text` in letters and digits, comparable between scripts. */
export function lengthOf(text: string): number {
  const counts = new TextCounts();
  scanText(text, counts, []);
  return counts.length;
}
