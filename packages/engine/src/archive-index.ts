import type { BlobStore } from '@gleaner/storage';
import pLimit from 'p-limit';

// Says which parts of a run's log may have a page. Each file covers so many parts, and so neither writing nor reading
// needs more memory for a longer log. A file is a table of where each bucket begins, and then its entries in order:
// the first 32 bits of a page's id, and the number of its part within the file.

const PARTS_A_FILE = 1024;
const BUCKETS = 256;
const TABLE_BYTES = 4 * (BUCKETS + 1);
const ENTRY_BYTES = 6;
const FILES_AT_ONCE = 16;

type KeyOf = (file: number) => string;

const stubOf = (pageId: string): number => Buffer.from(pageId, 'base64url').readUInt32BE();
const bucketOf = (stub: number): number => stub >>> 24;
const stubIn = (entry: number): number => Math.floor(entry / PARTS_A_FILE);

export class IndexWriter {
  private entries: number[] = [];
  private parts = 0;

  constructor(
    private readonly store: BlobStore,
    private readonly keyOf: KeyOf,
  ) {}

  /** Takes the ids of the next part. */
  async add(pageIds: string[]): Promise<void> {
    for (const id of pageIds) this.entries.push(stubOf(id) * PARTS_A_FILE + (this.parts % PARTS_A_FILE));
    if (++this.parts % PARTS_A_FILE === 0) await this.write();
  }

  /** A run of one part needs no index. */
  async end(): Promise<void> {
    if (this.parts > 1 && this.parts % PARTS_A_FILE !== 0) await this.write();
  }

  private async write(): Promise<void> {
    const entries = Float64Array.from(this.entries).sort();
    this.entries = [];
    const file = Buffer.alloc(TABLE_BYTES + entries.length * ENTRY_BYTES);
    let at = 0;
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      for (; at < entries.length && bucketOf(stubIn(entries[at]!)) === bucket; at++)
        file.writeUIntBE(entries[at]!, TABLE_BYTES + at * ENTRY_BYTES, ENTRY_BYTES);
      file.writeUInt32BE(at, 4 * (bucket + 1));
    }
    await this.store.put(this.keyOf(Math.floor((this.parts - 1) / PARTS_A_FILE)), file);
  }
}

/** The parts that may have the page, of a log of so many. Null if the index has been deleted. */
export async function searchIndex(
  store: BlobStore,
  keyOf: KeyOf,
  parts: number,
  pageId: string,
): Promise<number[] | null> {
  const stub = stubOf(pageId);
  const search = async (file: number): Promise<number[] | null> => {
    const bounds = await store.get(keyOf(file), { offset: 4 * bucketOf(stub), length: 8 });
    if (!bounds) return null;
    const [from, to] = [bounds.readUInt32BE(0), bounds.readUInt32BE(4)];
    const range = { offset: TABLE_BYTES + from * ENTRY_BYTES, length: (to - from) * ENTRY_BYTES };
    const bucket = await store.get(keyOf(file), range);
    if (!bucket) return null;
    const found: number[] = [];
    for (let at = 0; at < bucket.length; at += ENTRY_BYTES) {
      const entry = bucket.readUIntBE(at, ENTRY_BYTES);
      if (stubIn(entry) === stub) found.push(file * PARTS_A_FILE + (entry % PARTS_A_FILE));
    }
    return found;
  };
  const limit = pLimit(FILES_AT_ONCE);
  const files = Array.from({ length: Math.ceil(parts / PARTS_A_FILE) }, (_, file) => limit(search, file));
  const found = await Promise.all(files);
  return found.includes(null) ? null : (found as number[][]).flat();
}
