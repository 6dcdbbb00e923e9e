import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { bytesOf, FetchError, type FetchResponse } from '@gleaner/fetcher';
import type { Failure } from '@gleaner/responses';
import { spool } from '@gleaner/storage';
import type { Spooled } from '../body.ts';

const MAX_HELD_BYTES = 4 * 1024 * 1024;
/** A body that the crawl has no use for is kept as far as the fetcher would drain it anyway. */
const DRAIN = { bytes: 64 * 1024, ms: 200 };

export const failureOf = ({ outcome, message, transient, connected }: FetchError): Failure => ({
  outcome,
  message,
  transient,
  connected,
});

/** A response that keeps a copy of what is read from it: in memory, or in a file once it is long. */
export class Recording implements FetchResponse {
  readonly status: number;
  readonly headers: FetchResponse['headers'];
  size = 0;
  isWhole = false;
  failure: Failure | undefined;
  private readonly held: Buffer[] = [];
  private overflow: { stream: PassThrough; file: Promise<Spooled> } | undefined;
  private peeked: Buffer | undefined;
  private isTaken = false;
  private draining: Promise<void> | undefined;

  constructor(
    private readonly response: FetchResponse,
    private readonly scratch: string,
  ) {
    this.status = response.status;
    this.headers = response.headers;
  }

  headerLines(name: string): string[] | undefined {
    return this.response.headerLines(name);
  }

  async head(): Promise<Buffer> {
    return (this.peeked = await this.response.head().catch((error: unknown) => this.fail(error)));
  }

  async bytes(maxBytes: number): Promise<Buffer> {
    return bytesOf(this.stream(maxBytes));
  }

  async *stream(maxBytes: number): AsyncIterable<Buffer> {
    this.isTaken = true;
    try {
      for await (const chunk of this.response.stream(maxBytes)) {
        await this.copy(chunk);
        yield chunk;
      }
      this.isWhole = true;
    } catch (error) {
      this.fail(error);
    }
  }

  discard(): void {
    if (this.isTaken || this.failure) this.response.discard();
    else this.draining ??= this.drain();
  }

  /** Ends the copy. The caller removes a file. */
  async finish(): Promise<Buffer[] | Spooled> {
    if (!this.draining) this.discard();
    await this.draining;
    // A body whose declared length is over the limit was refused after its first bytes had told its type.
    if (this.size === 0 && this.peeked) await this.copy(this.peeked);
    this.overflow?.stream.end();
    return this.overflow?.file ?? this.held;
  }

  private async drain(): Promise<void> {
    const timer = setTimeout(() => this.response.discard(), DRAIN.ms);
    try {
      for await (const chunk of this.response.stream(DRAIN.bytes)) await this.copy(chunk);
      this.isWhole = true;
    } catch {
      // The crawl did not wait for it, so this is no failure of the page's.
    } finally {
      clearTimeout(timer);
    }
  }

  private async copy(chunk: Buffer): Promise<void> {
    this.size += chunk.length;
    this.held.push(chunk);
    if (this.size <= MAX_HELD_BYTES) return;
    if (!this.overflow) {
      const stream = new PassThrough();
      this.overflow = { stream, file: spool(stream, this.scratch) };
      // `finish` throws it.
      this.overflow.file.catch(() => {});
    }
    const { stream, file } = this.overflow;
    if (!stream.write(Buffer.concat(this.held.splice(0)))) await Promise.race([once(stream, 'drain'), file]);
  }

  private fail(error: unknown): never {
    if (error instanceof FetchError) this.failure = failureOf(error);
    throw error;
  }
}
