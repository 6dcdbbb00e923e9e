import { DOCUMENT_MEDIA_TYPES, DOCUMENT_TYPES, type DocumentType } from '@gleaner/schema';
import { charsetOf, mediaTypeOf } from './content-type.ts';
import type { BodyKind } from './types.ts';

export { mediaTypeOf, unsupportedReason } from './content-type.ts';
export type { BodyKind };

/** How much of a body `sniff` looks at. */
const SNIFF_BYTES = 4096;

const DECLARED_DOCUMENTS = new Map<string, DocumentType>([
  ...DOCUMENT_TYPES.map((type) => [DOCUMENT_MEDIA_TYPES[type], type] as const),
  ['application/x-pdf', 'pdf'],
  ['application/x-rtf', 'rtf'],
  ['text/rtf', 'rtf'],
]);

/** Types that servers give when they do not know. */
const UNKNOWN_TYPE = /^$|octet-stream$|unknown$|download$|^\*\/\*$|^application\/binary$/;
const TEXT_BUT_NOT_PROSE = /css$|(java|ecma|j)script$|event-stream$|^image\//;

/** Images, sound, archives and print files whose first bytes can pass for text. */
const OTHER_FORMAT = /^(GIF8[79]a|.PNG\r|\xff\xd8\xff|RIFF....(WEBP|WAVE|AVI )|%!PS|!<arch>|Rar!\W)/s;
const OLE_CONTAINER = '\xd0\xcf\x11\xe0';
const OFFICE_PART =
  /^(\[Content_Types\]\.xml|_rels\/|docProps\/|customXml\/|\[trash\]\/|mimetype|META-INF\/(container|manifest)\.xml|OEBPS\/|Configurations2\/|(content|meta|styles|settings)\.xml)/;
/** Sites serve CSV, HTML and plain text under these types, so that Word or Excel opens them. */
const LOOSELY_DECLARED = new Set<DocumentType | undefined>(['doc', 'xls', 'rtf']);

/** What may stand before the root element: white space, the XML declaration and comments. */
const PROLOGUE = /^(?:\s|<\?[^>]*>|<!--.*?-->)*/s;
const HTML_ROOT = /^<(!doctype\s+html|html|head|body)[\s>]/i;
const HTML_TAG =
  /^<(!--|(a|article|b|base|blockquote|br|center|div|dl|font|form|frameset|h[1-6]|header|iframe|img|link|main|meta|nav|noscript|ol|p|pre|script|section|span|style|table|title|ul)[\s/>])/i;
const JSON_START = /^(\[\s*)*\{\s*"/;

/**
 * What a body is, from its first bytes and its Content-Type. Bytes that leave no doubt win, since servers mislabel
 * downloads and error pages; otherwise the header does.
 */
export function sniff(head: Uint8Array, contentType: string | null): BodyKind {
  const bytes = Buffer.from(head.buffer, head.byteOffset, Math.min(head.length, SNIFF_BYTES));
  const raw = bytes.toString('latin1');
  const type = mediaTypeOf(contentType);
  const declared = DECLARED_DOCUMENTS.get(type);

  if (/^(\xef\xbb\xbf)?\s*%PDF-/.test(raw)) return 'pdf';
  if (raw.startsWith('PK\x03\x04')) return sniffZip(raw, declared);
  if (OTHER_FORMAT.test(raw)) return 'unsupported';
  // Only its directory, which may be anywhere, tells what an OLE container holds.
  if (raw.startsWith(OLE_CONTAINER)) return 'office';
  if (/^(\xef\xbb\xbf)?\s*\{\\rtf/.test(raw)) return 'rtf';

  // Only ASCII matters below, so UTF-16 need only lose its zero bytes.
  const isUtf16 = /^(\xff\xfe|\xfe\xff)/.test(raw) || /^utf-?16/i.test(charsetOf(contentType) ?? '');
  const text = (isUtf16 ? raw.replaceAll('\0', '') : raw).replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, '');
  const root = text.replace(PROLOGUE, '');
  if (HTML_ROOT.test(root) && !type.endsWith('markdown')) return 'html';
  if (LOOSELY_DECLARED.has(declared) && (isUtf16 || !isBinary(bytes))) return sniffText(text, root, '');
  if (declared) return declared;
  // Readers accept a PDF whose header is anywhere in its first 1024 bytes.
  if (UNKNOWN_TYPE.test(type) && /%PDF-\d\.\d\s+(%[\x80-\xff]|\d+ \d+ obj)/.test(raw.slice(0, 1040))) return 'pdf';
  if (!isUtf16 && isBinary(bytes)) return 'unsupported';
  return sniffText(text, root, type);
}

export function isDocument(kind: BodyKind): kind is DocumentType | 'office' {
  return kind === 'office' || documentTypeOf(kind) !== null;
}

/** The document type, if the kind names one. For `office`, only `Extraction.kind` can tell. */
export function documentTypeOf(kind: BodyKind): DocumentType | null {
  return DOCUMENT_TYPES.find((type) => type === kind) ?? null;
}

/** The type that a Content-Type claims. */
export function declaredDocument(contentType: string | null): DocumentType | undefined {
  return DECLARED_DOCUMENTS.get(mediaTypeOf(contentType));
}

/** The type of an OpenDocument or EPUB file, from the media type in its part `mimetype`. Templates count too. */
export function typeOfMimetype(text: string): DocumentType | undefined {
  return (['odt', 'ods', 'odp', 'epub'] as const).find((type) => text.startsWith(DOCUMENT_MEDIA_TYPES[type]));
}

/** Documents start with one of their own parts, whose name is at offset 30 (PKWARE APPNOTE 4.3.7). */
function sniffZip(raw: string, declared: DocumentType | undefined): BodyKind {
  const firstEntry = raw.slice(30, 120);
  if (firstEntry.startsWith('word/')) return 'docx';
  if (firstEntry.startsWith('xl/')) return 'xlsx';
  if (firstEntry.startsWith('ppt/')) return 'pptx';
  if (firstEntry.startsWith('mimetypeapplication/')) return typeOfMimetype(firstEntry.slice(8)) ?? 'unsupported';
  return OFFICE_PART.test(firstEntry) || (declared && declared !== 'pdf') ? 'office' : 'unsupported';
}

/** Text may hold a stray control character. Compressed data has one in ten bytes, and other formats more. */
function isBinary(bytes: Buffer): boolean {
  let controls = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index]!;
    if (byte < 0x09 || (byte > 0x0d && byte < 0x20 && byte !== 0x1b)) controls++;
  }
  return controls > 2 && controls > bytes.length / 32;
}

function sniffText(text: string, root: string, type: string): BodyKind {
  const isXml = /^\s*<\?xml\s/.test(text);
  if (type === 'text/html' || type === 'application/xhtml+xml') {
    if (JSON_START.test(root)) return 'json';
    return isXml && /^<(rss|feed|urlset|sitemapindex|rdf:RDF)[\s>]/.test(root) ? 'xml' : 'html';
  }
  if (TEXT_BUT_NOT_PROSE.test(type)) return 'unsupported';
  if (/[/+-](nd)?jsonl?$/.test(type)) return 'json';
  if (/[/+]xml$/.test(type)) return 'xml';
  if (type.startsWith('text/') || type.endsWith('markdown')) return 'text';
  if (!UNKNOWN_TYPE.test(type)) return 'unsupported';

  if (/^<(!doctype\s+)?svg[\s>]/i.test(root)) return 'unsupported';
  if (HTML_TAG.test(root)) return 'html';
  if (isXml) return 'xml';
  if (JSON_START.test(root) || /^\[[\s\d.,-]*("|\]\s*$)/.test(root)) return 'json';
  // A server's warning or a saved file's header can stand before the page; a Markdown example stands in a fence.
  if (/^[^`]*<(!doctype html|html|body)[\s>]/i.test(root)) return 'html';
  return /^<[a-z][\w:.-]*[\s>]/i.test(root) ? (/<\/(p|div|a|span)>/i.test(root) ? 'html' : 'xml') : 'text';
}
