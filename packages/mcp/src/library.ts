import type { CrawlService, PageBatch, PageQuery, SearchOptions, SearchResult } from '@gleaner/schema';
import type { FolderReader } from '@gleaner/search/folder';

/** Pages that a model can search and read: a crawl's, or an output folder's. */
export interface Volume {
  pages(query: PageQuery): Promise<PageBatch>;
  search(words: string, options: SearchOptions): Promise<SearchResult>;
}

/** What the tools can reach. */
export interface Library {
  /** May start Redis, so it is not asked for until a tool needs it. */
  crawls(): Promise<CrawlService>;
  /** The folder that a `crawlId` names, if it names one and folders may be read. */
  folder(crawlId: string): FolderReader | undefined;
  /** The crawls and folders that the user named. `search` looks in them unless it is told where. */
  opened: string[];
}

export async function volumeOf(library: Library, crawlId: string): Promise<Volume> {
  const folder = library.folder(crawlId);
  if (folder) return folder;
  const crawls = await library.crawls();
  return {
    pages: (query) => crawls.pages(crawlId, query),
    search: (words, options) => crawls.search(crawlId, words, options),
  };
}
