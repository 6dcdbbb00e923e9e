import type { Batch, Paging, StoredFile } from '@gleaner/schema';
import { segment } from './paths.ts';
import type { Transport } from './transport.ts';

/** `url` is the path that downloads it, and `savedAt` when a crawl last found these bytes. */
export type ListedFile = StoredFile & { url: string; savedAt: string };

/** The path of a folder, or of a file in it. */
export function documentPath(folder: string, name?: string): string {
  // A folder may be called `..`. The server trims names, so a space keeps such a name from being read as a step up.
  const path = `/api/v1/documents/${segment('folder', folder.replace(/^\.\.?$/, '$& '))}`;
  return name === undefined ? path : `${path}/${segment('name', name)}`;
}

/** Downloaded originals, by folder and name. */
export class Documents {
  constructor(private readonly transport: Transport) {}

  async folders(paging: Paging = {}): Promise<Batch & { folders: string[] }> {
    return this.transport.json('GET', '/api/v1/documents', { query: paging });
  }

  /** A folder that does not exist is empty. */
  async list(folder: string, paging: Paging = {}): Promise<Batch & { files: ListedFile[] }> {
    return this.transport.json('GET', documentPath(folder), { query: paging });
  }

  /** `newest` takes the last file that came under that name. */
  async *download(folder: string, name: string, { newest }: { newest?: boolean } = {}): AsyncGenerator<Uint8Array> {
    yield* this.transport.bytes(documentPath(folder, name), { query: { newest } });
  }

  /** Deletes one file, or without a name the whole folder. */
  async delete(folder: string, name?: string): Promise<void> {
    return this.transport.json('DELETE', documentPath(folder, name));
  }
}
