import type { Transform } from 'node:stream';
import { createBrotliDecompress, createInflateRaw, type Zlib } from 'node:zlib';
import { StreamReader } from '../source.ts';
import { cutShort, FormatError, type Input } from './input.ts';

// A deflate stream marks its own end. As in a browser, that mark says that the body is whole, and the wrapper's footer
// may be missing. Node's gunzip and inflate cannot tell a missing footer from a missing half, so they are not used.

/** Each chunk of output is a trip to the thread pool. */
const OPTIONS = { chunkSize: 64 * 1024 };
/** RFC 1952 section 2.3. */
const GZIP = { magic: 0x1f8b, headerBytes: 10, footerBytes: 8, headerCrc: 2, extra: 4, name: 8, comment: 16 };

/** Is given a way to stop each decoder that is started. */
export type OnStart = (stop: (reason: unknown) => void) => void;
type Decoded = AsyncGenerator<Buffer, void>;

export async function* gunzip(input: Input, onStart: OnStart): Decoded {
  do {
    await skipGzipHeader(input);
    const size = yield* through(createInflateRaw(OPTIONS), input, onStart);
    if ((await input.peek(GZIP.footerBytes)).length < GZIP.footerBytes) return;
    // Sites get the checksum wrong, and browsers ignore it. A wrong size means that damage ended the stream early.
    const footer = await input.take(GZIP.footerBytes);
    if (footer.readUInt32LE(4) !== size % 2 ** 32) throw new FormatError('incorrect length check');
  } while (firstTwo(await input.peek(2)) === GZIP.magic);
}

export async function* inflate(input: Input, onStart: OnStart): Decoded {
  // Many servers leave out the zlib wrapper, whose header names method 8 and is a multiple of 31 (RFC 1950).
  const header = firstTwo(await input.peek(2));
  if ((header & 0x8f00) === 0x0800 && header % 31 === 0) await input.take(2);
  yield* through(createInflateRaw(OPTIONS), input, onStart);
}

export async function* unbrotli(input: Input, onStart: OnStart): Decoded {
  yield* through(createBrotliDecompress(OPTIONS), input, onStart);
}

function firstTwo(bytes: Buffer): number {
  return bytes.length > 1 ? bytes.readUInt16BE() : 0;
}

async function skipGzipHeader(input: Input): Promise<void> {
  if (firstTwo(await input.take(2)) !== GZIP.magic) throw new FormatError('incorrect header check');
  const flags = (await input.take(GZIP.headerBytes - 2))[1]!;
  if (flags & GZIP.extra) await input.take((await input.take(2)).readUInt16LE());
  if (flags & GZIP.name) await skipText(input);
  if (flags & GZIP.comment) await skipText(input);
  if (flags & GZIP.headerCrc) await input.take(2);
}

async function skipText(input: Input): Promise<void> {
  for (let chunk = await input.next(); chunk; chunk = await input.next()) {
    const end = chunk.indexOf(0);
    if (end >= 0) return input.unread(chunk.subarray(end + 1));
  }
  throw cutShort();
}

/** Decodes one stream, and leaves what follows it in `input`. Returns the decoded size. */
async function* through(decoder: Transform & Zlib, input: Input, onStart: OnStart): AsyncGenerator<Buffer, number> {
  const reader = new StreamReader(decoder);
  const stop = (reason: unknown): void => {
    reader.fail(reason);
    decoder.destroy();
  };
  onStart(stop);
  decoder.on('error', stop);
  const fed = feed(decoder, input).catch(stop);
  let size = 0;
  for (let chunk = await reader.next(); chunk; chunk = await reader.next()) {
    size += chunk.length;
    yield chunk;
  }
  await fed;
  decoder.destroy();
  return size;
}

async function feed(decoder: Transform & Zlib, input: Input): Promise<void> {
  let written = 0;
  for (let chunk = await input.next(); chunk; chunk = await input.next()) {
    await new Promise((resolve) => decoder.write(chunk, resolve));
    if (decoder.destroyed) return;
    written += chunk.length;
    const unused = written - decoder.bytesWritten;
    if (unused > 0) return input.unread(chunk.subarray(-unused));
  }
  decoder.end();
}
