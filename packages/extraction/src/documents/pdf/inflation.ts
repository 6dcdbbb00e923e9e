import { inflateSync } from 'node:zlib';
import { codeOf } from '@gleaner/schema';
import { Refusal } from '../reading.ts';

const MAX_STREAM_MB = 64;
const MAX_TOTAL_MB = 512;
/** Deflate shrinks by at most about 1000 to 1, but a stream may be deflated more than once. */
const MAX_LAYERS = 4;

/** RFC 1950, section 2.2. */
const isZlib = (bytes: Buffer): boolean =>
  bytes.length > 2 && (bytes[0]! & 0x0f) === 8 && bytes.readUInt16BE(0) % 31 === 0;

/**
 * PDF.js inflates streams without a limit, into memory that a thread's heap limit does not cover, so they are measured
 * first. Images are passed over, since reading text never decodes them.
 */
export function refuseInflation(file: Buffer): void {
  let left = MAX_TOTAL_MB * 2 ** 20;
  for (let at = 0, start; (start = file.indexOf('stream', at)) >= 0;) {
    const dictionary = file.toString('latin1', Math.max(at, start - 1000), start);
    if (!/>>\s*$/.test(dictionary.slice(-40))) {
      at = start + 'stream'.length;
      continue;
    }
    const end = file.indexOf('endstream', start);
    at = end < 0 ? file.length : end + 'endstream'.length;
    if (/\/Subtype\s*\/Image/.test(dictionary.slice(dictionary.lastIndexOf(' obj') + 1))) continue;

    let bytes = file.subarray(start + (file[start + 6] === 0x0d && file[start + 7] === 0x0a ? 8 : 7), at);
    try {
      for (let layer = 0; layer < MAX_LAYERS && isZlib(bytes); layer++) {
        bytes = inflateSync(bytes, { maxOutputLength: Math.max(1, Math.min(left, MAX_STREAM_MB * 2 ** 20)) });
        left -= bytes.length;
      }
    } catch (error) {
      // A damaged stream is left to PDF.js, which reads as much of it as it can.
      if (codeOf(error) !== 'ERR_BUFFER_TOO_LARGE') continue;
      const limits = `${MAX_STREAM_MB} MB in one stream or ${MAX_TOTAL_MB} MB in all`;
      throw new Refusal('too_large', `The PDF inflates to more than ${limits}.`);
    }
  }
}
