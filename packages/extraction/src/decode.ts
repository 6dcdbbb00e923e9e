import { decodeBuffer } from 'encoding-sniffer';
import { charsetOf } from './content-type.ts';
import type { BodyKind, Source } from './types.ts';

/** Browsers honour a late `<meta charset>` by starting again, so pages rely on more than the standard's 1024 bytes. */
const HTML_PRESCAN_BYTES = 32_768;
/** In plain text and JSON only a byte order mark counts: a `<meta>` there is an example. */
const BOM_BYTES = 3;

/** By byte order mark, Content-Type and the page's own declaration, in that order (WHATWG HTML 13.2.3.2). */
export function decode({ bytes, contentType }: Source, kind: BodyKind): string {
  return decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), {
    transportLayerEncodingLabel: charsetOf(contentType),
    defaultEncoding: 'utf-8',
    maxBytes: kind === 'html' || kind === 'xml' ? HTML_PRESCAN_BYTES : BOM_BYTES,
  });
}
