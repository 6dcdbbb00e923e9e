import type { CrawlOptions, DocumentType, Outcome, PageRecord } from '@gleaner/schema';
import type { Suspects } from './doubt/code.ts';

/** What a body is, by its bytes and Content-Type. `office` is a container whose type only its whole body shows. */
export type BodyKind = 'html' | 'text' | 'json' | 'xml' | DocumentType | 'office' | 'unsupported';

export interface Source {
  bytes: Uint8Array;
  /** Where the bytes came from, after redirects. Relative links resolve against it. */
  url: string;
  /** The Content-Type header, with its parameters. */
  contentType: string | null;
  /** The HTTP status. From 400 up, the outcome says why the site refused, and the text is kept. */
  status?: number;
  /** The Refresh header. */
  refresh?: string | undefined;
  /** The bytes are what a browser showed, after the page's scripts had run. */
  rendered?: boolean;
  /** The encoding of the bytes. `extract` finds it. */
  encoding?: string | undefined;
  /** The encoding of its links' queries, if the bytes are a browser's copy of a page that had another. */
  queryEncoding?: string | undefined;
  /** What the page embeds, by URL. With this, `Extraction.embeds` names what else the caller should fetch. */
  embedded?: Record<string, Embedded | 'unavailable'>;
  /** Whether to look for `Extraction.doubt`. */
  seeksDoubt?: boolean;
}

/** A frame's or an object's content. */
export type Embedded = Pick<Source, 'bytes' | 'url' | 'contentType' | 'encoding'>;

/** A sign that scripts would add to a page that has text already. */
export interface Doubt {
  /** What the page has, such as "an empty #app for scripts to fill". */
  sign: string;
  /**
   * - `slight`: its text is worth having as it is.
   * - `shell`: it is not, unless a browser shows that nothing more comes.
   * - `waiting`: it is not in any case, since the page says so.
   */
  strength: 'slight' | 'shell' | 'waiting';
  /** If given, the doubt stands only if the code of one of these scripts bears it out. */
  scripts?: Suspects;
}

export type ExtractOptions = Pick<
  CrawlOptions,
  'content' | 'engine' | 'wholePage' | 'selectors' | 'maxChars' | 'extras' | 'fields' | 'chunks'
>;

/** What is read from a page besides its text, when it is asked for. */
export type PageData = Pick<PageRecord, 'meta' | 'declared' | 'product' | 'fields'>;

export interface Extraction
  extends
    PageData,
    Pick<
      PageRecord,
      | 'reason'
      | 'title'
      | 'markdown'
      | 'truncated'
      | 'metadata'
      | 'contentHash'
      | 'anchors'
      | 'chunks'
      | 'html'
      | 'rawHtml'
      | 'comments'
      | 'images'
      | 'invalidLinks'
    > {
  /** What the whole body turned out to be. */
  kind: Exclude<BodyKind, 'office'>;
  outcome: Outcome;
  /** Absolute http and https links without anchors, each once, in page order. */
  links: string[];
  /** The links whose anchors show that they act, such as to log out or delete. */
  actions?: string[] | undefined;
  /** The first few links with `rel="next"`. */
  next?: string[] | undefined;
  /** It has a field for a password or a longer text. */
  hasForm?: true | undefined;
  /** The `name` (in lower case) and `content` of each meta tag that may address robots. */
  robotsTags: { name: string; content: string }[];
  /** The target of a refresh that makes the page a redirect. */
  refresh: string | null;
  /** With `content: none`: stands for the page's text. */
  fingerprint?: string;
  /** The URLs of what it embeds from its own origin, and `Source.embedded` lacks. */
  embeds?: string[];
  doubt?: Doubt | undefined;
}

/** What a reader of one kind of body finds. Cutting, hashing and chunking are the same for all kinds, and come after. */
export type Reading = Pick<Extraction, 'outcome'> &
  Partial<Omit<Extraction, 'kind' | 'truncated' | 'contentHash' | 'chunks'>> & {
    /** The outcome says why the server answered with an error status, and stands in place of `http_error`. */
    explainsStatus?: true;
  };
