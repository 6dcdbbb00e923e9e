import { crc32 } from 'node:zlib';

// An index is one file that never changes: segments, then its contents as JSON, then their length in four bytes.
// A segment is made in memory and searched by itself, so neither step needs more memory for a larger crawl. It holds:
//   passages   a block of JSON each
//   postings   a block for each term: the numbers of its passages in 16 bits each, then its impact on each in 8
//   buckets    blocks of JSON that say where the postings of their terms are
//   tables     where each passage and each bucket begins, and the page of each passage
// Every block ends with its CRC-32. Numbers have the machine's byte order.

/** Raise it when the layout, the terms or the impacts change. An index of another version is built anew. */
export const INDEX_VERSION = 1;
export const CHECK_BYTES = 4;
export const MAX_SEGMENT_PASSAGES = 2 ** 16;

export type Span = [start: number, end: number];

export type StoredPassage = [url: string, title: string | null, headings: string[], text: string];

export type BucketEntry = [term: string, start: number, passages: number];

/** Where a segment's tables are. Places in a segment count from its `start`. */
export interface SegmentPlan {
  start: number;
  passages: number;
  buckets: number;
  passageStarts: Span;
  bucketStarts: Span;
  pageNumbers: Span;
}

export interface Contents {
  version: number;
  /** Names what the index was built from. */
  stamp: string;
  segments: SegmentPlan[];
}

export const bucketOf = (term: string, buckets: number): number => crc32(term) % buckets;

export function sealed(bytes: Uint8Array): Buffer {
  const block = Buffer.allocUnsafe(bytes.length + CHECK_BYTES);
  block.set(bytes);
  block.writeUInt32LE(crc32(bytes), bytes.length);
  return block;
}

/** The index cannot be read. It holds nothing of its own, so it is built again. */
export class DamagedIndex extends Error {
  constructor() {
    super('The search index is damaged');
  }
}

export function unsealed(block: Buffer): Buffer {
  const bytes = block.subarray(0, -CHECK_BYTES);
  if (block.length < CHECK_BYTES || block.readUInt32LE(bytes.length) !== crc32(bytes)) throw new DamagedIndex();
  return bytes;
}
