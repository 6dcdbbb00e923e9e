import { unescape } from 'node:querystring';
import { isSpecialPage } from './query.ts';
import { bareVerb, fold, looseVerb, phraseVerb, setOf, surest, type Verb, wordsOf } from './verbs.ts';
import { BASKETS, MANUALS, OBJECTS, PERSONAL } from './words.ts';

/** What a path says about acting. */
export interface Path {
  /** Its command: the last segment that is neither an id nor an object, if that is a verb phrase. */
  verb: Verb;
  /** The command is a verb and nothing else. */
  isBare: boolean;
  /** The surest verb that is a whole segment, or half of a last one of two words. */
  anyVerb: Verb;
  /** Where an id stands, seen from the command. */
  id: 'before' | 'after' | 'none';
  /** `file` is what a web server hands out as it is; `script` is a program by its extension. */
  kind: 'file' | 'script' | 'route';
  /** It lies where pages are about what they name: in a manual, a wiki or a blog. */
  isManual: boolean;
  isApi: boolean;
  isPersonal: boolean;
  changesBasket: boolean;
  depth: number;
}

const [IS_BASKET, IS_MANUAL, IS_OBJECT, IS_PERSONAL] = [
  setOf(BASKETS),
  setOf(MANUALS),
  setOf(OBJECTS),
  setOf(PERSONAL),
];
const SCRIPT = /(?:!\w+)?\.(?:php\d?|aspx?|ashx|jspa?|do|action|cgi|pl|cfm)$/i;
const FILE = /\.(?:x?html?|mdx?|txt|rst|pdf|docx?|xlsx?|xml|m?js|css|map|wasm|png|svg|gif|jpe?g)$/i;
/** A number, a hash or UUID, a long token, or an issue's key. */
const ID = /^(?:\d+|(?=.*\d)(?:[\da-f-]{8,}|\w{20,}=*)|[A-Z]+-\d+)$/;
const YEAR = /^(?:19|20)\d\d$/;
const DATED = /\/(?:19|20)\d\d\/\d\d?\//;
const VERSIONED_MANUAL = /\/(?:docs?|documentation|manual|reference|api)\/\d\d?\//;
/** Shopify fills the cart from a path of variants and quantities. */
const CART_PERMALINK = /\/cart\/\d+:\d+/;
/** MediaWiki without short URLs; its titles begin with a capital, unlike the routes of a framework. */
const WIKI_TITLE = /\/index\.php\/\p{Lu}[^/]*$/u;

export const isFile = (path: string): boolean => FILE.test(path);

export function readPath(escaped: string, hostname: string): Path {
  const path = (escaped.includes('%') ? unescape(escaped) : escaped).replace(/;[^/]*/g, '');
  const segments = path.split('/').filter(Boolean);
  const last = segments.pop() ?? '';
  const isSpecial = isSpecialPage(last);
  const name = isSpecial
    ? last.slice(last.indexOf(':') + 1)
    : last
        .replace(SCRIPT, '')
        .replace(FILE, '')
        .replace(/\.json$/, '');
  segments.push(name);
  const folded = segments.map(fold);

  let at = segments.length - 1;
  while (at > 0 && (ID.test(segments[at]!) || IS_OBJECT.has(folded[at]!))) at--;
  const command = segments[at]!;
  const folders = folded.slice(0, at);
  const basket = folded.findIndex((segment) => IS_BASKET.has(segment));
  const isArticle = DATED.test(path) || VERSIONED_MANUAL.test(path) || WIKI_TITLE.test(path);
  const isManual =
    isArticle || IS_MANUAL.has(hostname.split('.', 1)[0]!) || folders.some((folder) => IS_MANUAL.has(folder));
  const hasIdBefore = !isArticle && ID.test(segments[at - 1] ?? '');
  const hasIdAfter = segments.slice(at + 1).some((segment) => ID.test(segment) && !YEAR.test(segment));
  const verbs = segments.map(phraseVerb);
  return {
    verb: verbs[at]!,
    isBare: bareVerb(command) !== 'none',
    anyVerb: surest([...verbs, wordsOf(command).length === 2 ? looseVerb(command) : 'none']),
    id: hasIdBefore ? 'before' : hasIdAfter ? 'after' : 'none',
    kind: SCRIPT.test(last) ? 'script' : FILE.test(last) && !isSpecial ? 'file' : 'route',
    isManual: isManual && !isSpecial,
    isApi: folders.includes('api'),
    isPersonal: IS_PERSONAL.has(folders.at(-1) ?? ''),
    changesBasket:
      basket >= 0 &&
      (CART_PERMALINK.test(path) || segments.slice(basket + 1).some((each) => bareVerb(each) !== 'none')),
    depth: segments.length,
  };
}

export const endsInBasket = (path: string): boolean =>
  IS_BASKET.has(fold(path.replace(SCRIPT, '').split('/').findLast(Boolean) ?? ''));
