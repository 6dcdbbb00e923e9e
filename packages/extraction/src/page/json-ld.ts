import type { Element } from 'domhandler';
import { decodeHTML } from 'entities/decode';
import { oneLine } from '../html/text.ts';

export type Thing = Record<string, unknown>;

export interface LinkedData {
  headline?: string;
  author?: string;
  /** The author, if that is said to be an organization, behind which a byline may name a person. */
  organization?: string;
  published?: string;
  language?: string;
  description?: string;
}

const WORK = /Article|Posting|Report|Recipe|HowTo|Question|Book|Course|Episode/;
/** Their authors and dates are not the page's. */
const ASIDE = /Comment|Review$|Answer|ImageObject|WebSite|Organization|Person|Breadcrumb/;

export const isThing = (value: unknown): value is Thing =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);
const typeOf = (thing: Thing): string =>
  listOf(thing['@type'])
    .filter((type) => typeof type === 'string')
    .join(' ');
const isOrganization = (value: unknown): boolean => isThing(value) && typeOf(value).endsWith('Organization');
const textOf = (value: unknown): string | undefined =>
  (typeof value === 'string' && oneLine(decodeHTML(value))) || undefined;

/** What the page's schema.org scripts say of its main work, or else of the page. A broken script is passed over. */
export function readLinkedData(scripts: string[]): LinkedData {
  const things = scripts
    .flatMap(parseLinkedData)
    .flatMap((thing) => [thing, ...listOf(thing['@graph'])])
    .filter(isThing)
    .flatMap((thing) => [thing, thing.mainEntity])
    .filter(isThing);
  const byId = new Map(things.filter((thing) => thing.name).map((thing) => [thing['@id'], thing]));
  const subjects = [
    ...things.filter((thing) => WORK.test(typeOf(thing))),
    ...things.filter((thing) => !ASIDE.test(typeOf(thing))),
  ];
  const first = (read: (thing: Thing) => string | undefined): string | undefined => subjects.map(read).find(Boolean);
  const nameOf = (author: unknown): string | undefined =>
    textOf(isThing(author) ? (author.name ?? (author['@id'] && byId.get(author['@id'])?.name)) : author);
  return {
    headline: first((thing) => textOf(thing.headline)),
    author: first((thing) => [...new Set(listOf(thing.author).map(nameOf).filter(Boolean))].join(', ')),
    organization: first((thing) => nameOf(listOf(thing.author).find(isOrganization))),
    published: first((thing) => textOf(thing.datePublished ?? thing.dateCreated ?? thing.uploadDate)),
    language: first((thing) => textOf(thing.inLanguage)),
    description: first((thing) => textOf(thing.description)),
  };
}

export const isLinkedData = ({ name, attribs }: Element): boolean =>
  name === 'script' && /ld\+json/i.test(attribs.type ?? '');

/** The objects of one script. Templates write JSON by hand, so what does not parse is mended and tried again. */
export function parseLinkedData(script: string): Thing[] {
  return listOf(parse(script) ?? parse(`[${mend(script)}]`))
    .flat()
    .filter(isThing);
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/** A string, a comment, or the marks of an HTML comment or a CDATA section. One that never ends runs to the end. */
const STRING_OR_COMMENT = /"[^"\\]*(?:\\[^][^"\\]*)*"?|\/\*[^]*?(?:\*\/|$)|\/\/.*|<!\[CDATA\[|\]\]>|<!--|-->|;/g;
const STRING_OR_SEAM = /"[^"\\]*(?:\\[^][^"\\]*)*"?|,(?=\s*(?:[}\]]|$))|\}(?=\s*\{)/g;

/** Drops comments and stray commas, parts objects that follow each other, and makes strings valid. */
function mend(script: string): string {
  const validString = (text: string): string =>
    text
      .replace(/[^ -\uffff]/g, ' ')
      .replace(/\\(["\\/bfnrt]|u[\da-fA-F]{4})?/g, (escape, known) => (known ? escape : ''));
  return script
    .replace(STRING_OR_COMMENT, (token) => (token.startsWith('"') ? validString(token) : ''))
    .replace(STRING_OR_SEAM, (token) => (token === ',' ? '' : token === '}' ? '},' : token));
}
