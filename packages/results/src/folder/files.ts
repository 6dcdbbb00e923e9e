import { createReadStream, readdirSync, readFileSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { blankRecord, codeOf, GleanerError, type PageRecord } from '@gleaner/schema';
import { inspect, type PageFile } from '../export/front-matter.ts';

// Finds and reads the files of an output folder.

const RECORDS = /^pages(~[\da-f]{8}(-\d+)?)?\.jsonl$/;
/** Enough for the front matter of nearly every file. */
const HEAD_BYTES = 8192;
const MAX_FILE_BYTES = 256 * 1024 * 1024;
const LINE_FEED = 10;

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Where either a folder or a crawl's id may stand, whatever cannot be an id is taken for a folder. */
export const namesFolder = (text: string): boolean => isFolder(text) || !/^[0-9a-z]{20}$/.test(text);

/** The absolute path of a folder that a crawl has written to. */
export function requireOutputFolder(path: string): string {
  const root = resolve(path);
  if (!isFolder(root))
    throw new GleanerError('not_found', `There is no crawl or folder ${JSON.stringify(path.slice(0, 1000))}`);
  if (recordFiles(root).length > 0 || readdirSync(root).includes('.gleaner')) return root;
  throw new GleanerError('not_found', `${path} is not a crawl's output folder: it has no pages.jsonl`);
}

/** The newest first. Links are not followed, here or below. */
export function recordFiles(root: string): string[] {
  return readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isFile() && RECORDS.test(entry.name))
    .map(({ name }) => join(root, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
}

export function* markdownFiles(folder: string): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && !entry.name.startsWith('.')) yield* markdownFiles(path);
    else if (entry.isFile() && entry.name.endsWith('.md')) yield path;
  }
}

/** The pages of the Markdown files whose URLs are not `known`. It adds them to that. */
export async function* pagesOfFiles(
  root: string,
  known: Set<string>,
): AsyncGenerator<{ page: PageRecord; path: string }> {
  for (const path of markdownFiles(root)) {
    const { url } = inspect(String(await readPart(path, 0, HEAD_BYTES)));
    const page = url !== undefined && !known.has(url) && pageOfFile(path);
    if (!page) continue;
    known.add(url);
    yield { page, path };
  }
}

/** Undefined if the file is no page, or has just gone. */
export function inspectFile(path: string): (PageFile & { url: string }) | undefined {
  try {
    if (statSync(path).size > MAX_FILE_BYTES) return undefined;
    const { url, ...file } = inspect(readFileSync(path, 'utf8'));
    return url !== undefined && URL.canParse(url) ? { url, ...file } : undefined;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

export function pageOfFile(path: string): PageRecord | undefined {
  const file = inspectFile(path);
  if (!file) return undefined;
  const { url, title = null, contentHash = null, body } = file;
  return { ...blankRecord(url, 'ok', null), title, contentHash, markdown: body.trim() };
}

export async function readPart(path: string, start: number, end: number): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(end - start), 0, end - start, start);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** With the place of each in bytes, which `readline` does not give. */
export async function* linesOf(path: string): AsyncGenerator<{ line: Buffer; start: number }> {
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
