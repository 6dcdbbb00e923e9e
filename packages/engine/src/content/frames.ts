import { constants } from 'node:buffer';
import { promisify } from 'node:util';
import { deflate, deflateSync, inflateSync } from 'node:zlib';
import { DICTIONARY } from './dictionary.ts';
import type { StoredPage } from './page.ts';

// A frame is one page: a line of JSON with its record and one with its trail, as a zlib stream of their own. So a page
// is read, copied and deleted without its neighbours.

/** The levels above this one save 3% more, for half as much CPU again. */
const OPTIONS = { level: 4, dictionary: DICTIONARY };
/** A longer page would hold up the event loop, so it is worth the trip to another thread. */
const INLINE_BYTES = 128 * 1024;

export interface Frame {
  bytes: Buffer;
  /** Of the record's line, before compression. */
  recordLength: number;
}

export async function frameOf({ record, trail }: StoredPage): Promise<Frame> {
  const lines = Buffer.from(`${JSON.stringify(record)}\n${JSON.stringify(trail)}\n`);
  const bytes = lines.length > INLINE_BYTES ? await promisify(deflate)(lines, OPTIONS) : deflateSync(lines, OPTIONS);
  return { bytes, recordLength: lines.indexOf('\n') + 1 };
}

/** Throws if the frame is damaged. */
export const linesOf = (frame: Buffer): Buffer =>
  inflateSync(frame, { dictionary: DICTIONARY, maxOutputLength: constants.MAX_STRING_LENGTH });
