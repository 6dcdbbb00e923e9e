import type { BlobPointer } from '@gleaner/frontier';
import { GleanerError, type PageRecord } from '@gleaner/schema';
import type { BlobStore } from '@gleaner/storage';

// A segment holds the pages that one worker committed together: for each, a line of JSON with its record, and then
// one with its trail. It is written once, before any pointer to it.

/** What is stored of a record. The rest can change later, so the frontier holds it. */
export type StoredRecord = Omit<PageRecord, 'depth' | 'parent' | 'duplicateOf'>;

/** What a later visit needs of a page: a replay, or a crawl that has this one as its baseline. */
export interface Trail {
  links: string[];
  /** The URLs that the page showed to act, by their anchors or by its scripts' requests. */
  actions?: string[] | undefined;
  /** The robots directives of its headers and meta tags. */
  directives: string[];
  etag?: string | undefined;
  lastModified?: string | undefined;
  /** Of the body as it came, and of the options that it was extracted with. Absent if the page cannot be reused. */
  sourceHash?: string | undefined;
  optionsHash?: string | undefined;
  /** Changes with the content of a page that gives no Markdown. */
  fingerprint?: string | undefined;
}

export interface StoredPage {
  record: StoredRecord;
  trail: Trail;
}

export const crawlFolder = (crawlId: string): string => `crawls/${crawlId}/`;

const segmentKey = (crawlId: string, segment: string): string => `${crawlFolder(crawlId)}pages/${segment}.jsonl`;

export async function writeSegment(
  store: BlobStore,
  crawlId: string,
  name: string,
  pages: StoredPage[],
): Promise<BlobPointer[]> {
  const lines: Buffer[] = [];
  let offset = 0;
  const pointers = pages.map(({ record, trail }): BlobPointer => {
    const recordLine = Buffer.from(`${JSON.stringify(record)}\n`);
    const trailLine = Buffer.from(`${JSON.stringify(trail)}\n`);
    const start = offset;
    lines.push(recordLine, trailLine);
    offset += recordLine.length + trailLine.length;
    return [name, start, recordLine.length, trailLine.length];
  });
  await store.put(segmentKey(crawlId, name), Buffer.concat(lines));
  return pointers;
}

/** Null if the crawl has been deleted. */
export async function readPage(store: BlobStore, crawlId: string, pointer: BlobPointer): Promise<StoredPage | null> {
  const [segment, offset, recordLength, trailLength] = pointer;
  const bytes = await store.get(segmentKey(crawlId, segment), { offset, length: recordLength + trailLength });
  if (!bytes) return null;
  return {
    record: JSON.parse(bytes.toString('utf8', 0, recordLength)) as StoredRecord,
    trail: JSON.parse(bytes.toString('utf8', recordLength)) as Trail,
  };
}

const SEGMENTS_AT_ONCE = 16;

/** One read for each segment. */
export async function readRecords(
  store: BlobStore,
  crawlId: string,
  pointers: BlobPointer[],
): Promise<Map<BlobPointer, StoredRecord>> {
  const bySegment = new Map<string, BlobPointer[]>();
  for (const pointer of pointers) {
    if (!bySegment.get(pointer[0])?.push(pointer)) bySegment.set(pointer[0], [pointer]);
  }

  const records = new Map<BlobPointer, StoredRecord>();
  const segments = bySegment.entries();
  const readOn = async (): Promise<void> => {
    for (const [segment, wanted] of segments) {
      const offset = Math.min(...wanted.map(([, start]) => start));
      const length = Math.max(...wanted.map(([, start, size]) => start + size)) - offset;
      const bytes = await store.get(segmentKey(crawlId, segment), { offset, length });
      if (!bytes)
        throw new GleanerError(
          'unavailable',
          `${store.locate(segmentKey(crawlId, segment))} is missing from the blob store`,
        );
      for (const pointer of wanted) {
        const start = pointer[1] - offset;
        records.set(pointer, JSON.parse(bytes.toString('utf8', start, start + pointer[2])) as StoredRecord);
      }
    }
  };
  await Promise.all(Array.from({ length: SEGMENTS_AT_ONCE }, readOn));
  return records;
}
