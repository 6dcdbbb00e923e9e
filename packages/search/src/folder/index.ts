import { accessSync, constants, lstatSync, mkdirSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { requireOutputFolder } from '@gleaner/results/folder';
import {
  invalidCursor,
  type PageBatch,
  type PageQuery,
  type PageRecord,
  type SearchOptions,
  type SearchResult,
  searchSchema,
  validate,
} from '@gleaner/schema';
import { spool } from '@gleaner/storage';
import { withoutAnchor } from '@gleaner/urls/routes';
import { DamagedIndex } from '../file/format.ts';
import { IndexFile } from '../file/index-file.ts';
import { rank } from '../ranking/rank.ts';
import { Turns } from '../turns.ts';
import { pagesIn, type Place, readPlace, stampOf } from './pages.ts';

export { namesFolder } from '@gleaner/results/folder';

/** An output folder, to search and to read. It follows what later crawls write there, and needs no Redis. */
export class FolderReader {
  readonly root: string;
  private readonly turns = new Turns();
  private index: IndexFile | undefined;
  private listing: { stamp: string; places: Map<string, Place> } | undefined;

  constructor(path: string) {
    this.root = requireOutputFolder(path);
  }

  /** The first search builds the index, and keeps it in the folder if that can be written to. */
  async search(words: string, options: SearchOptions = {}): Promise<SearchResult> {
    const { q, limit } = validate(searchSchema, { q: words, limit: options.limit });
    return this.turns.take('index', async () => {
      const stamp = stampOf(this.root);
      if (this.index?.stamp !== stamp) this.use(IndexFile.open(join(this.root, '.gleaner/search/index'), stamp));
      try {
        if (this.index) return { hits: rank([this.index], q, limit) };
      } catch (error) {
        if (!(error instanceof DamagedIndex)) throw error;
      }
      const built = await this.build(stamp);
      this.use(built);
      return { hits: rank([built], q, limit) };
    });
  }

  async pageCount(): Promise<number> {
    return (await this.places()).size;
  }

  /** As a crawl's, but only the pages that have content, and only their URL, title, Markdown and anchors. */
  async pages({ url, cursor = '', limit = 100 }: Pick<PageQuery, 'url' | 'cursor' | 'limit'> = {}): Promise<PageBatch> {
    if (!/^\d{0,12}$/.test(cursor)) throw invalidCursor();
    const places = await this.places();
    const from = Number(cursor);
    const wanted =
      url === undefined ? [...places.values()].slice(from, from + limit) : [places.get(withoutFragment(url))];
    const pages: PageRecord[] = [];
    for (const place of wanted) {
      const page = place && (await readPlace(place));
      if (page) pages.push(page);
    }
    const next = from + wanted.length;
    return { pages, cursor: String(next), hasMore: url === undefined && next < places.size };
  }

  close(): void {
    this.use(undefined);
  }

  private use(index: IndexFile | undefined): void {
    this.index?.close();
    this.index = index;
  }

  private async build(stamp: string): Promise<IndexFile> {
    const { writeIndex } = await import('../file/write-index.ts');
    const { root } = this;
    async function* pages(): AsyncGenerator<PageRecord> {
      for await (const { page } of pagesIn(root)) yield page;
    }
    const folder = indexFolderIn(root);
    const built = await spool(writeIndex(pages(), stamp), folder ?? tmpdir());
    // An index that cannot be kept still answers this reader.
    return IndexFile.adopt(
      built,
      folder ? ({ path }) => rename(path, join(folder, 'index')).catch(() => {}) : undefined,
    );
  }

  private places(): Promise<Map<string, Place>> {
    return this.turns.take('listing', async () => {
      const stamp = stampOf(this.root);
      if (this.listing?.stamp === stamp) return this.listing.places;
      const places = new Map<string, Place>();
      for await (const { page, place } of pagesIn(this.root)) places.set(page.url, place);
      this.listing = { stamp, places };
      return places;
    });
  }
}

const withoutFragment = (url: string): string => withoutAnchor(URL.parse(url)?.href ?? url);

/** Undefined if it cannot be written to, or if a link would lead the index out of the output folder. */
function indexFolderIn(root: string): string | undefined {
  const folder = join(root, '.gleaner', 'search');
  try {
    for (const path of [join(root, '.gleaner'), folder]) {
      const found = lstatSync(path, { throwIfNoEntry: false });
      if (!found) mkdirSync(path, { recursive: true });
      else if (!found.isDirectory()) return undefined;
    }
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    return undefined;
  }
}
