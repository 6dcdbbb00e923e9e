import { hash } from 'node:crypto';
import type { Edition } from './change.ts';

// Some sites give a link another query at each visit, such as `?v=1798761600`. No list of names can tell those from
// `watch?v=…`, so the content does: twins are URLs that differ only in their query, and give the same page.

/** Matches a parameter of the URL's own, with its value. Null if it has none. */
function ownParameters({ searchParams }: URL): RegExp | null {
  const names = [...new Set(searchParams.keys())].filter((name) => /^[\w-]{1,40}$/.test(name));
  return names.length > 0 ? new RegExp(`[?&](?:${names.join('|')})(?![\\w-])(?:=[^&#)\\s]*)?`, 'g') : null;
}

/** Equal for twins. Undefined for a page that can have none. */
export function twinKeyOf(url: URL, { record, fingerprint }: Edition): string | undefined {
  const content = record.markdown ?? record.file?.sha256 ?? fingerprint;
  if (url.search === '' || record.outcome !== 'ok' || record.truncated || content === undefined) return undefined;
  // A twin's own links are fresh too.
  const own = ownParameters(url);
  const steady = own ? content.replace(own, '') : content;
  return hash('sha1', `${url.origin}${url.pathname} ${record.title} ${steady}`, 'base64url').slice(0, 16);
}

/** The links to follow from a page whose twin has been read: not those that would only be further twins. */
export function withoutVariants(url: URL, links: string[]): string[] {
  const own = ownParameters(url);
  return own ? links.filter((link) => link.search(own) < 0) : links;
}
