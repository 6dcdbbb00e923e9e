import { hash } from 'node:crypto';
import type { PageRecord } from '@gleaner/schema';
import { sharedText } from '@gleaner/sync';
import type { ClueReader } from './clues/index.ts';
import { isPaged, isPaging, seriesOf } from './paging.ts';
import { namesPage, parametersOf, withParameters } from './query.ts';

// Which of the URLs that give the same content is the page, and which are its duplicates.

type Copy = Pick<PageRecord, 'url' | 'title' | 'markdown' | 'metadata'>;

const INDEX_FILE = /(?<=\/)(?:index|default)\.\w+$/i;
const EXPORT = /\.(?:txt|md|html|pdf|json|xml)(?=$|\?)/;
const MAX_RIVALS = 6;
const ALIKE = 0.8;
const LINK_TO_PLACE = /(?<!!)(\[(?:\\.|[^[\]\\\n]){0,500}\]\()http(?:\\.|[^\s#)\\]){1,2000}#/g;

/** Spellings that a canonical link often differs in, without meaning another page. */
const plainly = ({ host, pathname, search }: URL): string =>
  host.replace(/^www\./, '') + pathname.replace(INDEX_FILE, '').replace(/\/$|\.html?$/, '') + search;

/** `stands` is what else is known of the URL. */
export function rankOf({ url, metadata }: Copy, clues: ClueReader, stands: 'start' | 'link' | 'twin'): string {
  const address = new URL(url);
  // A staging site may name the pages of the real one.
  const canonical = metadata.canonical === null ? null : new URL(metadata.canonical);
  const isCanonical = canonical?.pathname === address.pathname && canonical.search === address.search;
  const faults = [
    stands === 'twin',
    canonical !== null && !isCanonical,
    !isCanonical,
    stands !== 'start',
    clues.all(address).length > 0,
    address.search !== '',
  ];
  const grade = faults.reduce((sum, fault) => 2 * sum + Number(fault), 0);
  // Among URLs of one length, the sum of the characters puts all of `/v1/` before `/v2/`.
  const sum = Buffer.from(url).reduce((total, byte) => total + byte, 0);
  return digits(grade, 2) + digits(url.length, 2) + digits(sum, 3);
}

const digits = (number: number, width: number): string =>
  Math.min(number, 36 ** width - 1)
    .toString(36)
    .padStart(width, '0');

/**
 * A table of contents links to places in its own page, so each copy's Markdown holds its own URL. This is the hash of the
 * Markdown without the URLs before a `#`. Undefined if it has none.
 */
export function placelessHashOf(markdown: string): string | undefined {
  const placeless = markdown.replace(LINK_TO_PLACE, '$1#');
  return placeless.length < markdown.length ? hash('sha256', placeless) : undefined;
}

/** Whether `link` is the page's URL with the extension of another format. */
export const isExportOf = ({ origin, pathname, search }: URL, link: string): boolean =>
  link.replace(EXPORT, '') === origin + pathname + search && EXPORT.test(link);

/** Whether its query may hold an option, so that a link to the same page without it may turn up at any time. */
export function mayHaveOption({ url, metadata }: Copy): boolean {
  if (!url.includes('?') || metadata.canonical === url) return false;
  const address = new URL(url);
  return parametersOf(address).filter((each) => !isPaging(each)).length > (namesPage(address) ? 0 : 1);
}

/** The page that this one declares, or by its URL seems, to be a copy of. */
export function originalOf({ url, metadata }: Copy, clues: ClueReader): string | undefined {
  const address = new URL(url);
  if (metadata.canonical === null) return clues.all(address).find(({ role }) => role === 'view')?.base;
  const canonical = new URL(metadata.canonical);
  canonical.hash = '';
  // Many sites name a text's first page on all of its pages, and an application its shell on all of its routes.
  const isPart = address.hash !== '' || (isPaged(address) && seriesOf(address) === seriesOf(canonical));
  return isPart || plainly(canonical) === plainly(address) ? undefined : canonical.href;
}

/** Better URLs that may well turn out to give the same content. */
export function rivalsOf({ url, metadata }: Copy): string[] {
  if (metadata.canonical === url) return [];
  const address = new URL(url);
  const parameters = parametersOf(address);
  const rivals = [
    metadata.canonical ?? url,
    address.origin + address.pathname,
    url.replace(INDEX_FILE, ''),
    address.pathname === '/' ? url : url.replace(/\/$|\.html?$/, ''),
    ...parameters.slice(0, MAX_RIVALS).map((dropped) =>
      withParameters(
        address,
        parameters.filter((each) => each !== dropped),
      ),
    ),
  ];
  return [...new Set(rivals)].filter((rival) => rival !== url && URL.canParse(rival));
}

/** Whether a page is its original but for a line or two. Pages that are built from one template differ in their titles. */
export function areAlike(copy: Copy, original: Copy): boolean {
  if (copy.markdown === null || original.markdown === null) return false;
  const isSameTitle = copy.title === original.title || hasWords(copy.title, original.title);
  return isSameTitle && sharedText(copy.markdown, original.markdown) >= ALIKE;
}

/** As in "Print: Tide tables". A number that is added may name another item. */
const hasWords = (longer: string | null, title: string | null): boolean =>
  longer !== null && title !== null && longer.includes(title) && /\bprint/i.test(longer.replace(title, ''));
