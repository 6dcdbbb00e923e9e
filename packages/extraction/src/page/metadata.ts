import type { PageMetadata } from '@gleaner/schema';
import { textOf } from '../html/nodes.ts';
import type { Outline } from '../html/outline.ts';
import { isSiteName } from '../html/title.ts';
import type { PageDocument } from '../html/tree-builder.ts';
import { authorName, type Byline, readByline } from './byline.ts';
import { isoDate } from './dates.ts';
import { findHeadline } from './headline.ts';
import { isLinkedData, readLinkedData } from './json-ld.ts';

const AUTHOR_TAGS = 'author article:author citation_author dc.creator dcterms.creator parsely-author sailthru.author';
const DATE_TAGS =
  'article:published_time og:published_time datepublished citation_publication_date citation_date dc.date.issued ' +
  'dcterms.issued dc.date dcterms.date dcterms.created date pubdate parsely-pub-date sailthru.date';
/** Sites also make up names of their own: `publish_date`, `published-date`, `publication_date`. */
const OTHER_DATE_TAG = /publi(sh|cation)(?!er)/;
const DATED_PATH = /\/((?:19|20)\d\d[/-]\d\d[/-]\d\d)(?!\d)/;
const MAX_HEADINGS = { h1: 5, h2: 5 };

/** Declared values come first: JSON-LD and meta tags. Only without them is the page's byline looked for. */
export function readMetadata(
  document: PageDocument,
  outline: Outline,
): { title: string | null; metadata: PageMetadata } {
  const { meta, baseUrl, canonical } = outline;
  const { attribs } = document.html;
  const language = attribs.lang ?? attribs['xml:lang'];
  const linked = readLinkedData(document.scripts.filter(isLinkedData).map(textOf));
  const room: Record<string, number> = { ...MAX_HEADINGS };
  const headings = document.headings.filter(({ name }) => room[name]!-- > 0);
  const { title, heading } = findHeadline(headings, outline, linked.headline);
  const tags = (names: string): (string | undefined)[] => names.split(' ').map((name) => meta.get(name));
  let byline: Byline | undefined;
  const shown = (): Byline => (byline ??= readByline(document.children, heading));

  // WordPress's SEO plug-ins give the author as a labelled field of the page's Twitter card.
  const onCard = /^(written by|verfasst von|écrit par|escrito por)$/i.test(meta.get('twitter:label1') ?? '');
  const authors = [linked.author, ...tags(AUTHOR_TAGS), ...(onCard ? tags('twitter:data1') : [])];
  const isPerson = (name?: string): boolean =>
    !!name && name !== linked.organization && !isSiteName(name, meta, baseUrl);
  const otherDates = [...meta].filter(([name]) => OTHER_DATE_TAG.test(name)).map(([, content]) => content);
  return {
    title,
    metadata: {
      author: firstValid(authors.filter(isPerson), authorName) ?? shown().author ?? firstValid(authors, authorName),
      published:
        firstValid([linked.published, ...tags(DATE_TAGS), ...otherDates], isoDate) ??
        shown().published ??
        isoDate(DATED_PATH.exec(canonical ?? baseUrl)?.[1] ?? ''),
      language: firstValid([language, ...tags('content-language og:locale dc.language'), linked.language], languageTag),
      description: outline.description ?? linked.description ?? null,
      canonical,
    },
  };
}

function firstValid(candidates: (string | undefined)[], clean: (text: string) => string | null): string | null {
  return candidates.map((text) => text && clean(text)).find(Boolean) ?? null;
}

/** A BCP 47 tag in its usual case: `en_us` gives `en-US`. */
function languageTag(text: string): string | null {
  const [, language, rest] = /^\s*([a-z]{2,3})((?:[-_][a-z\d]{2,8}){0,3})\s*(?:,|$)/i.exec(text) ?? [];
  if (!language) return null;
  return (language + rest!)
    .toLowerCase()
    .replaceAll('_', '-')
    .replace(/-([a-z]{2}\b|[a-z](?=[a-z]{3}\b))/g, (part) => part.toUpperCase());
}
