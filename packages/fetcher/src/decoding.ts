import type { IncomingHttpHeaders } from 'node:http';
import type { Transform } from 'node:stream';
import { createBrotliDecompress, createGunzip, createInflate, createInflateRaw } from 'node:zlib';
import { codeOf } from '@gleaner/schema';
import { FetchError } from './errors.ts';
import { readAtLeast, StreamReader, type Source } from './source.ts';

const MAX_CODINGS = 3;
/** Each chunk of output is a trip to the thread pool. */
const OPTIONS = { chunkSize: 64 * 1024 };
/** Servers put these in Content-Encoding to mean that there is none. */
const NO_CODING = new Set(['', 'identity', 'none', 'utf-8', 'utf8', 'binary', '8bit']);

/** The content codings in the order in which they are undone. */
export function codingsOf(headers: IncomingHttpHeaders): string[] {
  return (headers['content-encoding']?.toLowerCase().split(',') ?? [])
    .map((coding) => coding.trim())
    .filter((coding) => !NO_CODING.has(coding))
    .reverse();
}

function unreadable(message: string): FetchError {
  return new FetchError('unreadable', message, { connected: true });
}

function decoderFor(coding: string, start: Buffer): Transform {
  if (coding === 'gzip' || coding === 'x-gzip') return createGunzip(OPTIONS);
  if (coding === 'br') return createBrotliDecompress(OPTIONS);
  if (coding !== 'deflate') {
    throw unreadable(
      `The body has the content encoding ${JSON.stringify(coding.slice(0, 40))}, which was not asked for.`,
    );
  }
  // Many servers leave out the zlib wrapper, whose header names method 8 and is a multiple of 31 (RFC 1950).
  const header = start.length > 1 ? start.readUInt16BE() : 0;
  return (header & 0x8f00) === 0x0800 && header % 31 === 0 ? createInflate(OPTIONS) : createInflateRaw(OPTIONS);
}

/** Undoes a body's content codings, only as fast as it is read, so a body that inflates takes no more memory. */
export class Decoding {
  readonly next: Source;
  private readonly layers: { decoder: Transform; reader: StreamReader }[] = [];

  constructor(
    raw: Source,
    private readonly headers: IncomingHttpHeaders,
  ) {
    const codings = codingsOf(headers);
    this.next =
      codings.length > MAX_CODINGS
        ? () => Promise.reject(unreadable(`The body has more than ${MAX_CODINGS} content encodings.`))
        : codings.reduce((source, coding) => this.decoded(source, coding), raw);
  }

  /** Frees the decoders, and makes every further read reject. */
  stop(reason: unknown): void {
    for (const { decoder, reader } of this.layers) {
      reader.fail(reason);
      decoder.destroy();
    }
  }

  private decoded(source: Source, coding: string): Source {
    let started: Promise<Source> | undefined;
    return async () => (await (started ??= this.start(source, coding)))();
  }

  private async start(source: Source, coding: string): Promise<Source> {
    const start = await readAtLeast(source, 2);
    // Servers label empty bodies too.
    if (start.length === 0) return source;
    const decoder = decoderFor(coding, start);
    const reader = new StreamReader(decoder);
    this.layers.push({ decoder, reader });
    decoder.on('error', (error) => reader.fail(this.damage(error, coding)));
    feed(decoder, start, source).catch((reason: unknown) => reader.fail(reason));
    return reader.next;
  }

  private damage(error: Error, coding: string): FetchError {
    // With no length and no chunks, the stream's own end is the only sign that the connection broke.
    const framed = this.headers['content-length'] ?? this.headers['transfer-encoding'];
    return codeOf(error) === 'Z_BUF_ERROR' && !framed
      ? new FetchError('network_error', `The connection closed in the middle of the ${coding} body.`, {
          transient: true,
          connected: true,
        })
      : unreadable(`The ${coding} body is damaged (${error.message}).`);
  }
}

async function feed(decoder: Transform, start: Buffer, source: Source): Promise<void> {
  for (let chunk: Buffer | null = start; chunk; chunk = await source()) {
    await new Promise((resolve) => decoder.write(chunk, resolve));
    if (decoder.destroyed) return;
  }
  decoder.end();
}
