import type { Activity, Crawl, CrawlStatus } from './crawl.ts';
import type { ChangeItem } from './feed.ts';
import type { Outcome } from './outcomes.ts';
import type { PageRecord } from './page.ts';
import type { CrawlRequestInput, Submitted } from './request.ts';
import type { SearchOptions, SearchResult } from './search.ts';
import type { Explanation, Survey } from './survey.ts';

export interface Paging {
  /** From an earlier reply. Left out, reading starts at the beginning. */
  cursor?: string | undefined;
  /** At most 1000; 100 if left out. A reply may hold fewer, to stay small. */
  limit?: number | undefined;
}

/** A crawl is listed if it fits every filter that is given. */
export interface CrawlQuery extends Paging {
  /** In any letter case. `*` stands for any text. */
  name?: string | undefined;
  /** It has all of these. */
  tag?: string | string[] | undefined;
  /** It has one of these. */
  status?: CrawlStatus | CrawlStatus[] | undefined;
  /** A start URL is on this host, or on a subdomain of it. */
  host?: string | undefined;
  /** The id of the schedule that started it. */
  schedule?: string | undefined;
}

export interface PageQuery extends Paging {
  outcome?: Outcome | undefined;
  /** Only records with any other outcome. */
  except?: Outcome | undefined;
  /** Only records with each of these words in their URL or title. A batch may then be empty although more follows. */
  q?: string | undefined;
  /** Only the record of this URL. */
  url?: string | undefined;
  /** Stop before the first record whose depth and parent could still change. */
  settled?: boolean | undefined;
  /** Fill in only url, depth, parent, outcome, status, role, redirectsTo, contentHash, duplicateOf, change and held. Reads no blobs. */
  brief?: boolean | undefined;
}

/** `hasMore` says that more can be read now. A running crawl may add more later, from the same cursor. */
export interface Batch {
  cursor: string;
  hasMore: boolean;
}

export type PageBatch = Batch & { pages: PageRecord[] };
export type ChangeBatch = Batch & { changes: ChangeItem[] };
export type CrawlBatch = Batch & { crawls: Crawl[] };

/**
 * What every interface is written against. The engine implements it in process, and the client over HTTP.
 * Failures are `GleanerError`s.
 */
export interface CrawlService {
  /** The same key with the same request gives the same crawl; with another request it is a `conflict`. */
  submit(request: Submitted, options?: { idempotencyKey?: string | undefined }): Promise<Crawl>;
  get(id: string): Promise<Crawl>;
  /** Newest first. With a filter, a batch may be empty although more follows. */
  list(query?: CrawlQuery): Promise<CrawlBatch>;
  /** Records in the order of their commits. A record that a retry replaced comes again. */
  pages(id: string, query?: PageQuery): Promise<PageBatch>;
  changes(id: string, paging?: Paging): Promise<ChangeBatch>;
  /** The passages that best fit the words, among the pages read so far. The first search builds the crawl's index. */
  search(id: string, words: string, options?: SearchOptions): Promise<SearchResult>;
  /** Says why a URL is or is not in the crawl. */
  why(id: string, url: string): Promise<Explanation>;
  survey(id: string): Promise<Survey>;
  /** Reads a few dozen pages, and surveys what the whole crawl would take. It leaves no crawl behind. */
  preview(request: CrawlRequestInput, options?: { signal?: AbortSignal | undefined }): Promise<Survey>;
  /** The responses that a crawl has kept, as gzipped WARC. */
  warc(id: string): AsyncIterable<Uint8Array>;
  activity(id: string): Promise<Activity>;
  /** Yields the crawl now and whenever it has changed. Ends after yielding an ended crawl, or once `signal` aborts. */
  watch(id: string, signal?: AbortSignal): AsyncIterable<Crawl>;
  pause(id: string): Promise<Crawl>;
  resume(id: string): Promise<Crawl>;
  /** Every unfinished page gets the outcome `cancelled`. */
  cancel(id: string): Promise<Crawl>;
  /** Reopens the pages that another try could change, those whose changes are held, and the sitemaps that failed. */
  retry(id: string): Promise<Crawl>;
  /** Applies the changes that an ended crawl holds. Their records come again, with `change`. */
  accept(id: string): Promise<Crawl>;
  delete(id: string): Promise<void>;
}
