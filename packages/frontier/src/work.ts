import type { Change, Outcome, PageRecord } from '@gleaner/schema';
import type { Suspicion } from '@gleaner/sync';
import { withoutAnchor } from '@gleaner/urls/routes';

/** The kinds of open work, by the letter that stands for each in Redis. Only the first four leave a record. */
export const KIND = {
  /** A start URL, or where one redirects. Exempt from scope and filters. */
  start: 's',
  page: 'p',
  /** On another site: read, but its links are not followed. */
  offsite: 'o',
  /** A file that is taken whatever its depth and host. */
  attachment: 'a',
  sitemap: 'm',
  /** Admits a finished page's stored links again, from a lesser depth. */
  replay: 'r',
  /** Admits the baseline's pages that the crawl did not come across. */
  leftovers: 'b',
} as const;
export type Kind = (typeof KIND)[keyof typeof KIND];

/** The lane of work that needs no request. */
export const LOCAL_LANE = '-';

/** Lanes are due on one of two tracks: for any worker, or for one with a browser. */
export type Track = 'lanes' | 'renders';

export const renderLaneOf = (origin: string): string => `~${origin}`;
export const originOfLane = (lane: string): string => (lane.startsWith('~') ? lane.slice(1) : lane);

/** `pattern` puts it on trial (lua/trials.lua), and `hops` takes the place of that of its `Found`. */
export type Link = [id: string, kind: Kind, origin: string, path: string, pattern?: string | false, hops?: number];

/** User info and an anchor are left behind; the rest of the URL stays as it was written. */
export function linkTo(id: string, kind: Kind, url: URL): Link {
  const href = withoutAnchor(url.href);
  return [id, kind, url.origin, href.slice(href.indexOf('/', url.protocol.length + 2))];
}

export interface Lease {
  jobId: string;
  lane: string;
  id: string;
  kind: Kind;
  /** For a replay, the kind of the page instead. */
  path: string;
}

/** Links for admission, and the ids of those that the worker left out. */
export interface Found {
  /** The id of the page that links to them; `-` for none. */
  parent: string;
  /** Added to the depth of the lease. */
  hops: number;
  links: Link[];
  leftOut: Record<string, string[]>;
}

/** What is new about a page whose body an earlier crawl has stored. `trail` has the fields that differ from that one's. */
export type Refetch = Pick<PageRecord, 'attempts' | 'fetchedAt'> & { trail?: Record<string, unknown> };

/**
 * Where a page's body is. Another crawl's segment is named `ID/NAME`, and comes with a `Refetch`. `length` is that of the
 * compressed page; in format 1, that of the trail after the record.
 */
export type BlobPointer = [segment: string, offset: number, recordLength: number, length: number, refetch?: Refetch];

/** What Redis keeps of a record. One without a blob is whole here. */
export interface Detail extends Partial<
  Pick<
    PageRecord,
    'reason' | 'role' | 'status' | 'contentType' | 'redirectsTo' | 'contentHash' | 'attempts' | 'fetchedAt'
  >
> {
  blob?: BlobPointer;
  /** The packed ids of the record's chunks. */
  chunks?: string | undefined;
  /** Those that the baseline gave for the page. Absent if they are the same as `chunks`. */
  had?: string | undefined;
  /** What its copies share, if that is not the start of `contentHash`. */
  content?: string | undefined;
  /** The text of an invalid URL. */
  text?: string;
}

/** How a page stands among others with the same content. */
export interface Copy {
  /** The lowest is the page, and the others are its duplicates. */
  rank: string;
  /** The ids of better URLs that may well have the same content. Its record waits for those that are in work. */
  rivals: string[];
  /** The id of the page that it claims to be a copy of. */
  original?: string | undefined;
  /** Its record waits in any case. */
  waits?: boolean;
  /** Its record waits unless many others do, since a better URL may be found yet. */
  mayWait?: boolean;
  /** The hash by which its copies are known, in place of `contentHash`. */
  hash?: string | undefined;
}

export interface Entry {
  outcome: Outcome;
  change?: Change | undefined;
  /** Whether it leads to other pages, so that a fall in its depth matters to them. */
  linked?: boolean;
  /** Keeps the record out of the log until the run has been judged. */
  suspicion?: Suspicion | undefined;
  /** The same for URLs that differ only in their query and give the same page. */
  twin?: string | undefined;
  /** False if it is nobody's duplicate, whatever its content. */
  copy?: Copy | false | undefined;
  /** Equal for pages that give their pattern no credit after the first. */
  gist?: string | undefined;
  detail: Detail;
}

/** A current record, less its blob. */
export interface Row extends Entry {
  held?: PageRecord['held'];
  id: string;
  position: number;
  kind: Kind;
  url: string;
  depth: number;
  parent: string | null;
  parentId: string;
  duplicateOf?: string | undefined;
  /** After a `!` if the page was in the log as content first. */
  duplicateId: string;
}

/** A page as an earlier crawl last read it. */
export interface Version {
  url: string;
  kind: Kind;
  depth: number;
  contentHash: string | null;
  /** The packed ids of the chunks that it gave to an index. */
  chunks?: string | undefined;
  crawlId: string;
  blob: BlobPointer;
}

export interface Requeue {
  /** Another lane than the one that the page came from. */
  lane?: string;
  /** The page waits apart for this long, while its lane goes on. */
  delayMs?: number;
  /** The page goes back to the head of its lane, and the lane waits. */
  holdMs?: number;
  /** Comes back with the page's next lease. */
  note?: object;
}

export interface Commit {
  /** The depth that the links were chosen for. */
  depth: number;
  entry?: Entry | undefined;
  found?: Found | undefined;
  anchor?: string | undefined;
  /** From a replay: the id of the page that this one has proved to be a copy of. */
  original?: string | undefined;
  /** Where the page redirects: with its entry if it was read inside the lease, else for its own lane. */
  target?: { link: Link; entry?: Entry | undefined; note?: object | undefined } | undefined;
}

export type Settlement = { lease: Lease } & ({ requeue: Requeue } | { commit: Commit });
