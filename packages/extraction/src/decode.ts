import { isAscii, isUtf8, transcode } from 'node:buffer';
import { decodeBuffer } from 'encoding-sniffer';
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';
import { charsetOf } from './content-type.ts';
import type { BodyKind, Source } from './types.ts';

/** In plain text and JSON only a byte order mark counts: a `<meta>` there is an example. */
const BOM_BYTES = 3;
const STANDARD_PRESCAN_BYTES = 1024;
const MAX_PRESCAN_BYTES = 65_536;
const STEP_BYTES = 128;

type Body = Pick<Source, 'bytes' | 'contentType' | 'encoding'>;

const bufferOf = ({ bytes }: Body): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** The encoding that the body declares. Without one it is UTF-8 if it can be, and otherwise jschardet's choice. */
export async function encodingOf(body: Body, kind: BodyKind): Promise<string> {
  const { encoding, resultType } = sniff(body, kind);
  if (resultType !== ResultType.DEFAULT || kind === 'json' || isUtf8(body.bytes)) return encoding;
  return (await import('./legacy-encoding.ts')).legacyEncodingOf(bufferOf(body));
}

/** The text, in `body.encoding`, or else in the encoding that it declares, or else in UTF-8. */
export function decode(body: Body, kind: BodyKind): string {
  const userEncoding = body.encoding ?? sniff(body, kind).encoding;
  const buffer = bufferOf(body);
  if (userEncoding.toUpperCase() === 'UTF-8' && isUtf8(buffer)) return decodeValidUtf8(buffer);
  return decodeBuffer(buffer, { userEncoding, maxBytes: BOM_BYTES });
}

/** V8's own decoder takes over twice as long as `transcode`, unless the text is ASCII. */
function decodeValidUtf8(buffer: Buffer): string {
  if (isAscii(buffer)) return buffer.toString('latin1');
  const text = transcode(buffer, 'utf8', 'utf16le').toString('utf16le');
  return text.startsWith('\ufeff') ? text.slice(1) : text;
}

/** By byte order mark, Content-Type and the page's own declaration, in that order (WHATWG HTML 13.2.3.2). */
function sniff(body: Body, kind: BodyKind): Sniffer {
  const buffer = bufferOf(body);
  const sniffer = new Sniffer({
    transportLayerEncodingLabel: charsetOf(body.contentType),
    defaultEncoding: 'utf-8',
    maxBytes: Infinity,
  });
  // The sniffer is slow and never stops by itself, though nothing later outranks a `meta` tag or the header.
  const read = (start: number, end: number): void => {
    for (let at = start; at < end && (at === 0 || sniffer.resultType > ResultType.META_TAG); at += STEP_BYTES)
      sniffer.write(buffer.subarray(at, Math.min(end, at + STEP_BYTES)));
  };
  read(0, kind === 'html' || kind === 'xml' ? STANDARD_PRESCAN_BYTES : BOM_BYTES);
  if (kind === 'html' && sniffer.resultType > ResultType.META_TAG) read(STANDARD_PRESCAN_BYTES, prescanLength(buffer));
  return sniffer;
}

/** Browsers honour a late `<meta charset>` too. */
function prescanLength(html: Buffer): number {
  return html.toString('latin1', 0, MAX_PRESCAN_BYTES).search(/<meta[^<>]*charset/i) + STANDARD_PRESCAN_BYTES;
}
