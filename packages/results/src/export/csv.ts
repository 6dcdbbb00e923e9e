import type { PageRecord } from '@gleaner/schema';
import { stringify } from 'csv-stringify/sync';
import type { ExportSource } from './source.ts';

type Cell = string | number | boolean | null | undefined;

const COLUMNS: Record<string, (page: PageRecord) => Cell> = {
  url: (page) => page.url,
  outcome: (page) => page.outcome,
  reason: (page) => page.reason,
  status: (page) => page.status,
  depth: (page) => page.depth,
  parent: (page) => page.parent,
  contentType: (page) => page.contentType,
  redirectsTo: (page) => page.redirectsTo,
  title: (page) => page.title,
  author: (page) => page.metadata.author,
  published: (page) => page.metadata.published,
  language: (page) => page.metadata.language,
  description: (page) => page.metadata.description,
  canonical: (page) => page.metadata.canonical,
  contentHash: (page) => page.contentHash,
  duplicateOf: (page) => page.duplicateOf,
  change: (page) => page.change,
  file: (page) => page.file?.location,
  attempts: (page) => page.attempts,
  fetchedAt: (page) => page.fetchedAt,
  truncated: (page) => page.truncated,
  markdown: (page) => page.markdown,
};

/** Spreadsheets may trim a cell before they look at it, and some read the full-width signs as formulas too. */
const FORMULA = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/;

const asText = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

/** RFC 4180. Without the byte order mark, Excel reads the file in the system's legacy encoding. */
export async function* writeCsv(source: ExportSource): AsyncGenerator<string> {
  yield `\ufeff${Object.keys(COLUMNS).join(',')}\r\n`;
  for await (const batch of source.read()) {
    yield stringify(
      batch.map((page) => Object.values(COLUMNS).map((cell) => cell(page))),
      { record_delimiter: 'windows', quoted_string: true, cast: { string: asText, boolean: String } },
    );
  }
}
