import { once } from 'node:events';
import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';
import { constants, gunzipSync } from 'node:zlib';
import { type Extractors, mediaTypeOfName } from '@gleaner/runtime/offline';
import { blankRecord, type CrawlOptions, messageOf, type PageRecord } from '@gleaner/schema';
import type { Source } from './sources.ts';

const HEAD_BYTES = 1024;

/** By its name, or else by how it begins. */
export async function isArchive({ path }: Source): Promise<boolean> {
  if (path !== null && /\.warc(\.gz)?$/i.test(path)) return true;
  if (path !== null && mediaTypeOfName(path.replace(/\.gz$/i, ''))) return false;
  try {
    const head = (path === null ? await headOfStdin() : headOfFile(path)).subarray(0, HEAD_BYTES);
    const start = head[0] === 0x1f ? gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH }) : head;
    return /^WARC\/\d\.\d+\r\n/.test(start.toString('latin1', 0, 20));
  } catch {
    // Whatever is wrong shows when it is read as a file.
    return false;
  }
}

async function headOfStdin(): Promise<Buffer> {
  await once(process.stdin, 'readable');
  const head = (process.stdin.read() as Buffer | null) ?? Buffer.alloc(0);
  if (head.length > 0) process.stdin.unshift(head);
  return head;
}

/** What is read of a pipe is gone. */
function headOfFile(path: string): Buffer {
  if (!statSync(path).isFile()) return Buffer.alloc(0);
  const [file, head] = [openSync(path, 'r'), Buffer.alloc(HEAD_BYTES)];
  const length = readSync(file, head);
  closeSync(file);
  return head.subarray(0, length);
}

/** A record whose extraction has begun. It is wrapped, since a generator would wait for a promise that it yields. */
export interface Begun {
  record: Promise<PageRecord>;
  /** Of what it holds in memory meanwhile. */
  bytes?: number;
}

/** The records of an archive's pages, and then one of the file itself if it cannot be read to its end. */
export async function* recordsOfArchive(
  extractors: Extractors,
  { path, url }: Source,
  options: CrawlOptions,
): AsyncGenerator<Begun> {
  const { DamagedArchive, isPage, readWarc, recordOfCapture } = await import('@gleaner/runtime/captures');
  const input = path === null ? process.stdin : createReadStream(path);
  let last: string | undefined;
  try {
    for await (const capture of readWarc(input, Math.max(options.maxBytes.page, options.maxBytes.document))) {
      last = capture.url;
      const bytes = 'bytes' in capture.payload ? capture.payload.bytes.length : 0;
      if (isPage(capture, extractors)) yield { record: recordOfCapture(capture, options, extractors), bytes };
    }
  } catch (error) {
    const place = last ? `after ${last.slice(0, 500)}` : 'at its start';
    const reason = error instanceof DamagedArchive ? `The archive is damaged ${place}` : 'The file cannot be read';
    yield { record: Promise.resolve(blankRecord(url, 'unreadable', `${reason}: ${messageOf(error)}.`)) };
  } finally {
    input.destroy();
  }
}
