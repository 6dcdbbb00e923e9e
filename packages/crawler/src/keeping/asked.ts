import type { FetchRequest } from '@gleaner/fetcher';
import type { Address, Role } from '@gleaner/responses';

export interface Asked extends Pick<FetchRequest, 'method'> {
  url: URL;
  headers: Record<string, string>;
  /** If left out, it is something that a rendered page loads. */
  role?: Role;
  /** Another page's redirects led here. */
  isHop?: boolean;
}

/** What its response is kept under. Only those of GET are kept, since any other depends on what was sent. */
export function addressOf({ url, method = 'GET', role = 'asset', isHop }: Asked): Address | undefined {
  const bare = new URL(url);
  bare.username = bare.password = bare.hash = '';
  return method === 'GET' ? { role, url: bare.href, ...(isHop && { isHop }) } : undefined;
}
