import { hash } from 'node:crypto';
import { createReadStream, readdirSync, type Stats, statSync } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inspect } from '@gleaner/results/files';
import { blankRecord, type PageRecord, pageRecordSchema } from '@gleaner/schema';
import { isSearchable } from '../searchable.ts';

// A folder's pages are those of its records, which have the anchors. But the records are only the last run's: a page
// that it failed to read, or never reached, is still there as a file. Anything in a folder may be edited or damaged.

const RECORDS = /^pages(~[\da-f]{8}(-\d+)?)?\.jsonl$/;
/** Enough for the front matter of nearly every file. */
const HEAD_BYTES = 8192;
const MAX_FILE_BYTES = 256 * 1024 * 1024;
const LINE_FEED = 10;

const recordSchema = pageRecordSchema.pick({
  url: true,
  outcome: true,
  title: true,
  markdown: true,
  anchors: true,
  duplicateOf: true,
  change: true,
  held: true,
});

/** Where a page is: a line among records, or a whole Markdown file. */
export type Place = { kind: 'record'; path: string; start: number; end: number } | { kind: 'file'; path: string };

export interface PlacedPage {
  page: PageRecord;
  place: Place;
}

/** The newest first. Links are not followed, here or below. */
function recordFiles(root: string): string[] {
  return readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isFile() && RECORDS.test(entry.name))
    .map(({ name }) => join(root, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
}

function* markdownFiles(folder: string): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && !entry.name.startsWith('.')) yield* markdownFiles(path);
    else if (entry.isFile() && entry.name.endsWith('.md')) yield path;
  }
}

/** Whether a crawl has written to the folder. */
export function isOutputFolder(root: string): boolean {
  return recordFiles(root).length > 0 || readdirSync(root).includes('.gleaner');
}

/** Changes whenever a crawl writes to the folder, since each run writes its records anew. */
export function stampOf(root: string): string {
  const records = recordFiles(root);
  const markOf = ({ ino, size, mtimeMs }: Stats): number[] => [ino, size, mtimeMs];
  const files = records.length > 0 ? records : [...markdownFiles(root)];
  return hash('sha256', JSON.stringify(files.map((path) => markOf(statSync(path)))));
}

/** Each page that has content, once. */
export async function* pagesIn(root: string): AsyncGenerator<PlacedPage> {
  const known = new Set<string>();
  for (const path of recordFiles(root)) {
    for await (const { line, start } of linesOf(path)) {
      const page = recordOf(line);
      if (!page || known.has(page.url)) continue;
      if (isSearchable(page) || page.change === 'removed' || page.duplicateOf) known.add(page.url);
      if (isSearchable(page)) yield { page, place: { kind: 'record', path, start, end: start + line.length } };
    }
  }
  for (const path of markdownFiles(root)) {
    const { url } = inspect(String(await readPart(path, 0, HEAD_BYTES)));
    const page = url !== undefined && !known.has(url) && (await readPlace({ kind: 'file', path }));
    if (!page) continue;
    known.add(url);
    yield { page, place: { kind: 'file', path } };
  }
}

/** Undefined if no page is there any more. */
export async function readPlace(place: Place): Promise<PageRecord | undefined> {
  if (place.kind === 'record') return recordOf(await readPart(place.path, place.start, place.end));
  if (statSync(place.path).size > MAX_FILE_BYTES) return undefined;
  const { url, title = null, body } = inspect(await readFile(place.path, 'utf8'));
  return url === undefined ? undefined : { ...blankRecord(url, 'ok', null), title, markdown: body.trim() };
}

function recordOf(line: Buffer): PageRecord | undefined {
  try {
    // Unlike a buffer's own method, the decoder drops a byte-order mark.
    const record = recordSchema.parse(JSON.parse(new TextDecoder().decode(line)));
    return { ...blankRecord(record.url, record.outcome, null), ...record };
  } catch {
    // A crawl may be writing this line even now. The page's file stands in for it.
    return undefined;
  }
}

async function readPart(path: string, start: number, end: number): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(end - start), 0, end - start, start);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** With the place of each in bytes, which `readline` does not give. */
async function* linesOf(path: string): AsyncGenerator<{ line: Buffer; start: number }> {
  let pieces: Buffer[] = [];
  let start = 0;
  for await (let rest of createReadStream(path, { highWaterMark: 1024 * 1024 }) as AsyncIterable<Buffer>) {
    for (let end = rest.indexOf(LINE_FEED); end >= 0; end = rest.indexOf(LINE_FEED)) {
      const line = Buffer.concat([...pieces, rest.subarray(0, end)]);
      yield { line, start };
      start += line.length + 1;
      pieces = [];
      rest = rest.subarray(end + 1);
    }
    pieces.push(rest);
  }
  yield { line: Buffer.concat(pieces), start };
}
