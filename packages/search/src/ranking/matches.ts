import { type Terms, termsOf, WORD } from '../text/terms.ts';
import type { Weights } from './candidates.ts';

/** So many words may stand between two that are near. */
const NEAR_WORDS = 3;
const NEAR_SHARE = 0.4;

/** A term of the query, in a text. */
export interface Match {
  term: string;
  /** In main terms from the text's start. */
  position: number;
  /** In characters. */
  at: number;
}

/** Finds one query's terms in the texts of its candidates. */
export class Matcher {
  private readonly words = new Map<string, Terms>();

  constructor(private readonly weights: Weights) {}

  matchesIn(text: string): Match[] {
    const matches: Match[] = [];
    let position = 0;
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const terms = this.words.get(word) ?? termsOf(word);
      this.words.set(word, terms);
      const add = (term: string): void => {
        // A run of Chinese may be longer than a snippet, so the place within it counts.
        if (this.weights.has(term)) matches.push({ term, position, at: index + Math.max(word.indexOf(term), 0) });
      };
      terms.joined.forEach(add);
      terms.parts.forEach(add);
      for (const term of terms.main) {
        add(term);
        position++;
      }
    }
    return matches;
  }

  /** The weight of the query's neighbouring words that are neighbours in the text too, or nearly. */
  closeness(matches: Match[], sequence: string[]): number {
    const positions = new Map<string, Set<number>>();
    for (const { term, position } of matches) positions.set(term, (positions.get(term) ?? new Set()).add(position));
    let sum = 0;
    for (const [index, second] of sequence.slice(1).entries()) {
      const first = sequence[index]!;
      const seconds = positions.get(second);
      if (!seconds || !positions.has(first)) continue;
      const firsts = [...positions.get(first)!];
      const isAt = (distance: number): boolean => firsts.some((position) => seconds.has(position + distance));
      let share = isAt(1) ? 1 : 0;
      for (let gap = 0; gap <= NEAR_WORDS && share === 0; gap++)
        if (isAt(gap + 1) || isAt(-gap - 1)) share = NEAR_SHARE;
      sum += share * Math.sqrt(this.weights.get(first)! * this.weights.get(second)!);
    }
    return sum;
  }
}
