import type { Passage } from '@gleaner/extraction/passages';
import { plainText } from '../text/plain-text.ts';
import {
  type BucketEntry,
  bucketOf,
  MAX_SEGMENT_PASSAGES,
  sealed,
  type SegmentPlan,
  type Span,
  type StoredPassage,
} from './format.ts';
import { FIELDS, Impacts } from './impacts.ts';

const MAX_POSTINGS = 1_500_000;
const MAX_TERMS = 100_000;
const MAX_TEXT_BYTES = 24 * 1024 * 1024;
const TERMS_A_BUCKET = 32;
const MAX_TITLE_CHARS = 300;
/** Tables of contents and indexes name every topic and explain none. A passage of only links loses this share. */
const LINKS_PENALTY = 0.7;
/** A line in bold, up to a signature's parameters. */
const LABEL = /(?<=^\*\*)[^\n(*]{1,200}(?=.*\*\*$)/gm;

const bytesOf = ({ buffer }: Uint16Array | Uint32Array): Uint8Array => new Uint8Array(buffer);

/** Room for the postings of any one term. */
const SCRATCH = new Uint16Array(MAX_SEGMENT_PASSAGES * 1.5);
const SCRATCH_BYTES = bytesOf(SCRATCH);

/** Makes one segment. Its blocks are taken as they come, so it keeps only the postings. */
export class SegmentWriter {
  private readonly impacts = new Impacts();
  /** By a term's number: for each of its passages, the passage's number and then 8 bits of impact. */
  private readonly postings: number[][] = [];
  private postingCount = 0;
  private readonly passageStarts: number[] = [];
  private readonly pageNumbers: number[] = [];
  private pageNumber = -1;
  private blocks: Buffer[] = [];
  /** Of all blocks so far. */
  size = 0;

  constructor(private readonly start: number) {}

  get isFull(): boolean {
    return (
      this.passageStarts.length >= MAX_SEGMENT_PASSAGES ||
      this.postingCount >= MAX_POSTINGS ||
      this.impacts.terms.length >= MAX_TERMS ||
      this.size >= MAX_TEXT_BYTES
    );
  }

  add({ url, headings, markdown }: Passage, pageTitle: string | null, opensPage: boolean): void {
    const { impacts, postings } = this;
    const title = pageTitle?.slice(0, MAX_TITLE_CHARS) ?? null;
    const { text, linked } = plainText(markdown);
    impacts.add(text, FIELDS.text);
    impacts.add(title ?? '', FIELDS.title);
    impacts.add(headings.at(-1) ?? '', FIELDS.heading);
    impacts.add(headings.slice(0, -1).join(' '), FIELDS.outerHeadings);
    for (const label of new Set(markdown.match(LABEL))) impacts.add(plainText(label).text, FIELDS.label);

    const number = this.passageStarts.length;
    while (postings.length < impacts.terms.length) postings.push([]);
    impacts.take(1 - (LINKS_PENALTY * linked) / (text.length || 1), (term, impact) => {
      postings[term]!.push((number << 8) | impact);
      this.postingCount++;
    });
    if (opensPage || number === 0) this.pageNumber++;
    this.pageNumbers.push(this.pageNumber);
    this.passageStarts.push(this.writeJson([url, title, headings, text] satisfies StoredPassage)[0]);
  }

  /** The blocks that were written since the last call. */
  take(): Buffer {
    const bytes = Buffer.concat(this.blocks);
    this.blocks = [];
    return bytes;
  }

  /** Writes all that follows the passages. */
  finish(): SegmentPlan {
    const { terms } = this.impacts;
    const passageStarts = [...this.passageStarts, this.size];
    const buckets = Array.from({ length: Math.floor(terms.length / TERMS_A_BUCKET) + 1 }, (): BucketEntry[] => []);
    for (const [number, term] of terms.entries()) {
      const postings = this.postings[number]!;
      buckets[bucketOf(term, buckets.length)]!.push([term, this.writePostings(postings)[0], postings.length]);
    }
    const bucketStarts = [...buckets.map((bucket) => this.writeJson(bucket)[0]), this.size];
    return {
      start: this.start,
      passages: this.pageNumbers.length,
      buckets: buckets.length,
      passageStarts: this.write(bytesOf(Uint32Array.from(passageStarts))),
      bucketStarts: this.write(bytesOf(Uint32Array.from(bucketStarts))),
      pageNumbers: this.write(bytesOf(Uint16Array.from(this.pageNumbers))),
    };
  }

  private writePostings(postings: number[]): Span {
    const { length } = postings;
    for (let index = 0; index < length; index++) {
      SCRATCH[index] = postings[index]! >> 8;
      SCRATCH_BYTES[length * 2 + index] = postings[index]! & 0xff;
    }
    return this.write(SCRATCH_BYTES.subarray(0, length * 3));
  }

  private writeJson(value: unknown): Span {
    return this.write(Buffer.from(JSON.stringify(value)));
  }

  private write(bytes: Uint8Array): Span {
    const block = sealed(bytes);
    this.blocks.push(block);
    this.size += block.length;
    return [this.size - block.length, this.size];
  }
}
