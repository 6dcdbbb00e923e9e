import { normalizeEscapes } from '@gleaner/urls';

/** A rule's path in the spelling that it is compared in. Only a final `$` is special (RFC 9309 section 2.2.3). */
export function normalizePattern(octets: string): string {
  return normalizeEscapes(octets).replace(/\$(?!$)/g, '%24');
}

/** The pattern as `matchesWildcard` takes it. */
export function piecesOf(pattern: string): string[] {
  return (pattern.endsWith('$') ? pattern.slice(0, -1) : `${pattern}*`).split(/\*+/);
}

/** What patterns are matched against: path and query, with a literal `*` or `$` spelled as a rule has to spell it. */
export function targetOf(url: URL): string {
  // `search` hides a bare question mark, which `Disallow: /*?` must still see.
  const query = url.search || (/^[^#]*\?/.test(url.href) ? '?' : '');
  return normalizeEscapes(url.pathname + query)
    .replaceAll('*', '%2A')
    .replaceAll('$', '%24');
}
