import { joined, type Source } from '../source.ts';

/** A body that breaks its coding's format. zlib's own errors have the same shape. */
export class FormatError extends Error {
  constructor(
    message: string,
    readonly code = 'Z_DATA_ERROR',
  ) {
    super(message);
  }
}

export const cutShort = (): FormatError => new FormatError('unexpected end of file', 'Z_BUF_ERROR');

/** Encoded bytes, which a decoder can look ahead in and give back. */
export class Input {
  private ahead: Buffer | null = null;

  constructor(private readonly source: Source) {}

  readonly next: Source = () => {
    const { ahead } = this;
    this.ahead = null;
    return ahead ? Promise.resolve(ahead) : this.source();
  };

  /** Gives back the end of what was last read. */
  unread(bytes: Buffer): void {
    if (bytes.length > 0) this.ahead = bytes;
  }

  /** At least the next `size` bytes, unless the input ends first. They stay unread. */
  async peek(size: number): Promise<Buffer> {
    const chunks = this.ahead ? [this.ahead] : [];
    for (let length = this.ahead?.length ?? 0; length < size;) {
      const chunk = await this.source();
      if (!chunk) break;
      chunks.push(chunk);
      length += chunk.length;
    }
    const bytes = joined(chunks);
    this.unread(bytes);
    return bytes;
  }

  /** Exactly the next `size` bytes. */
  async take(size: number): Promise<Buffer> {
    const bytes = await this.peek(size);
    if (bytes.length < size) throw cutShort();
    this.ahead = null;
    this.unread(bytes.subarray(size));
    return bytes.subarray(0, size);
  }
}
