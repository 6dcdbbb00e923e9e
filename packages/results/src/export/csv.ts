import { type CrawlOptions, declaredSchema, type PageRecord, productSchema } from '@gleaner/schema';
import { stringify } from 'csv-stringify/sync';
import type { ExportSource } from './source.ts';

type Cell = string | number | boolean | null | undefined;

type Columns = Record<string, (page: PageRecord) => Cell>;

const COLUMNS: Columns = {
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

/** A list or an object goes in one cell, as JSON. */
const cellOf = (value: unknown): Cell => (typeof value === 'object' && value ? JSON.stringify(value) : (value as Cell));

/** After the fixed columns, one for each part of the data that the crawl asked for, named by its path in the record. */
function columnsOf({ extras, fields }: Pick<CrawlOptions, 'extras' | 'fields'>): Columns {
  const parts = {
    product: extras.includes('product') ? Object.keys(productSchema.shape) : [],
    declared: extras.includes('declared') ? Object.keys(declaredSchema.shape) : [],
    fields: Object.keys(fields ?? {}),
  };
  const columns = { ...COLUMNS };
  if (extras.includes('comments')) columns['comments'] = (page) => page.comments;
  for (const group of ['product', 'fields', 'declared'] as const) {
    for (const key of parts[group]) {
      columns[`${group}.${key}`] = (page) => cellOf((page[group] as Record<string, unknown> | undefined)?.[key]);
    }
  }
  return columns;
}

/** Spreadsheets may trim a cell before they look at it, and some read the full-width signs as formulas too. */
const FORMULA = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/;

const asText = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export interface CsvTable {
  header: string;
  rows(pages: PageRecord[]): string;
}

/** RFC 4180. Without the byte order mark, Excel reads the file in the system's legacy encoding. */
export function csvTable(options: Pick<CrawlOptions, 'extras' | 'fields'>): CsvTable {
  const columns = columnsOf(options);
  return {
    // No name needs quotes: the schema allows a field's name no comma or quote.
    header: `\ufeff${Object.keys(columns).join(',')}\r\n`,
    rows: (pages) =>
      stringify(
        pages.map((page) => Object.values(columns).map((cell) => cell(page))),
        { record_delimiter: 'windows', quoted_string: true, cast: { string: asText, boolean: String } },
      ),
  };
}

export async function* writeCsv(source: ExportSource): AsyncGenerator<string> {
  const table = csvTable(source.crawl.options);
  yield table.header;
  for await (const batch of source.read()) yield table.rows(batch);
}
