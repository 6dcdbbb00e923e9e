import { hash } from 'node:crypto';
import { type Stats, statSync } from 'node:fs';
import { linesOf, markdownFiles, pageOfFile, pagesOfFiles, readPart, recordFiles } from '@gleaner/results/folder';
import { blankRecord, type PageRecord, pageRecordSchema } from '@gleaner/schema';
import { isSearchable } from '../searchable.ts';

// A folder's pages are those of its records, which have the anchors. But the records are only the last run's: a page
// that it failed to read, or never reached, is still there as a file. Anything in a folder may be edited or damaged.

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
  for await (const { page, path } of pagesOfFiles(root, known)) yield { page, place: { kind: 'file', path } };
}

/** Undefined if no page is there any more. */
export async function readPlace(place: Place): Promise<PageRecord | undefined> {
  if (place.kind === 'record') return recordOf(await readPart(place.path, place.start, place.end));
  return pageOfFile(place.path);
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
