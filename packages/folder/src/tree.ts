import { linkSync, lstatSync, mkdirSync, readdirSync, renameSync, rmdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folded, nthName } from '@gleaner/results/files';
import { codeOf } from '@gleaner/schema';

/** Makes a folder unless it is there. False if something else has the name, a link to a folder included. */
export function ensureFolder(path: string): boolean {
  try {
    mkdirSync(path);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  return lstatSync(path).isDirectory();
}

/**
 * The files under an output folder, by relative path. It follows no link, and a file appears whole or not at all.
 * Its calls are synchronous, which for small files costs a fraction of a trip through the thread pool.
 */
export class Tree {
  /** By the folder that was asked for, the one that stands for it. */
  private readonly folders = new Map<string, string>();
  private readonly files = new Set<string>();
  /** Folded, and of any kind. */
  private readonly taken = new Set<string>();

  /** `scratch` is a free path on the same file system. */
  constructor(
    readonly root: string,
    private readonly scratch: string,
  ) {
    this.read('');
  }

  /** The folder's relative path with a final slash, or nothing for the top. Null if it is missing and not to be made. */
  enter(names: string[], make: boolean): string | null {
    let path = '';
    for (const name of names) {
      const next = this.folders.get(path + name) ?? this.find(path, name, make);
      if (next === null) return null;
      path = next;
    }
    return path;
  }

  hasFile = (path: string): boolean => this.files.has(path);
  isTaken = (path: string): boolean => this.taken.has(folded(path));

  /** False if something has come to be there meanwhile. */
  create(path: string, text: string): boolean {
    this.taken.add(folded(path));
    writeFileSync(this.scratch, text, { flag: 'wx' });
    try {
      linkSync(this.scratch, join(this.root, path));
      unlinkSync(this.scratch);
    } catch {
      if (lstatSync(join(this.root, path), { throwIfNoEntry: false })) {
        unlinkSync(this.scratch);
        return false;
      }
      // Some file systems have no hard links.
      renameSync(this.scratch, join(this.root, path));
    }
    this.files.add(path);
    return true;
  }

  replace(path: string, text: string): void {
    writeFileSync(this.scratch, text, { flag: 'wx' });
    renameSync(this.scratch, join(this.root, path));
  }

  delete(path: string): void {
    unlinkSync(join(this.root, path));
    this.files.delete(path);
    this.taken.delete(folded(path));
  }

  /** Removes the folders above a deleted file that it left empty. Call it after the last write. */
  prune(path: string): void {
    try {
      for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) rmdirSync(join(this.root, folder));
    } catch {
      // It holds something.
    }
  }

  private find(parent: string, name: string, make: boolean): string | null {
    for (let nth = 0; ; nth++) {
      const path = parent + nthName(name, name, nth);
      const found = lstatSync(join(this.root, path), { throwIfNoEntry: false });
      if (!found && !make) return null;
      if (found ? found.isDirectory() : ensureFolder(join(this.root, path))) {
        if (found) this.read(`${path}/`);
        this.folders.set(parent + name, `${path}/`);
        return `${path}/`;
      }
    }
  }

  private read(folder: string): void {
    for (const entry of readdirSync(join(this.root, folder), { withFileTypes: true })) {
      if (entry.isFile()) this.files.add(folder + entry.name);
      this.taken.add(folded(folder + entry.name));
    }
  }
}
