import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { codeOf } from '@gleaner/schema';
import type { Spooled } from '@gleaner/storage';
import {
  type BucketEntry,
  bucketOf,
  CHECK_BYTES,
  type Contents,
  DamagedIndex,
  INDEX_VERSION,
  type SegmentPlan,
  type Span,
  type StoredPassage,
  unsealed,
} from './format.ts';

/** The passages that hold a term, in rising order, and its impact on each. */
export interface Postings {
  passages: Uint16Array;
  impacts: Uint8Array;
}

/**
 * An open index. It can be read after its file has been deleted, so a temporary one leaves nothing behind. Reads are
 * small and synchronous, so nothing can close it in the middle of a query.
 */
export class IndexFile {
  readonly stamp: string;
  readonly segments: Segment[];
  private readonly size: number;
  private isOpen = true;

  private constructor(private readonly descriptor: number) {
    this.size = fstatSync(descriptor).size;
    const end = this.size - 4;
    const start = end - this.bytes([end, this.size]).readUInt32LE();
    const { version, stamp, segments } = JSON.parse(this.block([start, end]).toString()) as Contents;
    if (version !== INDEX_VERSION) throw new DamagedIndex();
    this.stamp = stamp;
    this.segments = segments.map((plan) => new Segment(this, plan));
  }

  /** Undefined unless the path holds an index with this stamp. */
  static open(path: string, stamp: string): IndexFile | undefined {
    let descriptor: number | undefined;
    try {
      descriptor = openSync(path, 'r');
      const file = new IndexFile(descriptor);
      if (file.stamp !== stamp) throw new DamagedIndex();
      return file;
    } catch (error) {
      if (descriptor !== undefined) closeSync(descriptor);
      if (error instanceof DamagedIndex || ['ENOENT', 'ENOTDIR', 'EACCES'].includes(codeOf(error))) return undefined;
      throw error;
    }
  }

  /** Opens a new index, and lets `keep` store its file before that is deleted. */
  static async adopt(spooled: Spooled, keep?: (spooled: Spooled) => Promise<void>): Promise<IndexFile> {
    try {
      const file = new IndexFile(openSync(spooled.path, 'r'));
      await keep?.(spooled).catch((error: unknown) => {
        file.close();
        throw error;
      });
      return file;
    } finally {
      await spooled.remove();
    }
  }

  block(span: Span): Buffer {
    return unsealed(this.bytes(span));
  }

  close(): void {
    if (this.isOpen) closeSync(this.descriptor);
    this.isOpen = false;
  }

  /** In a buffer of their own, so that tables of numbers are aligned. */
  private bytes([start, end]: Span): Buffer {
    if (!(this.isOpen && start >= 0 && start <= end && end <= this.size)) throw new DamagedIndex();
    const bytes = Buffer.allocUnsafeSlow(end - start);
    if (readSync(this.descriptor, bytes, 0, bytes.length, start) < bytes.length) throw new DamagedIndex();
    return bytes;
  }
}

/** Keeps nothing in memory: the system's cache of the file does that. */
export class Segment {
  readonly passageCount: number;

  constructor(
    private readonly file: IndexFile,
    private readonly plan: SegmentPlan,
  ) {
    this.passageCount = plan.passages;
  }

  find(terms: string[]): (BucketEntry | undefined)[] {
    const starts = this.table(this.plan.bucketStarts);
    return terms.map((term) =>
      this.json<BucketEntry[]>(starts, bucketOf(term, this.plan.buckets)).find(([known]) => known === term),
    );
  }

  postings([, start, count]: BucketEntry): Postings {
    const bytes = this.block([start, start + count * 3 + CHECK_BYTES]);
    return { passages: new Uint16Array(bytes.buffer, 0, count), impacts: bytes.subarray(count * 2) };
  }

  /** By a passage's number. A page's passages follow one another. */
  pageNumbers(): Uint16Array {
    return new Uint16Array(this.block(this.plan.pageNumbers).buffer, 0, this.passageCount);
  }

  passages(numbers: number[]): StoredPassage[] {
    const starts = this.table(this.plan.passageStarts);
    return numbers.map((number) => this.json<StoredPassage>(starts, number));
  }

  private table(span: Span): Uint32Array {
    const bytes = this.block(span);
    return new Uint32Array(bytes.buffer, 0, bytes.length / 4);
  }

  private json<Value>(starts: Uint32Array, number: number): Value {
    return JSON.parse(this.block([starts[number]!, starts[number + 1]!]).toString()) as Value;
  }

  private block([start, end]: Span): Buffer {
    return this.file.block([this.plan.start + start, this.plan.start + end]);
  }
}
