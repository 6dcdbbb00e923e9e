/** Where a piece of page text stands. */
export interface Surroundings {
  /** The Markdown just before and after it; empty at the paragraph's ends. */
  before: string;
  after: string;
  /** The delimiters that the paragraph holds more than once. One alone pairs with nothing, and is left as it is. */
  paired: string;
  inLink: boolean;
}

const SUSPECT = /[\\`*_~$[\]<&(!]/;
const SUSPECT_OR_URL = /[\\`*_~$[\]<&(!]|:\/\/|[wW]{3}\./;
const SPECIAL = /_+|[\\`*~$[\]<&(!]/g;
const ALPHANUMERIC = /[\p{L}\p{N}]/u;
const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/;
const ENTITY = /&#?\w{1,32};/y;

/** Escapes what a GFM parser would read as markup, and no more: `snake_case`, `a[0]` and `1 < 2` stay as they are. */
export function escapeText(text: string, around: Surroundings): string {
  if (!SUSPECT_OR_URL.test(text)) return text;
  const escaped = SUSPECT.test(text)
    ? text.replace(SPECIAL, (found, at: number) =>
        isMarkup(found, at, text, around) ? found.replace(/./g, '\\$&') : found,
      )
    : text;
  return around.inLink ? escaped : defuseUrls(escaped, around.after);
}

function isMarkup(found: string, at: number, text: string, { before, after, paired, inLink }: Surroundings): boolean {
  const previous = text[at - 1] ?? before.at(-1) ?? '';
  const next = text[at + found.length] ?? after[0] ?? '';
  const char = found[0]!;
  switch (char) {
    case '\\':
      return next === '' || next === '\n' || ASCII_PUNCTUATION.test(next);
    case '_':
      return paired.includes(char) && !(ALPHANUMERIC.test(previous) && ALPHANUMERIC.test(next));
    case '*':
    case '~':
      return paired.includes(char) && !(previous === ' ' && next === ' ');
    case '`':
    case '$':
      return paired.includes(char);
    case '[':
      return inLink || next === '^';
    case ']':
      return inLink;
    case '(':
      return previous === ']' && !(inLink && at > 0);
    case '!':
      return at === text.length - 1 && next === '[';
    case '<':
      return next !== ' ' && !text.startsWith('= ', at + 1);
    default:
      ENTITY.lastIndex = at;
      return ENTITY.test(text);
  }
}

/** GFM links a bare URL up to the next space, taking backslashes and markup with it. Escaping its start stops that. */
function defuseUrls(escaped: string, after: string): string {
  if (!escaped.includes('://') && !/www\./i.test(escaped)) return escaped;
  const touchesMarkup = !/^(\**|~~)[.,]?(\s|$)/.test(after);
  return escaped.replace(/\S+/g, (word, at: number) =>
    /[\\|]/.test(word) || (touchesMarkup && at + word.length === escaped.length)
      ? word.replace(/:(?=\/\/)|(?<=www)\./gi, '\\$&')
      : word,
  );
}

/** Headings, quotes, list items, rules, underlines and table delimiter rows (CommonMark 4 and 5, GFM 4.10); notes and maths. */
const BLOCK_START =
  /^(?:\d{1,9}(?=[.)](?: |$))|\[\^[\w-]+\](?=:)|(?=\$\$|#{1,6}(?: |$)|>|[-+*](?: |$)|=+ *$|[-:|][-:| ]*$|_[_ ]*$))/;

/** Escapes the start of a line that would begin a block of another kind. */
export function escapeLineStart(line: string): string {
  return BLOCK_START.test(line) ? line.replace(BLOCK_START, '$&\\') : line;
}

/** A link's or image's URL, as it stands in parentheses (CommonMark 6.3). */
export function destination(url: string): string {
  if (!/[\s()<>\\`|&]/.test(url)) return url;
  const safe = url.replace(/[\s<>\\`|]/g, encodeURIComponent).replace(/&(?=#?\w{1,32};)/g, '\\&');
  return /[()]/.test(safe.replace(/\([^()]*\)/g, '')) ? safe.replace(/[()]/g, '\\$&') : safe;
}
