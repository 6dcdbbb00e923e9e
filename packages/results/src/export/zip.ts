import { once } from 'node:events';
import ZipStream from 'zip-stream';

/** Setting up a compressor costs eight times what the rest of an entry does, and would gain a shorter text about 1 kB. */
const MIN_DEFLATED = 2048;
/** The library gives each entry in several small pieces, and each piece would cost the reader a write. */
const PIECE_BYTES = 16 * 1024;

export interface ZipEntry {
  name: string;
  text: string;
  date: Date;
}

/** Takes an entry only once the one before it is on its way. Turns to Zip64 when the count or the size needs it. */
export async function* zipOf(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const zip = new ZipStream();
  const closed = new AbortController();
  const add = ({ name, text, date }: ZipEntry): Promise<void> =>
    new Promise((resolve, reject) => {
      const leave = (): void => reject(closed.signal.reason);
      closed.signal.throwIfAborted();
      closed.signal.addEventListener('abort', leave);
      zip.entry(Buffer.from(text), { name, date, store: text.length < MIN_DEFLATED }, (error) => {
        closed.signal.removeEventListener('abort', leave);
        if (error) reject(error);
        else resolve();
      });
    });
  const fill = async (): Promise<void> => {
    for await (const entry of entries) {
      await add(entry);
      // The library writes an entry that it does not compress without waiting for the reader.
      if (zip.writableNeedDrain) await once(zip, 'drain', { signal: closed.signal });
    }
    zip.finalize();
  };
  fill().catch((error: Error) => closed.signal.aborted || zip.destroy(error));
  try {
    const pieces: Buffer[] = [];
    let bytes = 0;
    for await (const piece of zip as AsyncIterable<Buffer>) {
      pieces.push(piece);
      bytes += piece.length;
      if (bytes < PIECE_BYTES) continue;
      yield Buffer.concat(pieces.splice(0));
      bytes = 0;
    }
    yield Buffer.concat(pieces);
  } finally {
    closed.abort();
  }
}
