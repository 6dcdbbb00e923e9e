import { termsOf, WORD } from './terms.ts';

/** The words that make a question of a topic. Some are rare in manuals, so their rarity would overrate them. */
const FILLERS = new Set(
  `a about an and any are as at be been but by can could d did do does doing don for from had has have how i if in into
  is it its ll m me my of on or our s should so some t than that the their them then there these they this to us ve want
  was way we were what when where whether which who why will with would you your
  如何 怎么 怎样 什么 么是 为什 哪些 是否 です ます すか には とは どう うす すれ れば ばい いい いで でき きま する`.split(
    /\s+/,
  ),
);
const FILLER_WEIGHT = 0.1;
const PART_WEIGHT = 0.3;
/** Bounds the work of one query. */
const MAX_TERMS = 64;

export interface QueryTerm {
  term: string;
  weight: number;
  /** A filler adds to a passage's score, but makes no hit by itself. */
  isFiller: boolean;
}

export interface Query {
  /** Each once, the fillers last. */
  terms: QueryTerm[];
  /** The main terms as they were typed, one after another. */
  sequence: string[];
}

/** Any text is a query. A word in quotes or in capitals is meant as it stands, as `WITH` is in SQL. */
export function parseQuery(text: string): Query {
  const weights = new Map<string, number>();
  const sequence: string[] = [];
  const add = (term: string, weight: number): unknown => weights.set(term, Math.max(weight, weights.get(term) ?? 0));
  const hasLowerCase = /\p{Ll}/u.test(text);

  for (const [index, stretch] of text.split(/["“”`]/).entries()) {
    for (const word of stretch.match(WORD) ?? []) {
      const { main, joined, parts } = termsOf(word);
      const isMeant = index % 2 === 1 || (hasLowerCase && /^\p{Lu}{2,}$/u.test(word));
      const isFiller = (term: string): boolean => FILLERS.has(/^\w/.test(term) ? word.toLowerCase() : term);
      for (const term of main) add(term, !isMeant && isFiller(term) ? FILLER_WEIGHT : 1);
      for (const term of joined) add(term, 1);
      for (const term of parts) add(term, PART_WEIGHT);
      sequence.push(...main);
    }
  }
  const ranked = [...weights].sort(([, a], [, b]) => b - a).slice(0, MAX_TERMS);
  const hasTopic = ranked.some(([, weight]) => weight > FILLER_WEIGHT);
  const terms = ranked.map(([term, weight]) =>
    hasTopic ? { term, weight, isFiller: weight === FILLER_WEIGHT } : { term, weight: 1, isFiller: false },
  );
  return { terms, sequence };
}
