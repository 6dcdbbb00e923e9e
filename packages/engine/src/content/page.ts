import type { BlobPointer } from '@gleaner/frontier';
import type { PageRecord } from '@gleaner/schema';

/** What is stored of a record. The rest can change later, so the frontier holds it. */
export type StoredRecord = Omit<PageRecord, 'depth' | 'parent' | 'duplicateOf'>;

/** What a later visit needs of a page: a replay, or a crawl that has this one as its baseline. */
export interface Trail {
  links: string[];
  /** The URLs that the page showed to act, by their anchors or by its scripts' requests. */
  actions?: string[] | undefined;
  /** Its links with `rel="next"`. */
  next?: string[] | undefined;
  /** It has a field for a password or a longer text. */
  hasForm?: true | undefined;
  /** The robots directives of its headers and meta tags. */
  directives: string[];
  etag?: string | undefined;
  lastModified?: string | undefined;
  /** Of the body as it came, and of the options that it was extracted with. Absent if the page cannot be reused. */
  sourceHash?: string | undefined;
  optionsHash?: string | undefined;
  /** Changes with the content of a page that gives no Markdown. */
  fingerprint?: string | undefined;
}

export interface StoredPage {
  record: StoredRecord;
  trail: Trail;
}

/** A page as it was read from the store, with the crawl and the pointer that led to it. */
export interface FoundPage extends StoredPage {
  crawlId: string;
  pointer: BlobPointer;
}
