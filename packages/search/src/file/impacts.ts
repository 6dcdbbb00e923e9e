import { termsOf, WORD } from '../text/terms.ts';

// BM25 with fields. All of a term's score but its rarity is known when the passage is, and is stored as one byte.

/** BM25's k1 and b. */
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.6;

/** A field's weight, and its usual length in terms. Fixed lengths let each passage be scored by itself. */
export const FIELDS = {
  text: { weight: 1, usualLength: 120, names: false },
  title: { weight: 1, usualLength: 6, names: true },
  heading: { weight: 1.5, usualLength: 4, names: true },
  outerHeadings: { weight: 0.4, usualLength: 8, names: true },
  /** A line in bold, such as a function's signature or a term in a glossary. */
  label: { weight: 1, usualLength: 4, names: true },
};
type Field = (typeof FIELDS)[keyof typeof FIELDS];

/** Fields that name the passage count with its text, and once more by themselves, where text cannot saturate them. */
const NAME_BONUS = 0.3;
const PART_COUNT = 0.5;
export const FULL_IMPACT = 255 / (1 + NAME_BONUS);
/** Longer words are runs of Chinese or Japanese, which seldom come twice. */
const MAX_CACHED_CHARS = 60;

const saturated = (count: number): number => count / (count + SATURATION);

interface NumberedWord {
  length: number;
  whole: number[];
  parts: number[];
}

/** Numbers a segment's terms, and weighs them in one passage after another. */
export class Impacts {
  readonly terms: string[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly words = new Map<string, NumberedWord>();
  /** A title and the outer headings come again with each passage. */
  private readonly lastOf = new Map<Field, { text: string; words: NumberedWord[] }>();
  /** By a term's number, for the passage in hand. */
  private readonly counts: number[] = [];
  private readonly nameCounts: number[] = [];
  private present: number[] = [];

  add(text: string, field: Field): void {
    const { weight, usualLength, names } = field;
    const words = this.wordsOf(text, field);
    const length = words.reduce((sum, word) => sum + word.length, 0);
    const count = weight / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / usualLength);
    for (const { whole, parts } of words) {
      for (const term of whole) this.count(term, count, names);
      for (const term of parts) this.count(term, count * PART_COUNT, names);
    }
  }

  /** Ends the passage, and gives each of its terms with an impact from 1 to 255. `worth` is from 0 to 1. */
  take(worth: number, receive: (term: number, impact: number) => void): void {
    for (const term of this.present) {
      const score = saturated(this.counts[term]!) + NAME_BONUS * saturated(this.nameCounts[term]!);
      receive(term, Math.ceil(score * worth * FULL_IMPACT));
      this.counts[term] = 0;
      this.nameCounts[term] = 0;
    }
    this.present = [];
  }

  private wordsOf(text: string, field: Field): NumberedWord[] {
    const last = this.lastOf.get(field);
    if (last?.text === text) return last.words;
    const words: NumberedWord[] = [];
    for (const word of text.match(WORD) ?? []) words.push(this.numbered(word));
    this.lastOf.set(field, { text, words });
    return words;
  }

  private count(term: number, count: number, names: boolean): void {
    if (this.counts[term] === 0) this.present.push(term);
    this.counts[term]! += count;
    if (names) this.nameCounts[term]! += count;
  }

  private numbered(word: string): NumberedWord {
    const known = this.words.get(word);
    if (known) return known;
    const { main, joined, parts } = termsOf(word);
    const numbered = {
      length: main.length,
      whole: [...main, ...joined].map((term) => this.numberOf(term)),
      parts: parts.map((term) => this.numberOf(term)),
    };
    if (word.length <= MAX_CACHED_CHARS) this.words.set(word, numbered);
    return numbered;
  }

  private numberOf(term: string): number {
    const known = this.numbers.get(term);
    if (known !== undefined) return known;
    this.numbers.set(term, this.terms.length);
    this.counts.push(0);
    this.nameCounts.push(0);
    return this.terms.push(term) - 1;
  }
}
