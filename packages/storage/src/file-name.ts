import { isUtf8 } from 'node:buffer';
import { unescape } from 'node:querystring';
import type { DocumentType } from '@gleaner/schema';
import { parse } from 'content-disposition';

const MAX_STEM_BYTES = 150;
/** What some file system refuses, what is invisible or reorders text, and the `~` that marks a name's hash. */
const UNSAFE = /[<>:"/\\|?*~\p{C}\p{Zl}\p{Zp}]+/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

function offeredName(contentDisposition: string): string | undefined {
  // Some servers leave out the type, which the parser expects first.
  const name = parse(contentDisposition.replace(/^(?=filename)/i, 'inline; ')).parameters['filename'];
  if (!name || /[^\x20-\xff]/.test(name)) return name;
  // Many servers send raw UTF-8 here, which Node reads as Latin-1, or percent-encode it (RFC 6266, appendix C).
  const bytes = Buffer.from(name, 'latin1');
  return unescape(isUtf8(bytes) ? bytes.toString() : name);
}

/** The longest beginning of the text that fits in so many bytes of UTF-8. */
export function cutToBytes(text: string, bytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
}

function safeStem(path: string, type: DocumentType): string {
  const base = path.split(/[/\\]/).findLast(Boolean) ?? '';
  const stem = base
    .trim()
    .replace(new RegExp(`\\.${type}$`, 'i'), '')
    .normalize('NFC')
    .replace(UNSAFE, '_')
    .replace(/^[\s.-]+/, '')
    .replace(WINDOWS_DEVICE, '_$1');
  return cutToBytes(stem, MAX_STEM_BYTES).replace(/[\s.]+$/, '');
}

/** A name that is safe on any file system, and that ends in the extension of what the file really is. */
export function nameFile(url: string, contentDisposition: string | null | undefined, type: DocumentType): string {
  const offered = safeStem((contentDisposition && offeredName(contentDisposition)) || '', type);
  return `${offered || safeStem(unescape(new URL(url).pathname), type) || 'document'}.${type}`;
}
