import { extname } from 'node:path';
import type { ExtractionPool } from '@gleaner/extraction-pool';
import { isDocument, sniff } from '@gleaner/extraction/sniff';
import { applyPlugins, type Original, type Plugins } from '@gleaner/plugins';
import {
  blankRecord,
  type CrawlOptions,
  DOCUMENT_MEDIA_TYPES,
  type PageRecord,
  shapingOptionsOf,
} from '@gleaner/schema';

export { Threads } from './threads.ts';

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
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.tif': 'image/tiff',
  '.tiff': 'image/tiff',
};

export const mediaTypeOfName = (name: string): string | null => TYPES[extname(name).toLowerCase()] ?? null;

export interface Given {
  bytes: Uint8Array;
  /** What the record is called. */
  url: string;
  /** What its relative links resolve against. */
  base: string;
  contentType: string | null;
}

export interface Extractors {
  pool: ExtractionPool;
  plugins: Plugins;
}

/** The record of bytes that no crawl fetched, without Redis or a network. Whatever is wrong with them is its outcome. */
export async function recordOfBytes(
  given: Given,
  options: CrawlOptions,
  { pool, plugins }: Extractors,
  signal?: AbortSignal,
): Promise<PageRecord> {
  const { bytes, url, base, contentType } = given;
  const limit = isDocument(sniff(bytes, contentType)) ? 'document' : 'page';
  if (bytes.length > options.maxBytes[limit]) return tooLarge(url, options, limit);

  const task = { body: bytes, url: base, contentType, options: shapingOptionsOf(options) };
  const {
    kind,
    links,
    actions: _actions,
    robotsTags: _tags,
    fingerprint: _print,
    refresh,
    ...found
  } = await pool.extract(task, signal);
  const record: PageRecord = {
    ...blankRecord(url, found.outcome, found.reason),
    ...found,
    ...(options.extras.includes('links') && { links }),
    contentType: TYPES[`.${kind}`] ?? contentType,
    redirectsTo: refresh,
    attempts: 1,
  };
  const original: Original =
    kind === 'html'
      ? { kind, body: bytes, contentType }
      : { kind: 'file', body: bytes, contentType: record.contentType, wantsText: true };
  return applyPlugins(plugins, record, original, (markdown) => pool.extract({ ...task, ...markdown }, signal));
}

export function tooLarge(url: string, { maxBytes }: CrawlOptions, limit: keyof CrawlOptions['maxBytes']): PageRecord {
  return blankRecord(
    url,
    'too_large',
    `The file holds more than the ${maxBytes[limit]} bytes of maxBytes.${limit} (--max-${limit}-size).`,
  );
}
