import { stemmer } from 'stemmer';

/** A word, with the dots of `os.path.join` and the ending of `C++`; or an operator that stands alone, such as `->>`. */
export const WORD =
  /[\p{L}\p{N}_][\p{L}\p{N}\p{M}_]*(?:\.[\p{L}\p{N}\p{M}_]+){0,20}(?:(?:\+\+|#)(?!\w))?|(?<!\S)[-+*/<>=~!@#%^&|?:]{2,4}(?!\S)/gu;

/** Scripts that set no spaces between words, and Korean, which joins particles to them. */
const UNSPACED =
  /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)/u;
const IS_A_WORD_ALONE = /[\p{sc=Han}\p{sc=Hangul}]/u;
const SEAM = /_+|(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
/** Longer names are hashes and the like, which their beginning tells apart. */
const MAX_NAME_CHARS = 80;

/** What a word is found by. */
export interface Terms {
  /** In the order of the text: a name's stem, or each two neighbouring characters of Chinese or Japanese. */
  main: string[];
  /** Each two names that a dot joins. */
  joined: string[];
  /** The words within `snake_case` and `camelCase`, and single Chinese characters. */
  parts: string[];
}

export function termsOf(word: string): Terms {
  const terms: Terms = { main: [], joined: [], parts: [] };
  for (const [index, run] of word.normalize('NFKC').split(UNSPACED).entries()) {
    if (index % 2 === 1) addCharacters(terms, Array.from(run));
    else addNames(terms, run.split('.').filter(Boolean));
  }
  return terms;
}

/** Pairs need no dictionary, and cut a query just as they cut the text. */
function addCharacters({ main, parts }: Terms, characters: string[]): void {
  if (characters.length === 1) main.push(characters[0]!);
  else {
    for (const [index, character] of characters.entries()) {
      if (index > 0) main.push(characters[index - 1] + character);
      if (IS_A_WORD_ALONE.test(character)) parts.push(character);
    }
  }
}

function addNames({ main, joined, parts }: Terms, longNames: string[]): void {
  const names = longNames.map((name) => name.slice(0, MAX_NAME_CHARS));
  for (const [index, name] of names.entries()) {
    main.push(stemOf(name));
    if (index > 0) joined.push(folded(`${names[index - 1]}.${name}`));
    const words = name.split(SEAM);
    if (words.length > 1) parts.push(...words.filter(Boolean).map(stemOf));
  }
}

/** Without case, and without the accents that people leave out when they type. In other scripts, marks are vowels. */
function folded(name: string): string {
  return name
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('ß', 'ss');
}

function stemOf(name: string): string {
  const plain = folded(name);
  return /^[a-z]+$/.test(plain) ? stemmer(plain) : plain;
}
