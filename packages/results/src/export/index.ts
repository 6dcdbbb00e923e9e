import { type CrawlService, invalidField } from '@gleaner/schema';
import { type ExportSource, openSource } from './source.ts';

export const EXPORT_FORMATS = {
  jsonl: { contentType: 'application/x-ndjson; charset=utf-8', extension: 'jsonl' },
  csv: { contentType: 'text/csv; charset=utf-8', extension: 'csv' },
  zip: { contentType: 'application/zip', extension: 'zip' },
  'llms.txt': { contentType: 'text/plain; charset=utf-8', extension: 'llms.txt' },
  'sitemap.xml': { contentType: 'application/xml; charset=utf-8', extension: 'sitemap.xml' },
  'sitemaps.zip': { contentType: 'application/zip', extension: 'sitemaps.zip' },
} as const satisfies Record<string, { contentType: string; extension: string }>;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

type Writer = (source: ExportSource) => AsyncIterable<Uint8Array | string>;

const WRITERS: Record<ExportFormat, () => Promise<Writer>> = {
  jsonl: async () => (await import('./jsonl.ts')).writeJsonLines,
  csv: async () => (await import('./csv.ts')).writeCsv,
  zip: async () => (await import('./markdown-zip.ts')).writeMarkdownZip,
  'llms.txt': async () => (await import('./llms.ts')).writeLlmsText,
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
  if (!Object.hasOwn(WRITERS, format))
    throw invalidField('format', `must be one of ${Object.keys(WRITERS).join(', ')}`);
  const [source, write] = await Promise.all([openSource(service, id), WRITERS[format]()]);
  yield* write(source);
}
