import { hash } from 'node:crypto';
import type { PageRecord } from '@gleaner/schema';
import { isPaged } from './paging.ts';

const MAX_CHARS = 200;

/**
 * Equal for pages that are no duplicates, and yet give a pattern no credit: "Page 31 is empty" after "Page 30 is empty",
 * or in a map, which has no Markdown, the same text. They stay content.
 */
export function gistOf(
  { url, title, markdown }: Pick<PageRecord, 'url' | 'title' | 'markdown'>,
  fingerprint?: string,
): string | undefined {
  if (markdown === null) return url.includes('?') && fingerprint ? short(`${title} ${fingerprint}`) : undefined;
  if (markdown.length > 10 * MAX_CHARS || !isPaged(new URL(url))) return undefined;
  const words = markdown.replace(/\]\([^)]*\)|\d+/g, '');
  return words.length <= MAX_CHARS ? short(words) : undefined;
}

const short = (text: string): string => hash('sha1', text, 'base64url').slice(0, 12);
