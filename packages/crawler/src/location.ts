import type { FetchResponse } from '@gleaner/fetcher';
import { isWeb, routeIn } from '@gleaner/urls';

/** Null unless the response is a redirect that names a URL. */
export function locationOf({ status, headers: { location } }: FetchResponse, base: URL): URL | null {
  if (status < 300 || status > 399 || status === 304 || !location) return null;
  // Node reads header bytes as Latin-1. Escaping them keeps the bytes that the site sent, whatever their encoding.
  const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  const url = URL.parse(escaped, base.href);
  // A redirect that names no fragment keeps the one that was asked for (RFC 9110, section 10.2.2).
  if (url && isWeb(url)) Object.assign(url, { hash: routeIn(url.hash || base.hash), username: '', password: '' });
  return url;
}
