import type { Readable } from 'node:stream';
import {
  type Batch,
  DOCUMENT_MEDIA_TYPES,
  folderSchema,
  GleanerError,
  invalidCursor,
  type Paging,
  type StoredFile,
  validate,
} from '@gleaner/schema';
import type { BlobEntry, BlobStore } from './blob-store.ts';
import * as keys from './document-keys.ts';
import { nameFile, type StoredType } from './file-name.ts';
import type { Spooled } from './spool.ts';

export interface Download {
  folder: string;
  url: string;
  contentDisposition: string | null | undefined;
  type: StoredType;
  file: Spooled;
}

/** `savedAt` is when a crawl last found these bytes. */
export type DatedFile = StoredFile & { savedAt: string };

export type FolderBatch = Batch & { folders: string[] };
export type FileBatch = Batch & { files: DatedFile[] };

export interface OpenedFile {
  file: StoredFile;
  contentType: string;
  body: Readable;
}

/** A file, and its key. */
type Original = [key: string, file: DatedFile];

/** After so many keys of one folder, a new listing is cheaper than reading on. */
const SKIP_AFTER_KEYS = 200;

const MEDIA_TYPES: Record<StoredType, string> = { ...DOCUMENT_MEDIA_TYPES, png: 'image/png' };

const prefixOf = (folder: string): string => keys.folderPrefix(validate(folderSchema, folder));

/** Downloaded originals, by folder and name. */
export class DocumentStore {
  constructor(private readonly store: BlobStore) {}

  /**
   * The key holds the content's hash, so nothing is ever overwritten. A file gets its plain name only if, once written,
   * it finds no other of that name. Of two that are saved at once at least one sees the other, so no lock is needed.
   */
  async save({ folder, url, contentDisposition, type, file }: Download): Promise<StoredFile> {
    const prefix = prefixOf(folder);
    const plainName = nameFile(url, contentDisposition, type);
    const key = keys.originalKey(prefix, plainName, file.sha256);
    if (keys.folderOf(prefix) === null) await this.store.put(prefix + keys.MARK, Buffer.from(folder.trim()));
    await this.store.put(key, file);

    let plain = await this.isOnlyOne(key, `${prefix}${plainName}/`);
    if (plain) await this.store.put(key + keys.MARK, new Uint8Array());
    else plain = (await this.store.get(key + keys.MARK)) !== null;
    return this.describe(folder, { key, size: file.size }, plain);
  }

  /** The folders that hold a file. */
  async folders(paging: Paging = {}): Promise<FolderBatch> {
    const { items, ...batch } = await readBatch(paging, (after) => this.allFolders(after));
    return { folders: items, ...batch };
  }

  /** A folder that does not exist is empty. */
  async list(folder: string, paging: Paging = {}): Promise<FileBatch> {
    const { items, ...batch } = await readBatch(paging, (after) => this.originals(folder, prefixOf(folder), after));
    return { files: items, ...batch };
  }

  /** Throws `not_found` if the folder has no file of this name. `newest` takes the last that came under that name. */
  async open(folder: string, name: string, { newest = false } = {}): Promise<OpenedFile> {
    const [key, { savedAt: _savedAt, ...file }] = await this.find(folder, name, newest);
    const body = await this.store.stream(key);
    if (!body) throw notFound(folder, name);
    return { file, contentType: MEDIA_TYPES[key.slice(key.lastIndexOf('.') + 1) as StoredType], body };
  }

  /** Deletes one file, or without a name the whole folder. Throws `not_found` if there is no such file. */
  async delete(folder: string, name?: string): Promise<void> {
    if (name === undefined) return this.store.deleteAll(prefixOf(folder));
    const [key] = await this.find(folder, name);
    await this.store.delete(key + keys.MARK);
    await this.store.delete(key);
  }

  private async isOnlyOne(key: string, namePrefix: string): Promise<boolean> {
    for await (const entry of this.store.list(namePrefix)) if (!entry.key.startsWith(key)) return false;
    return true;
  }

  /** A file answers to its hashed name even if it has the plain one. */
  private async find(folder: string, name: string, newest = false): Promise<Original> {
    const plainName = keys.plainNameOf(name);
    let last: Original | undefined;
    if (/^[^./\\\p{C}][^/\\\p{C}]*$/u.test(plainName) && Buffer.byteLength(plainName) < 200) {
      for await (const [key, file] of this.originals(folder, `${prefixOf(folder)}${plainName}/`)) {
        if (!newest && (name === file.name || name === keys.hashedName(plainName, file.sha256))) return [key, file];
        if (newest && (!last || file.savedAt > last[1].savedAt)) last = [key, { ...file, name: plainName }];
      }
    }
    if (last) return last;
    throw notFound(folder, name);
  }

  private async *originals(folder: string, prefix: string, after?: string): AsyncGenerator<Original> {
    const original = (entry: BlobEntry, plain: boolean): Original => [
      entry.key,
      { ...this.describe(folder, entry, plain), savedAt: entry.modifiedAt.toISOString() },
    ];
    // A mark sorts directly after its original.
    let held: BlobEntry | undefined;
    for await (const entry of this.store.list(prefix, after)) {
      if (held) yield original(held, entry.key === held.key + keys.MARK);
      held = keys.parseOriginalKey(entry.key) ? entry : undefined;
    }
    if (held) yield original(held, false);
  }

  private async *allFolders(after: string): AsyncGenerator<[after: string, folder: string]> {
    let current = '';
    let repeats = 0;
    for await (const { key } of this.store.list(keys.ROOT, after)) {
      const prefix = keys.parseOriginalKey(key)?.prefix;
      if (prefix && prefix !== current) {
        [current, repeats] = [prefix, 0];
        yield [keys.beyond(prefix), keys.folderOf(prefix) ?? String(await this.store.get(prefix + keys.MARK))];
      } else if (prefix && ++repeats > SKIP_AFTER_KEYS) {
        return yield* this.allFolders(keys.beyond(prefix));
      }
    }
  }

  private describe(folder: string, { key, size }: Pick<BlobEntry, 'key' | 'size'>, plain: boolean): StoredFile {
    const { plainName, sha256 } = keys.parseOriginalKey(key)!;
    const name = plain ? plainName : keys.hashedName(plainName, sha256);
    return { folder: folder.trim(), name, size, sha256, location: this.store.locate(key) };
  }
}

function notFound(folder: string, name: string): GleanerError {
  return new GleanerError('not_found', `There is no file ${JSON.stringify(name)} in ${JSON.stringify(folder)}`);
}

/** One batch of a listing. The cursor is the key that the listing goes on after. */
async function readBatch<T>(
  { cursor = '', limit = 100 }: Paging,
  listAfter: (after: string) => AsyncIterable<[after: string, item: T]>,
): Promise<Batch & { items: T[] }> {
  const start = Buffer.from(cursor, 'base64url').toString();
  if (cursor && !start.startsWith(keys.ROOT)) {
    throw invalidCursor();
  }
  const items: T[] = [];
  for await (const [after, item] of listAfter(start)) {
    if (items.length >= limit) return { items, cursor, hasMore: true };
    items.push(item);
    cursor = Buffer.from(after).toString('base64url');
  }
  return { items, cursor, hasMore: false };
}
