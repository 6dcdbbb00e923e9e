import { client } from '../server/client.ts';
import { SiteTree } from './site-tree.ts';

/** A browser lays out nothing taller than about 17 million pixels, and the tree is in memory. */
export const MAX_PAGES = 500_000;
/** How long one call reads, so that a large crawl is shown as it comes. */
const SLICE_MS = 400;

export interface Reading {
  /** Changes whenever the tree has. */
  version: string;
  hasMore: boolean;
}

/** Fills a tree with a crawl's brief records. Each is read once, however often the tree is shown. */
export class SiteReader {
  readonly tree = new SiteTree();
  private cursor = '';

  constructor(private readonly id: string) {}

  async read(signal: AbortSignal): Promise<Reading> {
    const until = this.cursor === '' ? 0 : performance.now() + SLICE_MS;
    let hasMore = this.tree.size < MAX_PAGES;
    while (hasMore) {
      const batch = await client.pages(this.id, { cursor: this.cursor || undefined, limit: 1000, brief: true });
      // Another call may have begun, from the same cursor.
      if (signal.aborted) break;
      for (const page of batch.pages) this.tree.add(page);
      this.cursor = batch.cursor;
      hasMore = batch.hasMore && this.tree.size < MAX_PAGES;
      if (performance.now() > until) break;
    }
    return { version: this.cursor, hasMore };
  }
}
