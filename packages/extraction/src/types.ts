import type { CrawlOptions, DocumentType, Outcome, PageRecord } from '@gleaner/schema';

/** What a body is, by its bytes and Content-Type. */
export type BodyKind = 'html' | 'text' | 'json' | 'xml' | DocumentType | 'unsupported';

export interface Source {
  bytes: Uint8Array;
  /** Where the bytes came from, after redirects. Relative links resolve against it. */
  url: string;
  /** The Content-Type header, with its parameters. */
  contentType: string | null;
}

export type ExtractOptions = Pick<
  CrawlOptions,
  'content' | 'engine' | 'wholePage' | 'selectors' | 'maxChars' | 'extras' | 'chunks'
>;

export interface Extraction extends Pick<
  PageRecord,
  'reason' | 'title' | 'markdown' | 'truncated' | 'metadata' | 'contentHash' | 'chunks' | 'html' | 'rawHtml' | 'images'
> {
  outcome: Outcome;
  /** Absolute http and https links without fragments, each once, in page order. */
  links: string[];
  /** The `name` and `content` of each meta tag that may address robots. */
  robotsTags: { name: string; content: string }[];
  /** The target of a meta refresh that fires at once, which makes the page a redirect. */
  refresh: string | null;
}
