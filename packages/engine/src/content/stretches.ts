import type { BlobStore } from '@gleaner/storage';
import type { Stretch } from './places.ts';

// The segment of a deleted crawl gives way to a remnant, with only the pages that other crawls point to. There each
// page follows its old offset and its length, so no pointer has to change.

const REMNANT = '.kept';
const NUMBER_BYTES = 6;
const HEAD_BYTES = 2 * NUMBER_BYTES;

/** The key of the segment that a blob is, or is the remnant of. */
export const segmentKeyOf = (key: string): string => (key.endsWith(REMNANT) ? key.slice(0, -REMNANT.length) : key);

/** The bytes of each stretch of a segment; undefined for one that has been deleted. */
export async function readStretches(store: BlobStore, key: string, wanted: Stretch[]): Promise<(Buffer | undefined)[]> {
  const start = wanted.reduce((least, { offset }) => Math.min(least, offset), Infinity);
  const end = wanted.reduce((most, { offset, length }) => Math.max(most, offset + length), 0);
  const bytes = await store.get(key, { offset: start, length: end - start });
  if (bytes) return wanted.map(({ offset, length }) => bytes.subarray(offset - start, offset - start + length));

  // A remnant is written before its segment goes, so this order misses neither.
  const kept = pagesIn((await store.get(key + REMNANT)) ?? Buffer.alloc(0));
  return wanted.map(({ offset }) => kept.get(offset));
}

function pagesIn(remnant: Buffer): Map<number, Buffer> {
  const pages = new Map<number, Buffer>();
  for (let at = 0; at < remnant.length;) {
    const end = at + HEAD_BYTES + remnant.readUIntBE(at + NUMBER_BYTES, NUMBER_BYTES);
    pages.set(remnant.readUIntBE(at, NUMBER_BYTES), remnant.subarray(at + HEAD_BYTES, end));
    at = end;
  }
  return pages;
}

/** Deletes all of a segment or a remnant but these stretches. Safe to repeat, and to stop at any point. */
export async function keepOnly(store: BlobStore, blob: { key: string; size: number }, kept: Stretch[]): Promise<void> {
  if (kept.length === 0) return store.delete(blob.key);
  const key = segmentKeyOf(blob.key);
  const headBytes = key === blob.key ? 0 : HEAD_BYTES;
  if (kept.reduce((sum, { length }) => sum + headBytes + length, 0) === blob.size) return;

  const pages = await readStretches(store, key, kept);
  // Only a later sweep can have taken one of them, and that has done this one's work.
  if (pages.includes(undefined)) return;
  const entries = kept.flatMap(({ offset }, index) => {
    const head = Buffer.alloc(HEAD_BYTES);
    head.writeUIntBE(offset, 0, NUMBER_BYTES);
    head.writeUIntBE(pages[index]!.length, NUMBER_BYTES, NUMBER_BYTES);
    return [head, pages[index]!];
  });
  await store.put(key + REMNANT, Buffer.concat(entries));
  await store.delete(key);
}
