import { CHANGES, LOG_OUT, MAY_CHANGE, OBJECTS } from './words.ts';

/** The lists of words.ts, from the surest to the least sure. */
export type Verb = 'logOut' | 'change' | 'mayChange' | 'none';

/** No command is longer. */
export const MAX_PHRASE_LENGTH = 48;
const NOT_ASCII = /[^ -~]/;

/** Without case, accents and separators. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  return NOT_ASCII.test(lower)
    ? lower.normalize('NFKD').replace(/[^\p{L}\p{N}]/gu, '')
    : lower.replace(/[^a-z\d]/g, '');
}

export const setOf = (words: string[]): ReadonlySet<string> => new Set(words.map(fold));

const VERBS = new Map<string, Verb>([
  ...MAY_CHANGE.map((word) => [fold(word), 'mayChange'] as const),
  ...CHANGES.map((word) => [fold(word), 'change'] as const),
  ...LOG_OUT.map((word) => [fold(word), 'logOut'] as const),
]);
const OBJECT = `(?:${OBJECTS.map(fold).join('|')})s?`;
/** The longest verb is tried first, so that "add to cart" is not taken for "add". */
const VERB = [...VERBS.keys()].sort((a, b) => b.length - a.length).join('|');
const PHRASE = new RegExp(`^(?:${OBJECT})??(${VERB})(?:${OBJECT}){0,3}$`);

/** The text is a verb and nothing else. */
export const bareVerb = (text: string): Verb => VERBS.get(fold(text)) ?? 'none';

/** The text is a command, such as `trashcomment` or "Remove this item", and not a title such as "Rollback plan". */
export function phraseVerb(text: string): Verb {
  if (text.length > MAX_PHRASE_LENGTH) return 'none';
  return VERBS.get(PHRASE.exec(fold(text))?.[1] ?? '') ?? 'none';
}

export const wordsOf = (text: string): string[] => text.split(/[^\p{L}\p{M}]+|(?<=\p{Ll})(?=\p{Lu})/u).filter(Boolean);

/** The text is a command, or begins or ends with a verb. */
export function looseVerb(text: string): Verb {
  if (text.length > MAX_PHRASE_LENGTH) return 'none';
  const words = wordsOf(text);
  return surest([text, words[0] ?? '', words.at(-1) ?? '', words.slice(-2).join('')].map(phraseVerb));
}

export const isSure = (verb: Verb): boolean => verb === 'logOut' || verb === 'change';

export const surest = (verbs: Verb[]): Verb =>
  (['logOut', 'change', 'mayChange'] as const).find((verb) => verbs.includes(verb)) ?? 'none';
