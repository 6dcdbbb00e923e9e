import { isUtf8 } from 'node:buffer';
import { unescape } from 'node:querystring';
import type { DocumentType } from '@gleaner/schema';
import { parse } from 'content-disposition';
import { avoidDevices, cutToBytes, replaceUnsafe } from './portable-names.ts';

/** A document, or a screenshot. */
export type StoredType = DocumentType | 'png';

const MAX_STEM_BYTES = 150;

function offeredName(contentDisposition: string): string | undefined {
  // Some servers leave out the type, which the parser expects first.
  const name = parse(contentDisposition.replace(/^(?=filename)/i, 'inline; ')).parameters['filename'];
  if (!name || /[^\x20-\xff]/.test(name)) return name;
  // Many servers send raw UTF-8 here, which Node reads as Latin-1, or percent-encode it (RFC 6266, appendix C).
  const bytes = Buffer.from(name, 'latin1');
  return unescape(isUtf8(bytes) ? bytes.toString() : name);
}

function safeStem(path: string, type: StoredType): string {
  const base = path.split(/[/\\]/).findLast(Boolean) ?? '';
  const stem = replaceUnsafe(base.trim().replace(new RegExp(`\\.${type}$`, 'i'), '')).replace(/^[\s.-]+/, '');
  return cutToBytes(avoidDevices(stem), MAX_STEM_BYTES).replace(/[\s.]+$/, '');
}

/** A name that is safe on any file system, and that ends in the extension of what the file really is. */
export function nameFile(url: string, contentDisposition: string | null | undefined, type: StoredType): string {
  const offered = safeStem((contentDisposition && offeredName(contentDisposition)) || '', type);
  return `${offered || safeStem(unescape(new URL(url).pathname), type) || 'document'}.${type}`;
}
