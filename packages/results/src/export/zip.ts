import { once } from 'node:events';
import ZipStream from 'zip-stream';

/** Setting up a compressor costs eight times what the rest of an entry does, and would gain a shorter text about 1 kB. */
const MIN_DEFLATED = 2048;
/** Each piece costs the reader a write. */
const PIECE_BYTES = 16 * 1024;

export interface ZipEntry {
  name: string;
  text: string;
  date: Date;
}

/**
 * Gathers its output for `gathered`, in place of streaming it. The library writes the whole directory at once, in some
 * twenty chunks for each entry, which a stream would hold one by one.
 */
class GatheredZip extends ZipStream {
  private readonly pieces: Buffer[] = [];
  private readonly chunks: Buffer[] = [];
  private chunkBytes = 0;

  override _transform(chunk: Buffer, _encoding: string, done: () => void): void {
    this.chunks.push(chunk);
    this.chunkBytes += chunk.length;
    if (this.chunkBytes >= PIECE_BYTES) this.closePiece();
    done();
  }

  gathered(): Buffer[] {
    if (this.writableFinished) this.closePiece();
    return this.pieces.splice(0);
  }

  private closePiece(): void {
    this.pieces.push(Buffer.concat(this.chunks.splice(0)));
    this.chunkBytes = 0;
  }
}

/** Takes an entry only once the one before it is on its way. Turns to Zip64 when the count or the size needs it. */
export async function* zipOf(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const zip = new GatheredZip();
  for await (const { name, text, date } of entries) {
    await new Promise((resolve, reject) => {
      const options = { name, date, store: text.length < MIN_DEFLATED };
      zip.entry(Buffer.from(text), options, (error) => (error ? reject(error) : resolve(null)));
    });
    yield* zip.gathered();
  }
  zip.finalize();
  await once(zip, 'finish');
  yield* zip.gathered();
}
