import { bytesOf, FetchError, type FetchResponse, HEAD_BYTES, tooLarge } from '@gleaner/fetcher';
import type { Failure, Opened, Reply } from '@gleaner/responses';
import { Refused } from '@gleaner/retry';

export const errorOf = ({ outcome, message, ...more }: Failure): FetchError => new FetchError(outcome, message, more);

export const notKept = (reason: string): Refused => new Refused({ outcome: 'not_kept', reason, transient: false });

/** A kept response, which reads as the site's did: it fails where that one failed. */
export class Playback implements FetchResponse {
  readonly status: number;
  readonly headers: FetchResponse['headers'];
  private readonly chunks: AsyncIterator<Buffer>;
  private readonly peeked: Buffer[] = [];

  constructor(
    private readonly opened: Opened,
    private readonly reply: Reply,
  ) {
    this.status = reply.status;
    this.headers = reply.headers;
    this.chunks = opened.body[Symbol.asyncIterator]();
  }

  headerLines(name: string): string[] | undefined {
    const value = this.headers[name];
    return this.reply.repeated[name] ?? (value === undefined ? undefined : [value].flat());
  }

  async head(): Promise<Buffer> {
    const { failure } = this.opened.kept;
    if (failure && this.reply.size === 0) throw errorOf(failure);
    const wanted = Math.min(HEAD_BYTES, this.reply.size);
    while (Buffer.concat(this.peeked).length < wanted) this.peeked.push((await this.chunks.next()).value as Buffer);
    return Buffer.concat(this.peeked).subarray(0, wanted);
  }

  async bytes(maxBytes: number): Promise<Buffer> {
    return bytesOf(this.stream(maxBytes));
  }

  async *stream(maxBytes: number): AsyncIterable<Buffer> {
    const { failure, role } = this.opened.kept;
    try {
      if (this.reply.size > maxBytes) throw tooLarge(`is ${this.reply.size} bytes, over`, maxBytes);
      yield* this.peeked.splice(0);
      yield* { [Symbol.asyncIterator]: () => this.chunks };
      if (failure) throw errorOf(failure);
      // The start of a list counts, as it did for the crawl that stopped reading there.
      if (!this.reply.isWhole && role !== 'sitemap' && role !== 'robots')
        throw notKept('The earlier crawl had no use for its body, and kept only the start.');
    } finally {
      this.discard();
    }
  }

  discard(): void {
    this.opened.close();
  }
}
