import { createHash } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { GleanerError, messageOf } from '@gleaner/schema';
import { openScratch, PRIVATE_FILE } from './scratch.ts';

export interface Spooled {
  path: string;
  size: number;
  sha256: string;
  /** Deletes the file. It may be called more than once. */
  remove(): Promise<void>;
}

/** Writes a body to a temporary file. If the body throws, its error is passed on as it is, and no file stays. */
export async function spool(body: AsyncIterable<Uint8Array>, directory: string): Promise<Spooled> {
  const failed = (error: unknown): never => {
    throw new GleanerError('unavailable', `Cannot write a temporary file in ${directory}: ${messageOf(error)}`);
  };
  // Started before the first wait: a stream that fails while nobody reads it would throw uncaught.
  const chunks = body[Symbol.asyncIterator]();
  const first = chunks.next();
  first.catch(() => {});

  let path: string | undefined;
  const remove = async (): Promise<void> => (path ? rm(path, { force: true }) : undefined);
  try {
    path = (await openScratch(directory).catch(failed))();
    const file = await open(path, 'ax', PRIVATE_FILE).catch(failed);
    const hash = createHash('sha256');
    let size = 0;
    try {
      for (let next = await first; !next.done; next = await chunks.next()) {
        hash.update(next.value);
        size += next.value.length;
        await file.appendFile(next.value).catch(failed);
      }
    } finally {
      await file.close().catch(failed);
    }
    return { path, size, sha256: hash.digest('hex'), remove };
  } catch (error) {
    chunks.return?.().catch(() => {});
    await remove().catch(() => {});
    throw error;
  }
}
