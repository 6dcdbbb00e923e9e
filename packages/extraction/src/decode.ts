import { decodeBuffer } from 'encoding-sniffer';
import { charsetOf } from './content-type.ts';
import type { BodyKind, Source } from './types.ts';

/** In plain text and JSON only a byte order mark counts: a `<meta>` there is an example. */
const BOM_BYTES = 3;
const STANDARD_PRESCAN_BYTES = 1024;
const MAX_PRESCAN_BYTES = 65_536;

/** By byte order mark, Content-Type and the page's own declaration, in that order (WHATWG HTML 13.2.3.2); else UTF-8. */
export function decode({ bytes, contentType }: Source, kind: BodyKind): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return decodeBuffer(buffer, {
    transportLayerEncodingLabel: charsetOf(contentType),
    defaultEncoding: 'utf-8',
    maxBytes: kind === 'html' ? prescanLength(buffer) : kind === 'xml' ? STANDARD_PRESCAN_BYTES : BOM_BYTES,
  });
}

/** Browsers honour a late `<meta charset>` too. The sniffer is slow and never stops early, so it is told where to. */
function prescanLength(html: Buffer): number {
  return html.toString('latin1', 0, MAX_PRESCAN_BYTES).search(/<meta[^<>]*charset/i) + STANDARD_PRESCAN_BYTES;
}
