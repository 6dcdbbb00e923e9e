import type { FetchResponse } from '@gleaner/fetcher';
import { isWeb } from '@gleaner/urls';

/** Null unless the response is a redirect that names a URL. */
export function locationOf({ status, headers: { location } }: FetchResponse, base: URL): URL | null {
  if (status < 300 || status > 399 || status === 304 || !location) return null;
  // Node reads header bytes as Latin-1. Escaping them keeps the bytes that the site sent, whatever their encoding.
  const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  const url = URL.parse(escaped, base.href);
  if (url && isWeb(url)) Object.assign(url, { hash: '', username: '', password: '' });
  return url;
}
