import { codeOf, GleanerError, messageOf } from '@gleaner/schema';
import { decodeBuffer } from 'encoding-sniffer';
import { chardet } from 'jschardet';
import { readAtMost } from '../read-at-most.ts';
import { refuse } from './fields.ts';

const MAX_MIB = 128;
/** A list is mostly URLs, which leaves too few letters to tell one legacy encoding from another. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'cp1252'];

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'you may not read it',
};

export async function readBytes(path: string): Promise<Buffer> {
  const bytes = await readAtMost(path === '-' ? null : path, MAX_MIB * 2 ** 20).catch((error: unknown) =>
    refuse(CAUSES[codeOf(error)] ?? messageOf(error)),
  );
  if (!bytes) throw new GleanerError('too_large', `it is larger than ${MAX_MIB} MiB; split it`);
  return bytes;
}

function knownEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    refuse(`"${label}" is not a known encoding, such as windows-1250 or shift_jis`);
  }
}

/** The file's text, and the encoding that it was read as. A byte order mark outranks `given`. */
export function decodeText(bytes: Buffer, given: string | undefined): { text: string; encoding: string } {
  const encoding = given
    ? knownEncoding(given)
    : chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }).encoding;
  if (encoding === null) refuse('it is neither text nor a workbook; if it is text, name its encoding with --encoding');
  return { text: decodeBuffer(bytes, { userEncoding: encoding }), encoding };
}
