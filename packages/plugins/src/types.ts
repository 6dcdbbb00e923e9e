import type { PageRecord, StoredFile } from '@gleaner/schema';

type Awaitable<Value> = Value | Promise<Value>;

/** A record before it has its place in the crawl. */
export type PageInWork = Omit<PageRecord, 'depth' | 'parent'>;

export interface DocumentText {
  markdown: string;
  title?: string | null | undefined;
}

/** The default export of a plug-in's module. Give cheerio's `CheerioAPI` as `Query` to type `$`. */
// oxlint-disable-next-line typescript/no-explicit-any -- The package does not ship cheerio's declarations.
export interface Plugin<Query = any> {
  /** Letters, digits, `_` and `-`. It is the key in `record.data`. */
  name: string;
  /** Change it whenever the same page would give another result. */
  version?: string | number;
  /** How long one call of a hook may take. 15 seconds if left out. */
  timeoutMs?: number;
  /** Called for each link that the crawl would follow. `false` leaves it out. */
  link?(link: { url: string }): Awaitable<boolean | void>;
  /** Called before every request to a site. */
  request?(request: { url: string; method: string }): Awaitable<{ headers?: Record<string, string> } | void>;
  /** Called for each HTML page that is `ok` or has `little_content`. The result must fit JSON. */
  page?(page: { $: Query; url: string; record: PageInWork }): unknown;
  /** Readers by media type. `record` is what Gleaner made of the file, and stands if the reader gives nothing. */
  documents?: Record<
    string,
    (document: { url: string; bytes: Uint8Array; record: PageInWork }) => Awaitable<DocumentText | null | void>
  >;
  /** Called for each original that has been stored. */
  original?(original: { url: string; bytes: Uint8Array; file: StoredFile; record: PageInWork }): unknown;
}
