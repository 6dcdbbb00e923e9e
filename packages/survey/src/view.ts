import type { Crawl, PageRecord } from '@gleaner/schema';

export type SeenPage = Pick<PageRecord, 'url' | 'outcome' | 'reason' | 'depth' | 'parent' | 'duplicateOf'> &
  Partial<Pick<PageRecord, 'markdown'>>;

/** A page with its links. */
export interface Linker {
  url: string;
  depth: number;
  links: string[];
  /** The links that it showed to act. */
  actions: string[];
  /** Why none of its links is followed, if that is so. */
  stops: 'offsite' | 'nofollow' | undefined;
}

/**
 * A crawl as it is stored. Causes are worked out again from its pages' links, so a crawl keeps nothing for each URL
 * that it leaves out.
 */
export interface CrawlView {
  crawl: Crawl;
  /** What its start URLs added to its scope. */
  anchors: string[];
  pages(): AsyncIterable<SeenPage[]>;
  find(url: string): Promise<SeenPage | undefined>;
  /** With `step`, only every so many pages. */
  linkers(step?: number): AsyncIterable<Linker[]>;
}
