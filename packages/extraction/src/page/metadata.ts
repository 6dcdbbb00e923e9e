import type { PageMetadata } from '@gleaner/schema';
import { type Document, type Element, isText } from 'domhandler';
import { findNear, labelOf, textOf, visit } from '../html/nodes.ts';
import type { Outline } from '../html/outline.ts';
import { oneLine } from '../html/text.ts';
import { isoDate } from './dates.ts';
import { readLinkedData } from './json-ld.ts';

const AUTHOR_TAGS = [
  'author',
  'article:author',
  'citation_author',
  'dc.creator',
  'dcterms.creator',
  'parsely-author',
  'sailthru.author',
];
const DATE_TAGS = [
  'article:published_time',
  'og:published_time',
  'datepublished',
  'citation_publication_date',
  'citation_date',
  'dc.date.issued',
  'dcterms.issued',
  'dc.date',
  'dcterms.date',
  'dcterms.created',
  'date',
  'pubdate',
  'publish-date',
  'publish_date',
  'parsely-pub-date',
  'sailthru.date',
];
const BYLINE_CLASS = /(^|\s)((post|entry|article)[_-]+)?(author([_-]*name)?|byline)(\s|$)/i;
const DATE_CLASS = /(^|\s)((post|entry|article|publish(ed)?)[_-]+date|published|posted-on)(\s|$)/i;
/** Names and dates in these belong to other people and pages. */
const ELSEWHERE = /(^|\s)(comments?|comment-list|related[\w-]*|sidebar)(\s|$)/i;

/** What the page shows, as against what it declares. */
interface Shown {
  scripts: string[];
  language?: string;
  heading?: Element;
  byline?: string;
  date?: string;
  time?: string;
  /** The first short texts after the main heading, where a byline or date without any markup would be. */
  underHeading: string[];
}

const UNDER_HEADING = 25;
const BY_NAME =
  /^(?:(?:[Ww]ritten|[Pp]osted) by|[Bb]y|Von|Par|Por):? ((?:\p{Lu}[\p{L}.'’-]* ){1,3}\p{Lu}[\p{L}'’-]+)(?: ?[|·•,]| on |$)/u;

/** Declared values come first: JSON-LD and meta tags, and then the page's byline and first date. */
export function readMetadata(document: Document, outline: Outline): { title: string | null; metadata: PageMetadata } {
  const shown = survey(document);
  const linked = readLinkedData(shown.scripts);
  const tags = (names: string[]): (string | undefined)[] => names.map((name) => outline.meta.get(name));
  const authors = [
    linked.author,
    ...tags(AUTHOR_TAGS),
    shown.byline,
    ...shown.underHeading.map((text) => BY_NAME.exec(text)?.[1]),
  ];
  const heading = shown.heading && oneLine(textOf(shown.heading)).replace(/ ?[¶#]$/, '');
  return {
    title: outline.title ?? linked.headline ?? (heading?.slice(0, 300) || null),
    metadata: {
      author: firstValid(
        [...authors.filter((name) => name !== outline.meta.get('og:site_name')), ...authors],
        authorName,
      ),
      published: firstValid(
        [linked.published, ...tags(DATE_TAGS), shown.date, shown.time, ...shown.underHeading],
        isoDate,
      ),
      language: firstValid(
        [shown.language, ...tags(['content-language', 'og:locale', 'dc.language']), linked.language],
        languageTag,
      ),
      description: outline.description ?? linked.description ?? null,
      canonical: outline.canonical,
    },
  };
}

function survey(document: Document): Shown {
  const shown: Shown = { scripts: [], underHeading: [] };
  const findScript = ({ name, attribs, children }: Element): void => {
    if (name === 'script' && children[0] && /ld\+json/i.test(attribs.type ?? ''))
      shown.scripts.push(textOf(children[0]));
  };
  visit(document.children, (element) => {
    const { name, attribs } = element;
    const { itemprop, class: classes } = attribs;
    findScript(element);
    if (name === 'html') shown.language = attribs.lang ?? attribs['xml:lang'];
    else if (name === 'h1') shown.heading ??= element;
    else if (name === 'time' && !/updated|modified/i.test(`${classes} ${itemprop}`)) shown.time ??= attribs.datetime;
    if (itemprop === 'datePublished')
      shown.date ??= attribs.datetime ?? attribs.content ?? labelOf(element, 60) ?? undefined;
    if (itemprop === 'author' || attribs.rel === 'author') shown.byline ??= bylineOf(element);

    if (shown.heading && name !== 'h1' && shown.underHeading.length < UNDER_HEADING) {
      for (const child of element.children) {
        const text = isText(child) && child.data.length < 400 ? oneLine(child.data) : '';
        if (text) shown.underHeading.push(text.length <= 70 ? text : '');
      }
    }

    const isHinted =
      classes !== undefined && /author|byline|date|publish|posted|comment|related|sidebar/i.test(classes);
    if (name === 'aside' || name === 'nav' || (isHinted && name !== 'body' && ELSEWHERE.test(classes))) {
      visit(element.children, findScript);
      return false;
    }
    if (isHinted && BYLINE_CLASS.test(classes)) shown.byline ??= bylineOf(element);
    if (isHinted && DATE_CLASS.test(classes))
      shown.date ??= isoDate(attribs.datetime ?? labelOf(element, 60) ?? '') ?? undefined;
    return true;
  });
  return shown;
}

function bylineOf(element: Element): string | undefined {
  const name =
    findNear(
      element,
      3,
      ({ name, attribs }) =>
        attribs.itemprop === 'name' || /name$/i.test(attribs.class ?? '') || (name === 'a' && !!labelOf(element, 200)),
    ) ?? element;
  const text = name.attribs.content ?? labelOf(name, 80);
  return (text && !/\d{2}/.test(text) && authorName(text)) || undefined;
}

function firstValid(candidates: (string | undefined)[], clean: (text: string) => string | null): string | null {
  return candidates.map((text) => text && clean(text)).find(Boolean) ?? null;
}

/** `article:author` is often the address of a profile, which is no name. */
function authorName(text: string): string | null {
  const name = oneLine(text).replace(/^((written|posted) by|by|von|par|por|author):? /i, '');
  return /\p{L}/u.test(name) && !/^(https?:|www\.|\/)/i.test(name) && name.length <= 300 ? name : null;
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
