// The layout of the document store:
//
//   documents/FOLDER/NAME/SHA256.EXT     the original
//   documents/FOLDER/NAME/SHA256.EXT~    empty: says that this original goes by the plain NAME
//   documents/FOLDER/~                   the folder's text, if FOLDER had to be shortened
import { hash } from 'node:crypto';
import { unescape } from 'node:querystring';
import { cutToBytes } from './portable-names.ts';

export const ROOT = 'documents/';
export const MARK = '~';

const MAX_FOLDER_BYTES = 200;
const HASH_DIGITS = 12;
const ORIGINAL = /^(documents\/[^/]+\/)([^/]+)\/([0-9a-f]{64})\.\w+$/;

const percentEncoded = (text: string): string => Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');

/** Any text becomes one part of a key, and no two texts the same one. */
export function folderPrefix(folder: string): string {
  const part = folder.replace(/[^\p{L}\p{N}_.-]|^\./gu, percentEncoded);
  if (Buffer.byteLength(part) <= MAX_FOLDER_BYTES) return `${ROOT}${part}/`;
  return `${ROOT}${cutToBytes(part, 100)}${MARK}${hash('sha256', folder)}/`;
}

/** Null if the prefix was shortened. */
export function folderOf(prefix: string): string | null {
  return prefix.includes(MARK) ? null : unescape(prefix.slice(ROOT.length, -1));
}

export function originalKey(prefix: string, plainName: string, sha256: string): string {
  return `${prefix}${plainName}/${sha256}${plainName.slice(plainName.lastIndexOf('.'))}`;
}

export function parseOriginalKey(key: string): { prefix: string; plainName: string; sha256: string } | null {
  const match = ORIGINAL.exec(key);
  return match && { prefix: match[1]!, plainName: match[2]!, sha256: match[3]! };
}

/** `report.pdf` becomes `report~0123456789ab.pdf`. No plain name holds the mark. */
export function hashedName(plainName: string, sha256: string): string {
  return plainName.replace(/\.\w+$/, `${MARK}${sha256.slice(0, HASH_DIGITS)}$&`);
}

export function plainNameOf(name: string): string {
  return name.replace(/~[0-9a-f]+(?=\.\w+$)/, '');
}

/** A key that follows all under this prefix and none of the later ones: `0` is the character after `/`. */
export function beyond(prefix: string): string {
  return `${prefix.slice(0, -1)}0`;
}
