import type { Clue } from './clues/clue.ts';
import type { ClueReader } from './clues/index.ts';
import { isNextPage, isPaged, isPaging, seriesOf } from './paging.ts';
import { additionsTo, namesPage, type Parameter, parametersOf } from './query.ts';

/** How far a crawl trusts a pattern that has given no content yet. */
interface Terms {
  /** When nothing else is left, the lowest rank goes first. At 0, a page that cannot be read is not held against it. */
  rank: number;
  /** So many of its URLs need not wait for that. */
  atOnce: number;
  /** It stops after so many pages in a row that neither were content nor led to any. */
  patience: number;
}

/** URLs that are likely to be worth as much as each other. */
export interface Pattern extends Terms {
  text: string;
  /** It is what the URL adds to the page that links to it, so another page's link may be worth more. */
  isRelative?: true;
  /** The URL alone shows that it is probably no content, and no way to any. */
  isMachinery?: boolean;
}

/** The page that has a link. */
export interface Referrer {
  url: URL;
  isContent: boolean;
}

const TERMS = {
  query: { rank: 0, atOnce: 32, patience: 100 },
  variant: { rank: 0, atOnce: 2, patience: 6 },
  paging: { rank: 1, atOnce: 2, patience: 100 },
  word: { rank: 1, atOnce: 1, patience: 12 },
  // Some articles are reached only through one listing among many.
  listing: { rank: 2, atOnce: 0, patience: 100 },
  // A calendar may have an empty year.
  dates: { rank: 2, atOnce: 0, patience: 16 },
  // It is the same whichever page it is opened from.
  index: { rank: 2, atOnce: 0, patience: 1 },
  facet: { rank: 3, atOnce: 0, patience: 6 },
  orders: { rank: 3, atOnce: 0, patience: 4 },
  command: { rank: 3, atOnce: 0, patience: 2 },
  tools: { rank: 3, atOnce: 0, patience: 8 },
  sure: { rank: 4, atOnce: 0, patience: 1 },
} satisfies Record<string, Terms>;

const PAGED_BY_DATE = /=\d{4}-\d\d-\d\d/;

function termsOf({ role, strength, family, base, commit }: Clue): Terms {
  if (strength === 'sure') return TERMS.sure;
  if (family) return TERMS[family];
  if (role === 'listing') return strength === 'weak' ? TERMS.listing : TERMS.index;
  if (strength === 'weak') return commit ? TERMS.orders : TERMS.word;
  return base === undefined && role === 'tool' ? TERMS.tools : TERMS.command;
}

/** A list of events is paged by date, and goes back without end. */
const mayBeArticle = ({ strength }: Clue, url: URL): boolean => strength === 'weak' && !PAGED_BY_DATE.test(url.search);

const namesOf = (parameters: Parameter[]): string => [...new Set(parameters.map(({ name }) => name))].sort().join('&');

/** Undefined for a URL that nothing speaks against. `isMap` says that listings are wanted for their own sake. */
export function patternOf(
  url: URL,
  from: Referrer | undefined,
  clues: ClueReader,
  isMap: boolean,
): Pattern | undefined {
  const [clue] = clues.all(url);
  const leadsOn = !clue || clue.role === 'listing' || clue.family === 'orders' || mayBeArticle(clue, url);
  if (leadsOn && (clue ? from && isNextPage(from.url, url) : isPaged(url) && !isFacet(url, from)))
    return { ...TERMS.paging, text: seriesOf(url), ...(clue && { isRelative: true }) };
  if (isMap && clue?.role === 'listing' && termsOf(clue) === TERMS.listing) return undefined;
  if (clue) {
    const terms = termsOf(clue);
    // A page named like a tool proves nothing about its variations.
    const text = `${url.origin} ${clue.text}${terms === TERMS.word && url.search !== '' ? '?' : ''}`;
    return { ...terms, text, isMachinery: terms.rank > TERMS.listing.rank };
  }
  if (url.search === '') return undefined;

  const place = url.origin + (namesPage(url) ? url.pathname.replace(/[^/]+\/?$/, '*') : url.pathname);
  if (isFacet(url, from)) return { ...TERMS.facet, text: `${place}?+`, isRelative: true };
  const text = `${place}?${namesOf(parametersOf(url))}`;
  return isVariant(url, from) ? { ...TERMS.variant, text, isRelative: true } : { ...TERMS.query, text };
}

/** What a link adds to the URL of its page, unless that is a number, which is more likely to name an item. */
function optionsAdded(url: URL, from: Referrer | undefined): Parameter[] {
  const added = from ? additionsTo(from.url, url).filter((each) => !isPaging(each)) : [];
  return added.some(({ name, value }) => /^\d+$/.test(value) && (value.length > 1 || name.endsWith('id'))) ? [] : added;
}

const isVariant = (url: URL, from: Referrer | undefined): boolean =>
  from !== undefined && (from.url.search !== '' || namesPage(from.url)) && optionsAdded(url, from).length > 0;

/** Filters combine without end, so all that narrow a listing further are one pattern. */
const isFacet = (url: URL, from: Referrer | undefined): boolean =>
  from !== undefined && !from.isContent && from.url.search !== '' && optionsAdded(url, from).length > 0;
