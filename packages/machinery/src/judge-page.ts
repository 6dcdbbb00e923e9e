import type { Role } from '@gleaner/schema';
import type { Clue } from './clues/clue.ts';
import type { ClueReader } from './clues/index.ts';
import { isPaged } from './paging.ts';
import { type Seen, Signs } from './signs.ts';

export type { Seen };

export type Finding = { is: 'content' } | { is: 'auxiliary'; role: Role; reason: string };

const NAMES: Record<Role, string> = {
  listing: 'a list of other pages',
  revision: "a part of a page's history",
  form: 'a form',
  search: 'a search page',
  feed: 'a feed',
  view: 'another view of a page',
  tool: 'a tool of the site',
};

const SAYS = {
  noindex: 'it says noindex where the content of this site does not',
  list: 'it is mostly links and excerpts',
  form: 'it is little but its fields',
  log: 'it lists revisions',
  empty: 'it has no entries',
  base: 'it links to the page itself',
};

const FEED_TYPE = /\b(?:rss|atom|feed)\+/;
const FEED_START = /<(?:rss|feed|opml|rdf:RDF)[\s>]/;
const READ_AS_PAGE = /html|xml|json|^text\//;
const DOCUMENT_TYPE = /officedocument|opendocument|rtf/;

const auxiliary = (role: Role, evidence: string): Finding => ({
  is: 'auxiliary',
  role,
  reason: `It is ${NAMES[role]}: ${evidence}.`,
});

/**
 * Tells content from what serves the site. Nearly every verdict needs two kinds of evidence, as a rule the URL and the
 * page. It depends on no other page than the start page, so the order of a crawl does not matter.
 */
export function judgePage(seen: Seen, clues: ClueReader, siteTrustsNoindex: boolean): Finding {
  const type = seen.record.contentType ?? 'text/html';
  if (!READ_AS_PAGE.test(type) || DOCUMENT_TYPE.test(type)) return { is: 'content' };
  const signs = new Signs(seen, clues, siteTrustsNoindex);
  const isFeed =
    FEED_TYPE.test(type) ||
    (/[/+]xml/.test(type) && signs.isText && FEED_START.test(seen.record.markdown?.slice(0, 1000) ?? ''));
  if (isFeed) return auxiliary('feed', 'it is in RSS or Atom');

  for (const clue of clues.all(signs.url)) {
    const evidence = `its URL has ${clue.text.slice(0, 100)}`;
    if (clue.strength === 'sure') return auxiliary(clue.role, evidence);
    const sign = signOfRole(clue, signs) ?? (clue.strength === 'likely' ? anySign(clue, signs) : undefined);
    if (sign) return auxiliary(clue.role, `${evidence}, and ${sign}`);
  }
  return withoutClue(signs);
}

/** What an article of the same name would not show. */
function signOfRole({ role, strength, text, base, family, commit }: Clue, signs: Signs): string | undefined {
  const isCommand = role === 'view' || (role === 'tool' && text.includes('='));
  if (signs.isNoindex && (signs.hasLittleProse || isCommand)) return SAYS.noindex;
  const isOfRepository =
    (role === 'revision' || role === 'tool') && (commit || strength === 'likely' || signs.hasLittleProse);
  if (isOfRepository && signs.isInRepository()) return 'it links to the changes of a commit';
  if (role === 'revision' && signs.hasViewsOfFile()) return 'it links to the same file in other views of a repository';
  switch (role) {
    case 'listing':
      if (signs.isList) return SAYS.list;
      return family === 'dates' && signs.isEmpty ? SAYS.empty : undefined;
    case 'revision':
      if (signs.isDiff) return 'it shows a diff';
      if (signs.saysItIsOld) return 'it says that it is old';
      return signs.isLog(base) ? SAYS.log : undefined;
    case 'form':
      return signs.isForm ? SAYS.form : undefined;
    case 'search':
      return signs.url.search !== '' && signs.isList ? SAYS.list : undefined;
    case 'view':
      return family && signs.linksTo(base) && signs.isList ? SAYS.list : undefined;
    case 'tool':
      if (signs.url.search !== '' && signs.isEmpty) return SAYS.empty;
      if (signs.isVariant && signs.hasClockTimes) return 'it narrows a list of events by its query';
      return signs.isLog(base) ? SAYS.log : undefined;
    case 'feed':
      return undefined;
  }
}

function anySign({ role, base, family }: Clue, signs: Signs): string | undefined {
  if (signs.isNoindex && !family) return SAYS.noindex;
  if (signs.isList) return SAYS.list;
  if (signs.isForm) return SAYS.form;
  if (family) return undefined;
  if (signs.isText && role !== 'listing') return 'it is no web page';
  // An old revision or a print view has as much prose as its page.
  const mayBeLong = role === 'revision' || role === 'view';
  if ((mayBeLong || signs.hasLittleProse) && (signs.linksTo(base) || signs.namesAsCanonical(base))) return SAYS.base;
  return base === undefined && signs.isShort ? 'it has little text' : undefined;
}

function withoutClue(signs: Signs): Finding {
  if (signs.isNoindex) {
    if (signs.isVariant) return auxiliary('view', `${SAYS.noindex}, and ${SAYS.base}`);
    if (signs.isList) return auxiliary('listing', `${SAYS.noindex}, and ${SAYS.list}`);
    if (signs.isForm) return auxiliary('form', `${SAYS.noindex}, and ${SAYS.form}`);
    if (signs.isNofollow && signs.isShort) return auxiliary('tool', `${SAYS.noindex}, and it has little text`);
  }
  if (isPaged(signs.url) && signs.isList) return auxiliary('listing', `its URL has a page number, and ${SAYS.list}`);
  if (signs.isVariant && signs.isList)
    return auxiliary('listing', `it narrows another page by its query, and ${SAYS.list}`);
  if (signs.isNumberedVersion)
    return auxiliary('revision', "its URL is a page's plus a number, and it offers that page's history");
  return { is: 'content' };
}
