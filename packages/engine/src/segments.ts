import type { BlobPointer } from '@gleaner/frontier';
import { GleanerError } from '@gleaner/schema';
import type { BlobStore } from '@gleaner/storage';
import pLimit from 'p-limit';
import { type Frame, frameOf, linesOf } from './content/frames.ts';
import type { FoundPage, StoredPage, StoredRecord, Trail } from './content/page.ts';
import { newSegmentName, type Place, placeOf, segmentKey } from './content/places.ts';
import { recordAt, referenceTo, trailAt } from './content/references.ts';
import { readStretches } from './content/stretches.ts';

export type { FoundPage, StoredPage, StoredRecord, Trail } from './content/page.ts';
export { crawlFolder } from './content/places.ts';

// A segment holds the frames of the pages that one worker committed together. It is written once, before any pointer
// to it. In format 1 it holds their lines as they are.

const SEGMENTS_AT_ONCE = 16;

/** Gives each page a pointer. One that is the same as its `earlier`, the baseline's copy, takes no room in the store. */
export async function writeSegment(
  store: BlobStore,
  crawlId: string,
  pages: (StoredPage & { earlier?: FoundPage | null })[],
): Promise<BlobPointer[]> {
  const references = pages.map((page) => page.earlier && referenceTo(page.earlier, page));
  const frames = await Promise.all(pages.filter((_, index) => !references[index]).map(frameOf));
  const { name, bytes, pointers } = joinFrames(frames);
  if (frames.length > 0) await store.put(segmentKey(crawlId, name), bytes);
  return references.map((reference) => reference ?? pointers.shift()!);
}

/** A new segment. */
export function joinFrames(frames: Frame[]): { name: string; bytes: Buffer; pointers: BlobPointer[] } {
  const name = newSegmentName();
  let end = 0;
  const pointers = frames.map(({ bytes, recordLength }): BlobPointer => {
    end += bytes.length;
    return [name, end - bytes.length, recordLength, bytes.length];
  });
  return { name, bytes: Buffer.concat(frames.map(({ bytes }) => bytes)), pointers };
}

/** Null if the page has been deleted. */
export async function readPage(store: BlobStore, crawlId: string, pointer: BlobPointer): Promise<FoundPage | null> {
  const place = placeOf(crawlId, pointer);
  const [bytes] = await readStretches(store, place.key, [place]);
  return bytes ? { ...pageIn(bytes, pointer), crawlId, pointer } : null;
}

/** `bytes` are those that the pointer leads to. Throws if they are damaged. */
export function pageIn(bytes: Buffer, pointer: BlobPointer): StoredPage {
  const [, , recordLength, , refetch] = pointer;
  const lines = linesIn(bytes, pointer);
  const trail = JSON.parse(lines.toString('utf8', recordLength)) as Trail;
  return { record: recordIn(lines, pointer), trail: trailAt(refetch, trail) };
}

const linesIn = (bytes: Buffer, pointer: BlobPointer): Buffer =>
  placeOf('', pointer).isCompressed ? linesOf(bytes) : bytes;

const recordIn = (lines: Buffer, [, , recordLength, , refetch]: BlobPointer): StoredRecord =>
  recordAt(refetch, JSON.parse(lines.toString('utf8', 0, recordLength)) as StoredRecord);

export async function readRecords(
  store: BlobStore,
  crawlId: string,
  pointers: BlobPointer[],
): Promise<Map<BlobPointer, StoredRecord>> {
  const records = new Map<BlobPointer, StoredRecord>();
  const pages = pointers.map((blob) => ({ crawlId, blob }));
  await readEach(store, pages, ({ blob }, bytes, { key }) => {
    if (!bytes) throw new GleanerError('unavailable', `${store.locate(key)} is missing from the blob store`);
    records.set(blob, recordIn(linesIn(bytes, blob), blob));
  });
  return records;
}

interface Pointing {
  crawlId: string;
  blob: BlobPointer;
}

/** Each page that is still there, as a frame that needs no `Refetch` beside it to give the page's trail. */
export async function readFrames<Page extends Pointing>(store: BlobStore, pages: Page[]): Promise<Map<Page, Frame>> {
  const frames = new Map<Page, Frame>();
  await readEach(store, pages, async (page, bytes, { isCompressed }) => {
    const [, , recordLength, , refetch] = page.blob;
    if (!bytes) return;
    frames.set(
      page,
      isCompressed && !refetch?.trail ? { bytes, recordLength } : await frameOf(pageIn(bytes, page.blob)),
    );
  });
  return frames;
}

/** One read for each segment. */
async function readEach<Page extends Pointing>(
  store: BlobStore,
  pages: Page[],
  take: (page: Page, bytes: Buffer | undefined, place: Place) => void | Promise<void>,
): Promise<void> {
  const bySegment = new Map<string, (Place & { page: Page })[]>();
  for (const page of pages) {
    const place = { ...placeOf(page.crawlId, page.blob), page };
    if (!bySegment.get(place.key)?.push(place)) bySegment.set(place.key, [place]);
  }
  const limit = pLimit(SEGMENTS_AT_ONCE);
  const read = async (key: string, places: (Place & { page: Page })[]): Promise<void> => {
    const stretches = await readStretches(store, key, places);
    for (const [index, place] of places.entries()) await take(place.page, stretches[index], place);
  };
  await Promise.all([...bySegment].map(([key, places]) => limit(read, key, places))).finally(limit.clearQueue);
}
