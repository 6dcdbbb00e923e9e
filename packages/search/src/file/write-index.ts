import { passages } from '@gleaner/extraction/passages';
import type { PageRecord } from '@gleaner/schema';
import { type Contents, INDEX_VERSION, sealed, type SegmentPlan } from './format.ts';
import { SegmentWriter } from './segment-writer.ts';

/** As long as a chunk is by default. */
const PASSAGE_CHARS = 2000;
/** Each piece is written before the next is made, which also lets the process answer other requests. */
const PIECE_BYTES = 128 * 1024;

export type IndexedPage = Pick<PageRecord, 'url' | 'title' | 'markdown' | 'anchors'>;

/** The bytes of an index of these pages. */
export async function* writeIndex(pages: AsyncIterable<IndexedPage>, stamp: string): AsyncGenerator<Buffer> {
  const segments: SegmentPlan[] = [];
  let segment = new SegmentWriter(0);
  let taken = 0;
  for await (const { url, title, markdown, anchors } of pages) {
    for (const [index, passage] of passages(markdown ?? '', url, PASSAGE_CHARS, anchors).entries()) {
      if (segment.isFull) {
        const plan = segment.finish();
        segments.push(plan);
        yield segment.take();
        segment = new SegmentWriter(plan.start + segment.size);
        taken = 0;
      }
      segment.add(passage, title, index === 0);
      if (segment.size - taken < PIECE_BYTES) continue;
      taken = segment.size;
      yield segment.take();
    }
  }
  segments.push(segment.finish());
  const contents = sealed(Buffer.from(JSON.stringify({ version: INDEX_VERSION, stamp, segments } satisfies Contents)));
  const length = Buffer.alloc(4);
  length.writeUInt32LE(contents.length);
  yield Buffer.concat([segment.take(), contents, length]);
}
