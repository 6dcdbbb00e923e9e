import { once } from 'node:events';
import ZipStream from 'zip-stream';

/** Setting up a compressor costs more than a shorter text could gain. */
const MIN_DEFLATED = 512;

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
    yield* zip as AsyncIterable<Uint8Array>;
  } finally {
    closed.abort();
  }
}
