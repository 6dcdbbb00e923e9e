import { KIND, type Row, type RowBatch, type RowQuery, specOf } from '@gleaner/frontier';
import {
  blankRecord,
  type ChangeBatch,
  hasWords,
  invalidCursor,
  invalidField,
  isFolded,
  type PageBatch,
  type PageQuery,
  type PageRecord,
  type Paging,
} from '@gleaner/schema';
import { pageId, requireStartUrl } from '@gleaner/urls';
import type { Backend } from './backend.ts';
import { changeItemOf } from './feed.ts';
import { isLive, locate, type Located } from './locate.ts';
import { readRecords, type StoredRecord } from './segments.ts';

const DEFAULT_BATCH = 100;
const MAX_BATCH = 1000;
/** A batch ends with the record that takes it past this. */
const BATCH_BYTES = 16 * 1024 * 1024;

export function batchSize(limit = DEFAULT_BATCH): number {
  if (Number.isInteger(limit) && limit >= 1 && limit <= MAX_BATCH) return limit;
  throw invalidField('limit', `must be a whole number from 1 to ${MAX_BATCH}`);
}

function positionOf(cursor = ''): number {
  if (/^\d{0,12}$/.test(cursor)) return Number(cursor);
  throw invalidCursor();
}

/** Reads until `limit` rows pass `keep`, or the log ends. The crawl may move to the archive meanwhile. */
export async function readRows(
  backend: Backend,
  id: string,
  query: RowQuery,
  keep?: (row: Row) => boolean,
): Promise<RowBatch> {
  let crawl = await locate(backend, id);
  const batch: RowBatch = { rows: [], next: query.from, more: true };
  while (batch.more && batch.rows.length < query.limit) {
    const step = { ...query, from: batch.next, limit: keep ? MAX_BATCH : query.limit - batch.rows.length };
    const read = isLive(crawl) ? await backend.frontier.read.rows(id, step) : await backend.archive.rows(crawl, step);
    if (!read) crawl = await locate(backend, id);
    else Object.assign(batch, read, { rows: batch.rows.concat(keep ? read.rows.filter(keep) : read.rows) });
  }
  return cutBefore(batch, query.limit);
}

function cutBefore(batch: RowBatch, index: number): RowBatch {
  const first = batch.rows[index];
  return first ? { rows: batch.rows.slice(0, index), next: first.position, more: true } : batch;
}

function cutToSize(batch: RowBatch, maxBytes: number): RowBatch {
  let bytes = 0;
  for (const [index, { detail }] of batch.rows.entries()) {
    const [, , recordLength = 0] = detail.blob ?? [];
    bytes += recordLength;
    if (bytes > maxBytes) return cutBefore(batch, index + 1);
  }
  return batch;
}

/** `cursors` holds, for each page, the cursor that reads on after it. */
export type PlacedBatch = PageBatch & { cursors: string[] };

export async function readPages(
  backend: Backend,
  id: string,
  query: PageQuery,
  maxBytes = BATCH_BYTES,
): Promise<PlacedBatch> {
  if (query.q && query.url === undefined) return readTitled(backend, id, query);
  const { cursor, limit, outcome, except, settled, url, brief } = query;
  const keep = except && ((row: Row): boolean => row.outcome !== except);
  let batch =
    url === undefined
      ? await readRows(backend, id, { from: positionOf(cursor), limit: batchSize(limit), outcome, settled }, keep)
      : await readRowOf(backend, id, url);

  if (!brief) batch = cutToSize(batch, maxBytes);
  const blobs = brief ? [] : batch.rows.flatMap(({ detail }) => (detail.blob ? [detail.blob] : []));
  const stored = await readRecords(backend.store, id, blobs);
  const pages = batch.rows.map((row) => recordOf(row, row.detail.blob && stored.get(row.detail.blob)));
  await dropFoldedChunks(backend, id, batch.rows, pages);
  const cursors = batch.rows.map(({ position }) => String(position + 1));
  return { pages, cursors, cursor: String(batch.next), hasMore: batch.more };
}

/** Whoever names a URL gets all of its page. */
async function dropFoldedChunks(backend: Backend, id: string, rows: Row[], pages: PageRecord[]): Promise<void> {
  const copies = pages.filter((page, index) => page.chunks && page.duplicateOf && rows[index]!.kind !== KIND.start);
  if (copies.length === 0) return;
  const { options } = specOf(await locate(backend, id));
  for (const page of copies) if (isFolded(page, options)) delete page.chunks;
}

/** Titles are in the store, so one call looks through one batch of whole records. */
async function readTitled(backend: Backend, id: string, { q = '', brief, ...query }: PageQuery): Promise<PlacedBatch> {
  const limit = batchSize(query.limit);
  const all = await readPages(backend, id, { ...query, limit: MAX_BATCH });
  const fits = hasWords(q);
  const found = all.pages.flatMap((page, index) => (fits(page) ? [index] : []));
  const given = found.slice(0, limit);
  const pages = given.map((index) => (brief ? briefOf(all.pages[index]!) : all.pages[index]!));
  const cursors = given.map((index) => all.cursors[index]!);
  return found.length > limit ? { pages, cursors, cursor: cursors.at(-1)!, hasMore: true } : { ...all, pages, cursors };
}

function briefOf(page: PageRecord): PageRecord {
  const { url, outcome, depth, parent, status, role, redirectsTo, contentHash, duplicateOf, change, held, title } =
    page;
  const known = { depth, parent, status, role, redirectsTo, contentHash, duplicateOf, change, held, title };
  return { ...blankRecord(url, outcome, null), ...known };
}

export async function readChanges(backend: Backend, id: string, { cursor, limit }: Paging): Promise<ChangeBatch> {
  const query = { from: positionOf(cursor), limit: batchSize(limit) };
  const { options } = specOf(await locate(backend, id));
  const { rows, next, more } = await readRows(backend, id, query, (row) => changeItemOf(row, options) !== undefined);
  const changes = rows.map((row) => changeItemOf(row, options)!);
  return { changes, cursor: String(next), hasMore: more };
}

export async function* allRows(backend: Backend, id: string): AsyncGenerator<Row> {
  for (let from = 0, more = true; more;) {
    const batch = await readRows(backend, id, { from, limit: MAX_BATCH });
    yield* batch.rows;
    ({ next: from, more } = batch);
  }
}

export async function findRow(backend: Backend, crawl: Located, page: string): Promise<Row | undefined> {
  if (!isLive(crawl)) return backend.archive.find(crawl, page);
  const batch = await backend.frontier.read.rows(crawl.id, { ids: [page] });
  return batch ? batch.rows[0] : findRow(backend, await locate(backend, crawl.id), page);
}

async function readRowOf(backend: Backend, id: string, url: string): Promise<RowBatch> {
  const crawl = await locate(backend, id);
  const row = await findRow(backend, crawl, pageId(requireStartUrl(url, 'url'), specOf(crawl).options.ignoreQuery));
  return { rows: row ? [row] : [], next: 0, more: false };
}

function recordOf(row: Row, stored: StoredRecord | undefined): PageRecord {
  const { url, outcome, depth, parent, change, held, duplicateOf, detail } = row;
  const { blob: _blob, text: _text, chunks: _chunks, had: _had, content: _content, ...known } = detail;
  // The row has the last word on a change, which the run's verdict may have held or dropped.
  const { change: _change, diff, ...content }: Partial<StoredRecord> = stored ?? {};
  const record: PageRecord = { ...blankRecord(url, outcome, null), ...known, ...content, url, depth, parent };
  // In format 1 a chunk had no URL.
  for (const chunk of record.chunks ?? []) chunk.url ??= url;
  if (change) record.change = change;
  if (change && diff) record.diff = diff;
  if (held) record.held = held;
  if (duplicateOf) record.duplicateOf = duplicateOf;
  return record;
}
