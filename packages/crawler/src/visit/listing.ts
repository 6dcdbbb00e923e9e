import { Readable } from 'node:stream';
import { sniff } from '@gleaner/extraction/sniff';
import { KIND } from '@gleaner/frontier';
import { isListing } from '@gleaner/robots';
import type { Arrival } from './redirects.ts';
import { extract, type Read, resultOf, unread } from './result.ts';
import { admitListed } from './sitemaps.ts';
import type { Visit } from './visit.ts';

/** Whether the crawl starts from a sitemap or a feed. One that takes nothing but its `urls` reads it as any file. */
export async function startsFromListing({ crawl, lease }: Visit, { url, response }: Arrival): Promise<boolean> {
  const { follow, sitemaps } = crawl.options;
  return lease.kind === KIND.start && (follow || sitemaps) && isListing(await response.head(), url);
}

/** Admits the pages that a start URL lists, and gives it a record of its own, as every start URL has. */
export async function readListing(visit: Visit, arrival: Arrival): Promise<Read> {
  const { url, response } = arrival;
  const { maxBytes } = visit.crawl.options;
  const { MAX_SITEMAP_BYTES } = await import('@gleaner/robots/sitemap');
  const bytes = await response.bytes(Math.max(MAX_SITEMAP_BYTES, maxBytes.page));
  void visit.permit.release();
  await admitListed(visit, { url, body: Readable.from([bytes]), parent: visit.crawl.idOf(url), given: true });

  const isReadable =
    bytes.length <= maxBytes.page && sniff(bytes, response.headers['content-type'] ?? null) !== 'unsupported';
  const { record, trail } = isReadable
    ? resultOf(visit, arrival, await extract(visit, arrival, bytes))
    : unread(visit, arrival, 'unsupported_type', 'It is a sitemap or a feed, and only its list of pages is read.');
  // The list is not in the trail, so the next crawl must read it again even if it has not changed.
  return { record, trail: trail && { ...trail, optionsHash: undefined }, isListing: true };
}
