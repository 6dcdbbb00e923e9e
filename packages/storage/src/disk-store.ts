import { createReadStream } from 'node:fs';
import { type FileHandle, mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { codeOf, GleanerError, messageOf } from '@gleaner/schema';
import type { BlobBody, BlobEntry, BlobRange, BlobStore } from './blob-store.ts';
import { checkKey, checkPrefix } from './blob-store.ts';
import { openScratch, PRIVATE_FILE, PRIVATE_FOLDER } from './scratch.ts';

const SCRATCH = '.unfinished';
const ABSENT = new Set(['ENOENT', 'ENOTDIR', 'EISDIR', 'ERR_FS_EISDIR']);

/** Blobs as files under one folder, each at the path of its key. */
export class DiskStore implements BlobStore {
  readonly kind = 'disk';

  private constructor(
    private readonly root: string,
    private readonly scratchPath: () => string,
  ) {}

  static async open(root: string): Promise<DiskStore> {
    try {
      return new DiskStore(root, await openScratch(join(root, SCRATCH)));
    } catch (error) {
      throw new GleanerError('misconfigured', `Cannot use ${root}: ${messageOf(error)}. Check GLEANER_DATA_DIR.`);
    }
  }

  async put(key: string, body: BlobBody): Promise<void> {
    const path = this.pathOf(key);
    const unfinished = this.scratchPath();
    try {
      const file = await open(unfinished, 'wx', PRIVATE_FILE);
      try {
        await writeFile(file, 'path' in body ? createReadStream(body.path) : body);
        await file.datasync();
      } finally {
        await file.close();
      }
      await this.publish(unfinished, path);
    } catch (error) {
      await rm(unfinished, { force: true }).catch(() => {});
      throw this.failure(error);
    }
  }

  async get(key: string, range?: BlobRange): Promise<Buffer | null> {
    const path = this.pathOf(key);
    return this.ifPresent(range ? readRange(path, range) : readFile(path));
  }

  async stream(key: string): Promise<Readable | null> {
    const path = this.pathOf(key);
    if (!(await this.ifPresent(stat(path)))?.isFile()) return null;
    return (await this.ifPresent(open(path)))?.createReadStream() ?? null;
  }

  async *list(prefix: string, after = ''): AsyncGenerator<BlobEntry> {
    const afterBytes = Buffer.from(after);
    for (const key of await this.children(checkPrefix(prefix))) {
      const follows = Buffer.from(key).compare(afterBytes) > 0;
      if (key.endsWith('/')) {
        if (follows || after.startsWith(key)) yield* this.list(key, after);
      } else if (follows) {
        const stats = await this.ifPresent(stat(join(this.root, key)));
        if (stats) yield { key, size: stats.size, modifiedAt: stats.mtime };
      }
    }
  }

  async delete(key: string): Promise<void> {
    await this.ifPresent(rm(this.pathOf(key)));
  }

  async deleteAll(prefix: string): Promise<void> {
    const doomed = checkPrefix(prefix).endsWith('/') ? [prefix] : await this.children(prefix);
    for (const key of doomed) await this.ifPresent(rm(join(this.root, key), { recursive: true, maxRetries: 3 }));
  }

  /** The operating system does that. */
  cacheWrites(): () => void {
    return () => {};
  }

  locate(key: string): string {
    return pathToFileURL(this.pathOf(key)).href;
  }

  private pathOf(key: string): string {
    return join(this.root, checkKey(key));
  }

  /** Folders are made only once a rename misses them, so the usual put spends no call on them. */
  private async publish(unfinished: string, path: string): Promise<void> {
    let folder = dirname(path);
    try {
      await rename(unfinished, path);
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error;
      await mkdir(folder, { recursive: true, mode: PRIVATE_FOLDER });
      await rename(unfinished, path);
      for (; folder.length > this.root.length; folder = dirname(folder)) await syncFolder(folder);
    }
    await syncFolder(folder);
  }

  /** What lies directly in the prefix's folder and begins with the prefix. Folders end in `/`, and so sort as keys do. */
  private async children(prefix: string): Promise<string[]> {
    const folder = prefix.slice(0, prefix.lastIndexOf('/') + 1);
    const entries = (await this.ifPresent(readdir(join(this.root, folder), { withFileTypes: true }))) ?? [];
    return entries
      .filter((entry) => !entry.name.startsWith('.') && (folder + entry.name).startsWith(prefix))
      .map((entry) => Buffer.from(folder + entry.name + (entry.isDirectory() ? '/' : '')))
      .sort((a, b) => a.compare(b))
      .map(String);
  }

  private async ifPresent<T>(operation: Promise<T>): Promise<T | null> {
    try {
      return await operation;
    } catch (error) {
      if (!ABSENT.has(codeOf(error))) throw this.failure(error);
    }
    // On a volume that has been unmounted every blob is missing, which is an outage and not an answer.
    await stat(join(this.root, SCRATCH)).catch(() => Promise.reject(this.failure('its folder is gone')));
    return null;
  }

  private failure(error: unknown): GleanerError {
    return new GleanerError('unavailable', `The store in ${this.root} failed: ${messageOf(error)}`);
  }
}

async function withFile<T>(path: string, use: (file: FileHandle) => Promise<T>): Promise<T> {
  const file = await open(path);
  try {
    return await use(file);
  } finally {
    await file.close();
  }
}

/** A rename survives a power cut only once its folder is synced. */
function syncFolder(path: string): Promise<void> {
  return withFile(path, (folder) => folder.sync());
}

function readRange(path: string, { offset, length }: BlobRange): Promise<Buffer> {
  return withFile(path, async (file) => {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, offset);
    return buffer.subarray(0, bytesRead);
  });
}
