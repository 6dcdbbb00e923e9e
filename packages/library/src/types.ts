import type {
  Crawl,
  CrawlRequestInput,
  CrawlService,
  PageRecord,
  ResolvedPage,
  Survey,
  Submitted,
} from '@gleaner/schema';

type Write = (fields: object, message: string) => void;

/** Each option that is left out comes from its `GLEANER_` variable. */
export interface GleanerOptions {
  /** A fleet's Redis. The embedded one if there is none. */
  redisUrl?: string;
  dataDir?: string;
  /** Private CIDR ranges that may be fetched. */
  allowNetworks?: string[];
  /** The modules of plug-ins: paths from the working folder, or `file:` URLs. */
  plugins?: (string | URL)[];
  /** Any other setting by its variable's name, over those of `process.env`. */
  env?: Record<string, string | undefined>;
  /** Takes what Gleaner would log; a pino logger fits. Without it nothing is printed. */
  log?: { debug: Write; info: Write; warn: Write; error: Write };
}

export interface Abortable {
  /** Ends the work, and makes the call throw the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface CrawlControl extends Abortable {
  /** Leave the crawl in the data folder after `close()`, as a baseline for a later process. A fleet always keeps it. */
  keep?: boolean | undefined;
}

type Shaping = 'engine' | 'wholePage' | 'selectors' | 'maxChars' | 'maxBytes' | 'extras' | 'fields' | 'chunks';

export interface ExtractOptions extends Abortable, Pick<CrawlRequestInput, Shaping> {
  /** Where the content came from. Relative links resolve against it. */
  url?: string | URL;
  /** As a Content-Type header. If left out, a string is HTML, and bytes show their own type. */
  contentType?: string;
}

/** A crawl's records, as they come. It starts with the first read, and is cancelled if its loop is left. */
export interface CrawlRun extends AsyncGenerator<PageRecord, void, undefined> {
  /** The crawl as last seen, with its id and counts; after the loop, as it ended. */
  readonly crawl: Crawl | undefined;
}

export interface Gleaner {
  crawl(request: Submitted & Abortable, control?: CrawlControl): CrawlRun;
  /** One page, at the end of its redirects. A page that could not be read is a record too. */
  scrape(url: string | URL, options?: Omit<CrawlRequestInput, 'urls'> & Abortable): Promise<ResolvedPage>;
  /** One answer for each of `urls`, in their order. */
  scrape(request: CrawlRequestInput & Abortable, control?: Abortable): Promise<ResolvedPage[]>;
  /** The URLs of a site's pages. */
  map(url: string | URL, options?: Omit<CrawlRequestInput, 'urls'> & Abortable): Promise<string[]>;
  map(request: CrawlRequestInput & Abortable, control?: Abortable): Promise<string[]>;
  /** What the crawl would take and leave out, from its first few dozen requests. */
  preview(request: CrawlRequestInput & Abortable): Promise<Survey>;
  /** As the function `extract`, with this instance's plug-ins. */
  extract(content: string | Uint8Array | ArrayBuffer, options?: ExtractOptions): Promise<PageRecord>;
  /** Reads, searches and controls crawls by their ids, as `GleanerClient` does. */
  readonly crawls: Omit<CrawlService, 'submit' | 'preview'>;
  /** Cancels what is still running. After it, nothing of Gleaner's keeps the process alive. */
  close(): Promise<void>;
}
