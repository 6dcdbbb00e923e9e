import type { FetchRequest } from '@gleaner/fetcher';
import { KIND, type Lease, originOfLane } from '@gleaner/frontier';
import type { Address, Role } from '@gleaner/responses';

export interface Asked extends Pick<FetchRequest, 'method'> {
  url: URL;
  headers: Record<string, string>;
  /** If left out, it is something that a rendered page loads. */
  role?: Role;
  /** Another page's redirects led here. */
  isHop?: boolean;
}

/** A lease's request for its own page or sitemap, or for the next of its redirects. */
export function askedBy({ kind, lane, path }: Lease, { url, headers }: Asked): Asked {
  if (kind === KIND.sitemap) return { url, headers, role: 'sitemap' };
  return { url, headers, role: 'page', isHop: url.href !== originOfLane(lane) + path };
}

/** What its response is kept under. Only those of GET are kept, since any other depends on what was sent. */
export function addressOf({ url, method = 'GET', role = 'asset', isHop }: Asked): Address | undefined {
  const bare = new URL(url);
  bare.username = bare.password = '';
  // Each route of an application is a page, with a rendering of its own.
  if (role !== 'page') bare.hash = '';
  return method === 'GET' ? { role, url: bare.href, ...(isHop && { isHop }) } : undefined;
}
