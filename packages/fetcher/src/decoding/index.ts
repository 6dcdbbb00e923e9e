import type { IncomingHttpHeaders } from 'node:http';
import { codeOf, messageOf } from '@gleaner/schema';
import { FetchError } from '../errors.ts';
import { readAtLeast, type Source } from '../source.ts';
import { Input } from './input.ts';
import { gunzip, inflate, type OnStart, unbrotli } from './zlib.ts';
import { unzstd } from './zstd.ts';

const MAX_CODINGS = 3;
/** What follows the end of a coded stream is dropped, and past this much of it the rest is not waited for. */
const MAX_TRAILING_BYTES = 64 * 1024;

const DECODERS = new Map<string, (input: Input, onStart: OnStart) => AsyncGenerator<Buffer, void>>([
  ['gzip', gunzip],
  ['x-gzip', gunzip],
  ['deflate', inflate],
  ['br', unbrotli],
  ['zstd', unzstd],
]);

/** The content codings in the order in which they are undone. Servers also put charsets and media types there. */
export function codingsOf(headers: IncomingHttpHeaders): string[] {
  return (headers['content-encoding']?.toLowerCase().split(',') ?? [])
    .map((coding) => coding.trim())
    .filter((coding) => DECODERS.has(coding))
    .reverse();
}

function unreadable(message: string): FetchError {
  return new FetchError('unreadable', message, { connected: true });
}

/** Undoes a body's content codings, only as fast as it is read, so a body that inflates takes no more memory. */
export class Decoding {
  readonly next: Source;
  /** For each coding, what stops the decoder that is at work. */
  private readonly stoppers: Parameters<OnStart>[0][] = [];
  private failure: { reason: unknown } | undefined;

  constructor(
    raw: Source,
    private readonly headers: IncomingHttpHeaders,
  ) {
    const codings = codingsOf(headers);
    this.next =
      codings.length > MAX_CODINGS
        ? () => Promise.reject(unreadable(`The body has more than ${MAX_CODINGS} content encodings.`))
        : codings.reduce((source, coding, layer) => this.decoded(source, coding, layer), raw);
  }

  /** Frees the decoders, and makes every further read reject. */
  stop(reason: unknown): void {
    this.failure ??= { reason };
    this.stoppers.forEach((stop) => stop(reason));
  }

  private decoded(source: Source, coding: string, layer: number): Source {
    const chunks = this.decode(new Input(source), coding, layer);
    return async () => {
      try {
        const { value } = await chunks.next();
        if (!this.failure) return value ?? null;
      } catch (error) {
        this.failure ??= { reason: error instanceof FetchError ? error : this.damage(error, coding) };
      }
      throw this.failure.reason;
    };
  }

  private async *decode(input: Input, coding: string, layer: number): AsyncGenerator<Buffer, void> {
    // Servers label empty bodies too.
    if ((await input.peek(1)).length === 0) return;
    yield* DECODERS.get(coding)!(input, (stop) => (this.stoppers[layer] = stop));
    // Reading on shows whether the response was cut short, and frees its socket.
    await readAtLeast(input.next, MAX_TRAILING_BYTES);
  }

  private damage(error: unknown, coding: string): FetchError {
    // With no length and no chunks, the stream's own end is the only sign that the connection broke.
    const framed = this.headers['content-length'] ?? this.headers['transfer-encoding'];
    return codeOf(error) === 'Z_BUF_ERROR' && !framed
      ? new FetchError('network_error', `The connection closed in the middle of the ${coding} body.`, {
          transient: true,
          connected: true,
        })
      : unreadable(`The ${coding} body is damaged (${messageOf(error)}).`);
  }
}
