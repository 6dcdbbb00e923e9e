import { readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { ExtractionPool } from '@gleaner/extraction-pool';
import { isDocument, sniff } from '@gleaner/extraction/sniff';
import {
  blankRecord,
  codeOf,
  type CrawlOptions,
  DOCUMENT_MEDIA_TYPES,
  messageOf,
  type PageRecord,
} from '@gleaner/schema';
import { readAtMost } from '../read-at-most.ts';
import type { Source } from './sources.ts';

/** A file has no Content-Type, so its name stands in. As with a server's word, bytes that leave no doubt win. */
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.htm': 'text/html',
  '.shtml': 'text/html',
  '.xhtml': 'application/xhtml+xml',
  ...Object.fromEntries(Object.entries(DOCUMENT_MEDIA_TYPES).map(([type, mediaType]) => [`.${type}`, mediaType])),
  '.txt': 'text/plain',
  '.md': 'text/markdown',
  '.markdown': 'text/markdown',
  '.json': 'application/json',
  '.xml': 'application/xml',
};

/** The record of one file. Whatever is wrong with the file is its outcome. */
export async function recordOfFile(pool: ExtractionPool, source: Source, options: CrawlOptions): Promise<PageRecord> {
  const { url, path, base } = source;
  const { page, document } = options.maxBytes;
  const named = TYPES[extname((path ?? '').replace(/\.gz$/i, '')).toLowerCase()] ?? null;
  let body: Buffer | null;
  try {
    body = await readUnzipped(path, Math.max(page, document));
  } catch (error) {
    return blankRecord(url, 'unreadable', `The file cannot be read: ${messageOf(error)}.`);
  }
  const [limit, flag] = !body || isDocument(sniff(body, named)) ? [document, 'document'] : [page, 'page'];
  if (!body || body.length > limit) {
    return blankRecord(url, 'too_large', `The file holds more than the ${limit} bytes of --max-${flag}-size.`);
  }

  const extraction = await pool.extract({ body, url: base, contentType: named, options });
  const { kind, links, robotsTags: _, refresh, outcome, reason, ...found } = extraction;
  return {
    ...blankRecord(url, outcome, reason),
    ...found,
    ...(options.extras.includes('links') && { links }),
    contentType: TYPES[`.${kind}`] ?? named,
    redirectsTo: refresh,
    attempts: 1,
  };
}

/** The file's bytes, gunzipped if they are gzip. Null if there are more than `most`. */
async function readUnzipped(path: string | null, most: number): Promise<Buffer | null> {
  const stats = path === null ? null : statSync(path);
  if (stats && stats.size > most) return null;
  const bytes = stats?.isFile() ? readFileSync(path!) : await readAtMost(path, most);
  if (bytes?.[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: most, chunkSize: 128 * 1024 });
  } catch (error) {
    if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') return null;
    throw error;
  }
}
