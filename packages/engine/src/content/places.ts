import { randomBytes } from 'node:crypto';
import type { BlobPointer } from '@gleaner/frontier';

export const crawlFolder = (crawlId: string): string => `crawls/${crawlId}/`;

export const SEGMENTS = 'pages';

export const segmentsFolder = (crawlId: string): string => `${crawlFolder(crawlId)}${SEGMENTS}/`;

/** Format 1 named its segments in hexadecimal, so none of them begins with this. */
const COMPRESSED = 'z';

const writer = randomBytes(8).readBigUInt64BE().toString(36).padStart(13, '0');
let written = 0;

/** The names that one process gives are alike, which makes a log of pointers compress well. */
export const newSegmentName = (): string => COMPRESSED + writer + (written++).toString(36);

/** The bytes of one page in its segment. */
export interface Stretch {
  offset: number;
  length: number;
}

export interface Place extends Stretch {
  /** The crawl that wrote the segment. */
  holder: string;
  segment: string;
  key: string;
  isCompressed: boolean;
}

/** Where a pointer of this crawl's leads. */
export function placeOf(crawlId: string, [name, offset, recordLength, rest]: BlobPointer): Place {
  const slash = name.indexOf('/');
  const holder = slash < 0 ? crawlId : name.slice(0, slash);
  const segment = name.slice(slash + 1);
  const isCompressed = segment.startsWith(COMPRESSED);
  const length = isCompressed ? rest : recordLength + rest;
  return { holder, segment, key: segmentKey(holder, segment), isCompressed, offset, length };
}

export const segmentKey = (crawlId: string, segment: string): string =>
  segmentsFolder(crawlId) + segment + (segment.startsWith(COMPRESSED) ? '' : '.jsonl');
