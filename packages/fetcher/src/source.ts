import type { IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';

/** A response in either version of HTTP. */
export type Incoming = Readable & Pick<IncomingMessage, 'statusCode' | 'headers' | 'headersDistinct' | 'complete'>;

/** Gives a body's next bytes, or null at its end. */
export type Source = () => Promise<Buffer | null>;

/** Reads a stream on demand. It does the work of the stream's async iterator, at a fraction of its set-up cost. */
export class StreamReader {
  private failure: { reason: unknown } | undefined;
  private waiting: (() => void)[] = [];

  constructor(private readonly stream: Readable) {
    stream.on('readable', () => this.wake());
    stream.on('end', () => this.wake());
  }

  readonly next: Source = async () => {
    for (;;) {
      if (this.failure) throw this.failure.reason;
      const chunk = this.stream.read() as Buffer | null;
      if (chunk || this.stream.readableEnded) return chunk;
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
  };

  /** Makes every read, waiting or to come, reject. */
  fail(reason: unknown): void {
    this.failure ??= { reason };
    this.wake();
  }

  private wake(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}

/** At least `size` bytes, unless the source ends first. */
export async function readAtLeast(source: Source, size: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  while (length < size) {
    const chunk = await source();
    if (!chunk) break;
    chunks.push(chunk);
    length += chunk.length;
  }
  return joined(chunks);
}

export function joined(chunks: Buffer[]): Buffer {
  return chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks);
}
