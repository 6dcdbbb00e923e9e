import { readFileSync, statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { type Extractors, mediaTypeOfName, recordOfBytes, tooLarge } from '@gleaner/runtime/offline';
import { blankRecord, codeOf, type CrawlOptions, messageOf, type PageRecord } from '@gleaner/schema';
import { readAtMost } from '../read-at-most.ts';
import type { Source } from './sources.ts';

/** The record of one file. Whatever is wrong with the file is its outcome. */
export async function recordOfFile(extractors: Extractors, source: Source, options: CrawlOptions): Promise<PageRecord> {
  const { url, path, base } = source;
  const { page, document } = options.maxBytes;
  let bytes: Buffer | null;
  try {
    bytes = await readUnzipped(path, Math.max(page, document));
  } catch (error) {
    return blankRecord(url, 'unreadable', `The file cannot be read: ${messageOf(error)}.`);
  }
  if (!bytes) return tooLarge(url, options, 'document');
  const contentType = mediaTypeOfName((path ?? '').replace(/\.gz$/i, ''));
  return recordOfBytes({ bytes, url, base, contentType }, options, extractors);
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
