import { pipeline, Readable, type Transform } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { DecodeStream } from 'encoding-sniffer';

/** The limit of the sitemaps.org protocol, after decompression. */
export const MAX_SITEMAP_BYTES = 50 * 1024 * 1024;
const SLICE_BYTES = 64 * 1024;

type Bytes = AsyncIterable<Uint8Array>;

function through<Chunk>(source: Bytes, transform: Transform): AsyncIterable<Chunk> {
  // An error reaches whoever iterates over the transform.
  return pipeline(Readable.from(source, { objectMode: false }), transform, () => {});
}

/** A sitemap's text. It may end early, at the size limit, at damage in its gzip stream, or when its body fails. */
export class SitemapText implements AsyncIterable<string> {
  /** Whether the text ended before the file did, perhaps in the middle of a URL. */
  cut = false;
  /** The body's own error. It is kept for later, as throwing it would lose the text that is still on its way. */
  failure: { reason: unknown } | undefined;

  constructor(private readonly body: Bytes) {}

  [Symbol.asyncIterator](): AsyncIterator<string> {
    const bytes = this.capped(this.unzipped(this.capped(this.received())));
    return through<string>(bytes, new DecodeStream({ defaultEncoding: 'utf-8' }))[Symbol.asyncIterator]();
  }

  private async *received(): Bytes {
    const chunks = this.body[Symbol.asyncIterator]();
    const next = (): Promise<IteratorResult<Uint8Array>> =>
      chunks.next().catch((reason: unknown) => {
        this.cut = true;
        this.failure = { reason };
        return { done: true, value: undefined };
      });
    try {
      for (let chunk = await next(); !chunk.done; chunk = await next()) yield chunk.value;
    } finally {
      await chunks.return?.();
    }
  }

  private async *capped(source: Bytes): Bytes {
    let room = MAX_SITEMAP_BYTES;
    for await (const chunk of source) {
      const kept = chunk.subarray(0, room);
      for (let start = 0; start < kept.length; start += SLICE_BYTES) yield kept.subarray(start, start + SLICE_BYTES);
      room -= chunk.length;
      if (room <= 0) {
        this.cut = true;
        return;
      }
    }
  }

  private async *unzipped(source: Bytes): Bytes {
    const chunks = source[Symbol.asyncIterator]();
    const first = await chunks.next();
    if (first.done) return;
    const whole = (async function* () {
      yield first.value;
      yield* { [Symbol.asyncIterator]: () => chunks };
    })();
    try {
      // gzip's first byte is a control character that no text begins with.
      yield* first.value[0] === 0x1f ? through<Uint8Array>(whole, createGunzip()) : whole;
    } catch {
      this.cut = true;
    } finally {
      void chunks.return?.().catch(() => {});
    }
  }
}
