import { mediaTypeOf, sniff } from '@gleaner/extraction/sniff';
import { describeStatus } from '@gleaner/fetcher/status';
import type { Capture } from '@gleaner/responses/read-warc';
import { blankRecord, type CrawlOptions, type PageRecord } from '@gleaner/schema';
import { type Extractors, recordOfBytes, tooLarge } from './offline.ts';

export { DamagedArchive, readWarc } from '@gleaner/responses/read-warc';

const ASSET_TYPE = /^(?:text\/css|(?:text|application)\/(?:x-)?(?:java|ecma)script|(?:image|audio|video|font)\/.*)$/;
/** An error page does not tell what was asked for. */
const ASSET_PATH = /\.(?:css|m?js|png|jpe?g|gif|svg|webp|avif|ico|woff2?|ttf)$/i;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

const typeOf = ({ headers }: Capture): string => mediaTypeOf(headers['content-type'] ?? null);

/** An archive also holds what its pages load, what its crawler needed, and replies that only refer to another. */
export function isPage(capture: Capture, { plugins }: Extractors): boolean {
  const { url, status, headers, payload } = capture;
  if (new URL(url).pathname === '/robots.txt' || status === 304 || status === 206) return false;
  if (plugins.reads(typeOf(capture))) return true;
  if (ASSET_TYPE.test(typeOf(capture))) return false;
  const isSuccess = (status ?? 200) < 300;
  if (!isSuccess) return !ASSET_PATH.test(new URL(url).pathname);
  return !('bytes' in payload && sniff(payload.bytes, headers['content-type'] ?? null) === 'unsupported');
}

/** The record of what an archive holds for a URL. */
export async function recordOfCapture(
  capture: Capture,
  options: CrawlOptions,
  extractors: Extractors,
): Promise<PageRecord> {
  const { status, date, isRendered, isTruncated } = capture;
  const record = await read(capture, options, extractors);
  return {
    ...record,
    status,
    contentType: typeOf(capture) || record.contentType,
    truncated: record.truncated || (isTruncated && record.markdown !== null),
    attempts: 1,
    fetchedAt: date,
    ...(isRendered && { rendered: true }),
  };
}

async function read(capture: Capture, options: CrawlOptions, extractors: Extractors): Promise<PageRecord> {
  const { url, status, headers, payload } = capture;
  if (status !== null && status >= 300) {
    const target = REDIRECTS.has(status) && headers['location'] ? URL.parse(headers['location'], url) : null;
    if (!target) return blankRecord(url, 'http_error', `The site answered ${describeStatus(status)}.`);
    const reason = `It redirects (${describeStatus(status)}) to ${target.href.slice(0, 500)}.`;
    return { ...blankRecord(url, 'redirect', reason), redirectsTo: target.href };
  }
  if ('bytes' in payload) {
    const given = { bytes: payload.bytes, url, base: url, contentType: headers['content-type'] || null };
    return recordOfBytes(given, options, extractors);
  }
  return payload.problem === 'too_large'
    ? tooLarge(url, options, 'document')
    : blankRecord(url, payload.problem, payload.reason);
}
