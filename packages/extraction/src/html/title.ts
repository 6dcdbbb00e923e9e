import { keyOf } from './text.ts';

const SEPARATOR = /( [-|–—·•»«:/~]{1,2} | ?[|｜] ?)/;

export const isHomePage = (url: string): boolean => /^(https?:\/\/[^/]+\/?|\/)$/.test(url);

/** Whether this is the name that the site gives itself, in Open Graph tags or in its address. */
export function isSiteName(text: string, meta: ReadonlyMap<string, string>, url: string): boolean {
  const key = keyOf(text);
  const declared = meta.get('og:site_name') ?? meta.get('application-name');
  if (declared && key === keyOf(declared)) return true;
  const labels = /^https?:\/\/(?:www\.)?([^/:]+)/.exec(url)?.[1]!.split('.') ?? [];
  return [labels.join(''), ...labels.slice(-3, -1)].some((name) => name.length > 2 && keyOf(name) === key);
}

/**
 * The `title` element, less the site's name at either end. Nothing is guessed from the separators alone:
 * "json — JSON encoder" is one title.
 */
export function pageTitle(title: string, meta: ReadonlyMap<string, string>, url: string): string | null {
  const shared = meta.get('og:title') ?? meta.get('twitter:title');
  if (!title) return shared ?? null;
  // Parts and the separators between them, in turn.
  const pieces = title.split(SEPARATOR);
  const site = meta.get('og:site_name');
  const joined = (start: number, end?: number): string => pieces.slice(start, end).join('');
  for (let at = Math.max(2, pieces.length - 5); at < pieces.length; at += 2) {
    if (pieces[0] && isSiteName(joined(at), meta, url)) return joined(0, at - 1);
  }
  // On a home page, a name that comes first is the subject.
  if (pieces[2] && !isHomePage(url) && isSiteName(pieces[0]!, meta, url)) return joined(2);
  const isLeadingPart = shared && title.startsWith(shared) && title.slice(shared.length).search(SEPARATOR) === 0;
  return isLeadingPart && shared !== site && shared.length * 2 > title.length ? shared : title;
}
