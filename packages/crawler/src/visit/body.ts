import { hash } from 'node:crypto';
import type { StoredPage } from '@gleaner/engine';
import { isDocument, sniff, unsupportedReason } from '@gleaner/extraction/sniff';
import { readDocument } from './document.ts';
import { readListing, startsFromListing } from './listing.ts';
import type { Arrival } from './redirects.ts';
import { render } from './rendered.ts';
import { extract, type Read, resultOf, unread } from './result.ts';
import { isForBrowser, type Visit } from './visit.ts';

/** Downloads what the crawl wants of a body, frees the permit, and extracts. */
export async function readBody(visit: Visit, arrival: Arrival): Promise<Read> {
  if (await startsFromListing(visit, arrival)) return readListing(visit, arrival);
  const { response } = arrival;
  const { options } = visit.crawl;
  const contentType = response.headers['content-type'] ?? null;
  const kind = sniff(await response.head(), contentType);
  if (kind === 'unsupported') return unread(visit, arrival, 'unsupported_type', unsupportedReason(contentType));
  if (isDocument(kind)) return readDocument(visit, arrival, kind);
  if (kind !== 'html' && options.content === 'none' && !response.headers['refresh'])
    return unread(visit, arrival, 'ok', null);

  const bytes = await response.bytes(options.maxBytes.page);
  if (kind === 'html' && isForBrowser(visit.lease)) return render(visit, arrival, bytes);
  void visit.permit.release();
  const sourceHash = options.content === 'none' ? undefined : hash('sha1', bytes, 'base64url');
  return (
    reuse(visit, arrival, sourceHash) ?? resultOf(visit, arrival, await extract(visit, arrival, bytes), sourceHash)
  );
}

/** The baseline's copy, if the site says that it stands (304) or sent the same bytes again. */
export function reuse({ crawl }: Visit, { stored, response }: Arrival, sourceHash?: string): StoredPage | null {
  if (stored?.trail.optionsHash !== crawl.optionsHash) return null;
  const { diff: _diff, change: _change, robots: _robots, ...record } = stored.record;
  if (response.status === 304) return { record, trail: stored.trail };
  if (!sourceHash || sourceHash !== stored.trail.sourceHash) return null;
  if (response.headers['x-robots-tag'] || response.headers['refresh']) return null;
  return {
    record,
    trail: { ...stored.trail, etag: response.headers.etag, lastModified: response.headers['last-modified'] },
  };
}
