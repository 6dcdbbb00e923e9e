import type { PageRecord } from './page.ts';

const folded = (text: string): string => text.normalize('NFC').toLowerCase();

/** Text with its percent escapes decoded, unless they are broken. */
export function readable(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A test of whether each word occurs in a page's title or its URL, as that is sent or as it reads. */
export function hasWords(text: string): (page: Pick<PageRecord, 'url' | 'title'>) => boolean {
  const words = folded(text).split(/\s+/).filter(Boolean);
  if (words.length === 0) return () => true;
  return ({ url, title }) => {
    const known = folded(`${url} ${url.includes('%') ? readable(url) : ''} ${title ?? ''}`);
    return words.every((word) => known.includes(word));
  };
}
