import type { Readable } from 'node:stream';
import { GleanerError } from '@gleaner/schema';

/** Bytes in memory, or a file that stays in place and unchanged until `put` has ended. */
export type BlobBody = Uint8Array | { path: string; size: number };

export interface BlobRange {
  offset: number;
  length: number;
}

export interface BlobEntry {
  key: string;
  size: number;
  modifiedAt: Date;
}

/**
 * Keys are paths with `/` between their parts; no key may also be the folder of another. A prefix is any beginning of
 * a key. A store that fails throws a `GleanerError` with the code `unavailable`.
 */
export interface BlobStore {
  readonly kind: 'disk' | 's3';
  /** Stores the body whole or not at all, and durably before it resolves. */
  put(key: string, body: BlobBody): Promise<void>;
  /** Null if there is no such key. A range is cut at the end of the blob. */
  get(key: string, range?: BlobRange): Promise<Buffer | null>;
  /** Null if there is no such key. The caller reads the stream to its end, or destroys it. */
  stream(key: string): Promise<Readable | null>;
  /** Every blob under the prefix whose key follows `after`, in the order of the keys' UTF-8 bytes, read as needed. */
  list(prefix: string, after?: string): AsyncIterable<BlobEntry>;
  /** Does nothing if there is no such key. */
  delete(key: string): Promise<void>;
  deleteAll(prefix: string): Promise<void>;
  /**
   * Says that this process will read the blobs that it writes under the prefix, and that nobody changes those. The store
   * may then answer from memory, until the function that it returns is called.
   */
  cacheWrites(prefix: string): () => void;
  /** A file:// or s3:// URL. */
  locate(key: string): string;
}

/** S3's limit on a key, and the usual file systems' on a name. */
const MAX_KEY_BYTES = 1024;
const MAX_PART_BYTES = 255;

/** A leading dot covers `.` and `..`, and keeps the disk store's own files apart from blobs. */
const isPart = (part: string): boolean =>
  /^[^.\\\p{Cc}\p{Cs}][^\\\p{Cc}\p{Cs}]*$/u.test(part) && Buffer.byteLength(part) <= MAX_PART_BYTES;

/** Both stores accept the same keys, and none of them leads outside the store. */
export function checkKey(key: string): string {
  if (Buffer.byteLength(key) <= MAX_KEY_BYTES && key.split('/').every(isPart)) return key;
  throw new GleanerError('invalid', `${JSON.stringify(key.slice(0, 200))} cannot name anything in the store`);
}

export function checkPrefix(prefix: string): string {
  if (prefix !== '') checkKey(prefix.replace(/\/$/, ''));
  return prefix;
}
