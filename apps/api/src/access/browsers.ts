import type { IncomingHttpHeaders } from 'node:http';

/**
 * Whether a browser sent this request for a page of another origin. A link may be followed, since no GET changes
 * anything and the linking page cannot read the reply.
 *
 * `proxied` trusts the browser's own word over Host, which a reverse proxy may have rewritten.
 */
export function isCrossOrigin(method: string, headers: IncomingHttpHeaders, proxied: boolean): boolean {
  const { origin, host, 'sec-fetch-site': site } = headers;
  if (site === 'same-origin' && proxied) return false;
  if (origin !== undefined && origin.replace(/^https?:\/\//, '') !== host?.toLowerCase()) return true;
  if (site === undefined || site === 'same-origin' || site === 'none') return false;
  return !(method === 'GET' && headers['sec-fetch-mode'] === 'navigate' && headers['sec-fetch-dest'] === 'document');
}
