import { type CrawlService, invalidField } from '@gleaner/schema';
import { type ExportSource, openSource } from './source.ts';

export const EXPORT_FORMATS = {
  jsonl: { contentType: 'application/x-ndjson; charset=utf-8', extension: 'jsonl' },
  csv: { contentType: 'text/csv; charset=utf-8', extension: 'csv' },
  zip: { contentType: 'application/zip', extension: 'zip' },
  'llms.txt': { contentType: 'text/plain; charset=utf-8', extension: 'llms.txt' },
  'llms-full.txt': { contentType: 'text/plain; charset=utf-8', extension: 'llms-full.txt' },
  'chunks.jsonl': { contentType: 'application/x-ndjson; charset=utf-8', extension: 'chunks.jsonl' },
  'sitemap.xml': { contentType: 'application/xml; charset=utf-8', extension: 'sitemap.xml' },
  'sitemaps.zip': { contentType: 'application/zip', extension: 'sitemaps.zip' },
  warc: { contentType: 'application/gzip', extension: 'warc.gz' },
} as const satisfies Record<string, { contentType: string; extension: string }>;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

type Writer = (source: ExportSource) => AsyncIterable<Uint8Array | string>;

const WRITERS: Record<Exclude<ExportFormat, 'warc'>, () => Promise<Writer>> = {
  jsonl: async () => (await import('./jsonl.ts')).writeJsonLines,
  csv: async () => (await import('./csv.ts')).writeCsv,
  zip: async () => (await import('./markdown-zip.ts')).writeMarkdownZip,
  'llms.txt': async () => (await import('./llms.ts')).writeLlmsText,
  'llms-full.txt': async () => (await import('./llms.ts')).writeLlmsFullText,
  'chunks.jsonl': async () => (await import('./chunks.ts')).writeChunks,
  'sitemap.xml': async () => (await import('./sitemap.ts')).writeSitemap,
  'sitemaps.zip': async () => (await import('./sitemap.ts')).writeSitemapsZip,
};

/**
 * The records that a crawl has now, as a file in pieces. An unknown crawl, or one too large for the format, fails
 * before the first piece.
 */
export async function* exportCrawl(
  service: CrawlService,
  id: string,
  format: ExportFormat,
): AsyncGenerator<Uint8Array | string, void> {
  if (format === 'warc') return yield* service.warc(id);
  const write = await writerOf(format);
  yield* write(await openSource(service, id));
}

/** As `exportCrawl`, for an output folder. It needs no Redis. */
export async function* exportFolder(path: string, format: ExportFormat): AsyncGenerator<Uint8Array | string, void> {
  const [write, { openFolder }] = await Promise.all([writerOf(format), import('../folder/source.ts')]);
  yield* write(await openFolder(path));
}

function writerOf(format: ExportFormat): Promise<Writer> {
  if (format === 'warc') throw invalidField('format', "warc needs a crawl's id, since a folder holds no responses");
  if (Object.hasOwn(WRITERS, format)) return WRITERS[format]();
  throw invalidField('format', `must be one of ${Object.keys(EXPORT_FORMATS).join(', ')}`);
}
