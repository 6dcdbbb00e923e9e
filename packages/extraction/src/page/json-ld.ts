import { decodeHTML } from 'entities/decode';
import { oneLine } from '../html/text.ts';

type Thing = Record<string, unknown>;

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

const isThing = (value: unknown): value is Thing => typeof value === 'object' && value !== null;
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);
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
    .flatMap((script) => listOf(parse(script)))
    .filter(isThing)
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

function parse(script: string): unknown {
  // Templates leave raw line feeds in strings, and wrap the whole in a comment or CDATA section.
  const json = script.replace(/^\s*(\/\/|\/\*)?\s*(<!\[CDATA\[|<!--)\s*(\*\/)?/, '').replace(/[\t\n]/g, ' ');
  try {
    return JSON.parse(json.length === script.length ? json : json.replace(/(\/\/|\/\*)? ?(\]\]>|-->)[ */]*$/, ''));
  } catch {
    return null;
  }
}
