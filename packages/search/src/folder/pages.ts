import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { inspectFile, linesOf, markdownFiles, pageOfFile, readPart, recordFiles } from '@gleaner/results/folder';
import { type Anchor, blankRecord, type PageRecord, pageRecordSchema } from '@gleaner/schema';
import { isSearchable } from '../searchable.ts';
import { anchorsIn } from './edits.ts';

// A folder's pages are what its Markdown files say. A page's record stands in for an unedited file, since it has the
// anchors. But the records are only the last run's: a page that it failed to read, or never reached, is still there as
// a file. Anything in a folder may be edited or damaged.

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
export type Place =
  { kind: 'record'; path: string; start: number; end: number } | { kind: 'file'; path: string; anchors?: Anchor[] };

export interface PlacedPage {
  page: PageRecord;
  place: Place;
}

interface Listed {
  path: string;
  isEdited: boolean;
}

/** Changes whenever a crawl writes to the folder, or someone edits, adds or deletes a Markdown file. */
export function stampOf(root: string): string {
  const stamp = createHash('sha256');
  for (const path of [...recordFiles(root), ...markdownFiles(root)]) {
    const found = statSync(path, { throwIfNoEntry: false });
    stamp.update(`${path.slice(root.length)} ${found?.ino} ${found?.size} ${found?.ctimeMs}\n`);
  }
  return stamp.digest('hex');
}

/** Each page that has content. It comes twice only if it has an edited file and a newer version beside that. */
export async function* pagesIn(root: string): AsyncGenerator<PlacedPage> {
  const files = filesByUrl(root);
  const known = new Set<string>();
  for (const path of recordFiles(root)) {
    for await (const { line, start } of linesOf(path)) {
      const page = recordOf(line);
      if (!page || known.has(page.url)) continue;
      if (!isSearchable(page) && page.change !== 'removed' && !page.duplicateOf) continue;
      known.add(page.url);
      const own = files.get(page.url) ?? [];
      yield* pagesOfEdits(own, page);
      // The records may have been copied without their files.
      const stands = files.size === 0 || own.some(({ isEdited }) => !isEdited);
      if (stands && isSearchable(page))
        yield { page, place: { kind: 'record', path, start, end: start + line.length } };
    }
  }
  for (const [url, own] of files) {
    if (known.has(url)) continue;
    yield* pagesOfEdits(own);
    const unedited = own.find(({ isEdited }) => !isEdited);
    const page = unedited && pageOfFile(unedited.path);
    if (page) yield { page, place: { kind: 'file', path: unedited.path } };
  }
}

function filesByUrl(root: string): Map<string, Listed[]> {
  const files = new Map<string, Listed[]>();
  for (const path of markdownFiles(root)) {
    const file = inspectFile(path);
    if (!file) continue;
    // A piece of a string would keep the whole file in memory.
    const url = structuredClone(file.url);
    files.set(url, [...(files.get(url) ?? []), { path, isEdited: file.isEdited() }]);
  }
  return files;
}

function* pagesOfEdits(files: Listed[], record?: PageRecord): Generator<PlacedPage> {
  for (const { path, isEdited } of files) {
    const page = isEdited && pageOfFile(path);
    if (!page) continue;
    const anchors = record ? anchorsIn(page.markdown!, record) : [];
    yield { page: { ...page, anchors }, place: { kind: 'file', path, anchors } };
  }
}

/** Undefined if no page is there any more. */
export async function readPlace(place: Place): Promise<PageRecord | undefined> {
  if (place.kind === 'record') return recordOf(await readPart(place.path, place.start, place.end));
  const page = pageOfFile(place.path);
  return page && { ...page, anchors: place.anchors ?? [] };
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
