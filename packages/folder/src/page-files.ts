import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import {
  bodyOf,
  comesFirst,
  folded,
  inspect,
  nthName,
  type PageFile,
  pageText,
  placeOf,
  withoutSeal,
} from '@gleaner/results/files';
import { markdownFiles } from '@gleaner/results/folder';
import { codeOf, type PageRecord } from '@gleaner/schema';
import type { Layout } from './names.ts';
import type { Tree } from './tree.ts';

/** Another `maxChars` gives another file for the same content. A cut file without a seal is written again to get one. */
function hasSameBody(text: string, page: PageRecord): boolean {
  return text.endsWith(`---\n\n${bodyOf(page)}`) && !(page.truncated && text === withoutSeal(text));
}

/**
 * One Markdown file a page. No list says which files are the crawl's: each says so itself, in its front matter, with
 * a hash that shows whether it has been edited. So a crash or a forged list can never cost someone else's file.
 */
export class PageFiles {
  readonly counts = { written: 0, untouched: 0, deleted: 0, edited: 0 };
  /** The plain names that this run has given out, by their folded paths. */
  private readonly given = new Map<string, { url: string; path: string }>();
  private readonly deleted: string[] = [];

  constructor(
    private readonly tree: Tree,
    private readonly layout: Layout,
  ) {}

  write(page: PageRecord): void {
    const { folders, stem } = placeOf(page.url, this.layout.home);
    const base = this.tree.enter(folders, true) + stem;
    const text = pageText(page, this.layout.key);

    const own = this.ownFiles(base, page.url);
    // In format 1 a file that was cut could not show that it is unedited, except by being the same.
    const old = own.find((file) => file.text === withoutSeal(text) || !file.isEdited());
    const hasSameContent = (file: PageFile): boolean => file.contentHash === page.contentHash;
    const isCurrent = old
      ? old.text === text || (page.change === 'unchanged' && hasSameContent(old) && hasSameBody(old.text, page))
      : own.some(hasSameContent);
    if (isCurrent) {
      this.counts.untouched++;
      return;
    }
    if (old) this.tree.replace(old.path, text);
    else this.add(base, page.url, text);
    if (!old && own.length > 0) this.counts.edited++;
    this.counts.written++;
  }

  remove(url: string): void {
    const { folders, stem } = placeOf(url, this.layout.home);
    const folder = this.tree.enter(folders, false);
    for (const file of folder === null ? [] : this.ownFiles(folder + stem, url)) this.delete(file);
  }

  /** Deletes the crawl's own files whose pages are not `covered`. */
  prune(covered: Set<string>): void {
    for (const path of [...markdownFiles(this.tree.root)].map((whole) => relative(this.tree.root, whole))) {
      const file = inspect(this.read(path));
      if (file.key === this.layout.key && file.url !== undefined && !covered.has(file.url))
        this.delete({ path, ...file });
    }
  }

  finish(): void {
    for (const path of this.deleted) this.tree.prune(path);
  }

  private delete(file: { path: string } & PageFile): void {
    if (file.isEdited()) {
      this.counts.edited++;
      return;
    }
    this.tree.delete(file.path);
    this.deleted.push(file.path);
    this.counts.deleted++;
  }

  /** Of the new pages that want one name, the shortest URL gets it, in whatever order they come. */
  private add(base: string, url: string, text: string): void {
    const path = `${base}.md`;
    const holder = this.given.get(folded(path));
    if (holder && comesFirst(url, holder.url)) {
      this.addAside(holder.path.slice(0, -'.md'.length), holder.url, this.read(holder.path));
      this.tree.delete(holder.path);
    }
    if (!this.tree.isTaken(path) && this.tree.create(path, text)) this.given.set(folded(path), { url, path });
    else this.addAside(base, url, text);
  }

  private addAside(base: string, url: string, text: string): void {
    for (let nth = 1; ; nth++) {
      const path = `${nthName(base, url, nth)}.md`;
      if (!this.tree.isTaken(path) && this.tree.create(path, text)) return;
    }
  }

  private ownFiles(base: string, url: string): ({ path: string; text: string } & PageFile)[] {
    const found = [];
    for (let nth = 0; ; nth++) {
      const path = `${nthName(base, url, nth)}.md`;
      if (nth > 0 && !this.tree.isTaken(path)) return found;
      const mayBeOwn = this.tree.hasFile(path) && (this.given.get(folded(path))?.url ?? url) === url;
      const text = mayBeOwn ? this.read(path) : '';
      const file = inspect(text);
      if (file.url === url && file.key === this.layout.key) found.push({ path, text, ...file });
    }
  }

  /** A file that has gone, or may not be read, is not the crawl's. */
  private read(path: string): string {
    try {
      return readFileSync(join(this.tree.root, path), 'utf8');
    } catch (error) {
      if (['ENOENT', 'EACCES', 'ERR_STRING_TOO_LONG', 'ERR_FS_FILE_TOO_LARGE'].includes(codeOf(error))) return '';
      throw error;
    }
  }
}
