import type { IncomingHttpHeaders } from 'node:http';
import { codingsOf, Decoding } from './decoding/index.ts';
import { FetchError } from './errors.ts';
import type { Exchange } from './exchange.ts';
import { type Incoming, joined, readAtLeast, StreamReader } from './source.ts';

export const HEAD_BYTES = 4096;
/** Past either of these, a new connection is cheaper than the rest of an unwanted body. */
const DRAIN_BYTES = 64 * 1024;
const DRAIN_MS = 200;

/** A response whose headers are in. Read its body once, by `bytes` or `stream`, or `discard` it. */
export class FetchResponse {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;

  private readonly message: Incoming;
  private readonly exchange: Exchange;
  private readonly raw: StreamReader;
  private readonly decoding: Decoding;
  /** Content-Length, where it describes a body that follows; otherwise 0. */
  private readonly declared: number;
  private peeked: Promise<Buffer> | undefined;
  private taken = false;
  private released = false;

  constructor(message: Incoming, exchange: Exchange) {
    this.status = message.statusCode ?? 0;
    this.headers = message.headers;
    this.message = message;
    this.exchange = exchange;
    this.raw = new StreamReader(message);
    this.decoding = new Decoding(this.raw.next, this.headers);
    const bodiless = exchange.method === 'HEAD' || this.status === 204 || this.status === 304;
    this.declared = bodiless ? 0 : Number(this.headers['content-length']) || 0;
    exchange.onFailure = () => {
      this.raw.fail(exchange.failure?.reason);
      this.decoding.stop(exchange.failure?.reason);
    };
    if (exchange.failure) exchange.onFailure();
  }

  /** Whether its last byte has arrived. */
  get isComplete(): boolean {
    return this.message.complete;
  }

  /** Each line of a repeated header apart, where `headers` joins them with commas. */
  headerLines(name: string): string[] | undefined {
    return name in this.headers ? this.message.headersDistinct[name] : undefined;
  }

  /** The first 4 kB, decoded, or the whole body if it is shorter. `bytes` and `stream` still give them. */
  async head(): Promise<Buffer> {
    if (!this.peeked) this.assertUnread();
    this.peeked ??= readAtLeast(() => this.next(), HEAD_BYTES);
    return (await this.peeked).subarray(0, HEAD_BYTES);
  }

  /** The whole decoded body. Fails as `too_large` as soon as it is known to pass `maxBytes`. */
  async bytes(maxBytes: number): Promise<Buffer> {
    return bytesOf(this.stream(maxBytes));
  }

  /** The decoded body, piece by piece, with the cap of `bytes`. Leaving the loop early discards the rest. */
  async *stream(maxBytes: number): AsyncIterable<Buffer> {
    this.assertUnread();
    this.taken = true;
    try {
      // Data that does not compress grows a little when it is encoded.
      const longest = codingsOf(this.headers).length > 0 ? maxBytes * 1.01 + 1024 : maxBytes;
      if (this.declared > longest) throw tooLarge(`is ${this.declared} bytes, over`, maxBytes);
      let length = 0;
      for (let chunk = await (this.peeked ?? this.next()); chunk?.length; chunk = await this.next()) {
        length += chunk.length;
        if (length > maxBytes) throw tooLarge('is larger than', maxBytes);
        yield chunk;
      }
    } finally {
      this.discard();
    }
  }

  /** Lets go of the body, at any time and any number of times. A short rest is drained, to keep the socket. */
  discard(): void {
    if (this.released) return;
    this.released = true;
    if (this.exchange.failure) return;
    if (this.message.readableEnded) this.close();
    else if (this.declared > DRAIN_BYTES && !this.message.complete) this.exchange.cancel();
    else void this.drain();
  }

  private async drain(): Promise<void> {
    const timer = setTimeout(() => this.exchange.cancel(), DRAIN_MS);
    await readAtLeast(this.raw.next, DRAIN_BYTES + 1).catch(() => {});
    clearTimeout(timer);
    this.close();
  }

  private close(): void {
    if (this.message.readableEnded) this.exchange.finish();
    else this.exchange.cancel();
    this.decoding.stop(undefined);
  }

  private async next(): Promise<Buffer | null> {
    try {
      const chunk = await this.decoding.next();
      if (!this.released) return chunk;
    } catch (error) {
      this.exchange.fail(error);
      if (!this.released) throw error;
    }
    // Draining may have taken bytes from under this read, so its end must not pass for the body's.
    throw new FetchError('network_error', 'The body was discarded before its end.', { connected: true });
  }

  private assertUnread(): void {
    if (this.taken || this.released) throw new Error('The body has already been read or discarded');
  }
}

/** What a reader may rely on, whether the response comes from a site or was kept. */
export type AnyResponse = Omit<FetchResponse, 'isComplete'> & { readonly isComplete?: boolean };

export async function bytesOf(body: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of body) chunks.push(chunk);
  return joined(chunks);
}

export function tooLarge(finding: string, maxBytes: number): FetchError {
  return new FetchError('too_large', `The body ${finding} the limit of ${maxBytes} bytes.`, { connected: true });
}
