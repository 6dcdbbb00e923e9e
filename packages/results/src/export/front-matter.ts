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

/** How the file of this URL begins, if this crawl wrote it. */
export const signature = (url: string, key?: string): string => `---\n${lines({ url, crawl: key })}`;

/** A page with its front matter. It holds no time of fetching, so the same page always gives the same file. */
export function pageText(page: PageRecord & { finalUrl?: string }, key?: string): string {
  const { url, finalUrl, title, metadata, contentHash } = page;
  const fields = lines({ finalUrl: finalUrl === url ? null : finalUrl, title, ...metadata, contentHash });
  return `${signature(url, key)}${fields}---\n\n${bodyOf(page)}`;
}

/** The hash that a file of `pageText` states, and whether its text has since been edited. */
export function inspect(text: string): { contentHash: string | undefined; edited: () => boolean } {
  const found = /^contentHash: "([\da-f]+)"\n---\n\n/m.exec(text);
  const body = found ? text.slice(found.index + found[0].length) : '';
  return {
    contentHash: found?.[1],
    edited: () => ![body.slice(0, -1), body].some((form) => hash('sha256', form) === found?.[1]),
  };
}
