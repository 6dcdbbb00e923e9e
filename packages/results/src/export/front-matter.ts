import { hash } from 'node:crypto';
import type { PageRecord } from '@gleaner/schema';

/** A JSON string is a YAML string too, once what YAML takes for a line break or unprintable is escaped (YAML 1.2, 5.1). */
function quoted(text: string): string {
  return JSON.stringify(text.replace(/\p{Cs}/gu, '\ufffd')).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function lines(fields: Record<string, string | null | undefined>): string {
  return Object.entries(fields).reduce((all, [name, value]) => (value ? `${all}${name}: ${quoted(value)}\n` : all), '');
}

export const bodyOf = ({ markdown }: PageRecord): string =>
  markdown?.endsWith('\n') ? markdown : `${markdown ?? ''}\n`;

const FRONT_MATTER = /^\ufeff?---\r?\n(.*?)^---\r?$/ms;
const FILE_HASH = /^fileHash: "([\da-f]+)"\n/m;
/** The lines of front matter in format 1, which had no `fileHash`. */
const FORMAT_1_LINES =
  /^(?:(?:url|crawl|finalUrl|title|author|published|language|description|canonical|contentHash): ".*"\n)+$/;

const fileHashOf = (text: string): string => hash('sha256', text).slice(0, 16);

/**
 * A page with its front matter. It holds no time of fetching, so the same page always gives the same file. With the
 * `key` of a folder's crawl it is sealed, so that any later edit shows.
 */
export function pageText(page: PageRecord & { finalUrl?: string }, key?: string): string {
  const { url, finalUrl, title, metadata, contentHash } = page;
  const head = `---\n${lines({ url, crawl: key, finalUrl: finalUrl === url ? null : finalUrl, title, ...metadata })}`;
  const rest = `${lines({ contentHash })}---\n\n${bodyOf(page)}`;
  return head + lines({ fileHash: key && fileHashOf(head + rest) }) + rest;
}

/** What a file says of itself. */
export interface PageFile {
  url: string | undefined;
  key: string | undefined;
  contentHash: string | undefined;
  title: string | undefined;
  /** All that follows the front matter. */
  body: string;
  isEdited(): boolean;
}

/** Reads a file of `pageText`, whose front matter an editor may have added to, put in order or stripped of quotes. */
export function inspect(text: string): PageFile {
  const [whole = '', matter = ''] = FRONT_MATTER.exec(text) ?? [];
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}: *(["']?)(\\S+)\\1\\s*$`, 'm').exec(matter)?.[2]?.replaceAll('\\\\', '\\');
  const contentHash = field('contentHash');
  const isEdited = (): boolean => {
    const seal = FILE_HASH.exec(matter);
    if (seal) return fileHashOf(text.replace(FILE_HASH, '')) !== seal[1];
    const body = text.slice(whole.length + '\n\n'.length);
    return (
      !FORMAT_1_LINES.test(matter) || ![body.slice(0, -1), body].some((form) => hash('sha256', form) === contentHash)
    );
  };
  return {
    url: field('url'),
    key: field('crawl'),
    contentHash,
    title: titleIn(matter),
    body: text.slice(whole.length),
    isEdited,
  };
}

function titleIn(matter: string): string | undefined {
  const written = /^title: *(.*\S)/m.exec(matter)?.[1];
  try {
    return written?.startsWith('"') ? (JSON.parse(written) as string) : written?.replace(/^'(.*)'$/, '$1');
  } catch {
    return written;
  }
}

export const withoutSeal = (text: string): string => text.replace(FILE_HASH, '');
