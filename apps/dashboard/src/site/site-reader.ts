import type { PageQuery } from '@gleaner/schema';
import { client } from '../server/client.ts';
import { SiteTree, type TreeNode } from './site-tree.ts';

/** A browser lays out nothing taller than about 17 million pixels, and the tree is in memory. */
export const MAX_PAGES = 500_000;
/** How long one call reads, so that a large crawl is shown as it comes. */
const SLICE_MS = 400;

export interface Reading {
  /** Changes whenever the tree has. */
  version: string;
  hasMore: boolean;
}

/** How the user left the tree. */
export interface TreePlace {
  top: number;
  chosen: ReadonlyMap<TreeNode, boolean>;
  active: TreeNode | undefined;
}

/** Fills a tree with a crawl's brief records. Each is read once, however often the tree is shown. */
export class SiteReader {
  private static last: SiteReader | undefined;
  readonly tree = new SiteTree();
  private readonly all = { cursor: '' };
  private titled = { q: '', cursor: '' };
  private shown: { filter: string; place: TreePlace } | undefined;

  private constructor(private readonly id: string) {}

  /** The last crawl's tree is kept, for Back. */
  static of(id: string): SiteReader {
    if (SiteReader.last?.id !== id) SiteReader.last = new SiteReader(id);
    return SiteReader.last;
  }

  read(signal: AbortSignal): Promise<Reading> {
    return this.readOn(this.all, signal);
  }

  /** Brief records have no titles, so the server looks for the words, and the pages that it finds get theirs. */
  findTitles(q: string, signal: AbortSignal): Promise<Reading> {
    if (this.titled.q !== q) this.titled = { q, cursor: '' };
    return this.readOn(this.titled, signal);
  }

  /** Another filter starts afresh. */
  placeUnder(filter: string): TreePlace {
    if (this.shown?.filter !== filter) this.shown = { filter, place: { top: 0, chosen: new Map(), active: undefined } };
    return this.shown.place;
  }

  private async readOn(query: Pick<PageQuery, 'q'> & { cursor: string }, signal: AbortSignal): Promise<Reading> {
    const until = query.cursor === '' ? 0 : performance.now() + SLICE_MS;
    const hasRoom = (): boolean => query.q !== undefined || this.tree.size < MAX_PAGES;
    let hasMore = hasRoom();
    while (hasMore) {
      const batch = await client.pages(this.id, {
        q: query.q,
        cursor: query.cursor || undefined,
        limit: 1000,
        brief: true,
      });
      // Another call may have begun, from the same cursor.
      if (signal.aborted) break;
      for (const page of batch.pages) if (this.tree.size < MAX_PAGES || this.tree.find(page.url)) this.tree.add(page);
      query.cursor = batch.cursor;
      hasMore = batch.hasMore && hasRoom();
      if (performance.now() > until) break;
    }
    return { version: query.cursor, hasMore };
  }
}
