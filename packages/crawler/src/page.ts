import type { FoundPage, StoredRecord, Trail } from '@gleaner/engine';
import type { Extraction } from '@gleaner/extraction';
import {
  type Copy,
  KIND,
  type Kind,
  type Lease,
  type Link,
  originOfLane,
  renderLaneOf,
  type Requeue,
  type Version,
} from '@gleaner/frontier';
import type { Referrer } from '@gleaner/machinery';
import type { RobotsRules } from '@gleaner/robots';
import type { Suspicion } from '@gleaner/sync';
import type { PageClock } from './page-clock.ts';
import type { KeptReply } from './rendering/kept-reply.ts';
import type { Answer } from './sender.ts';

/** The redirects that a page has followed so far. */
export interface Chain {
  url: string;
  /** Each URL that was asked for, with the cookies that went with it. */
  asked: string[];
  cookies: [setCookie: string, url: string][];
  /** Of the first redirect. */
  status: number;
  /** It has been to another host and back. */
  hasBounced?: boolean;
}

/** What a page carries from one lease to the next. */
export interface Note {
  attempts: number;
  excused: number;
  /** Errors of our own. */
  faults: number;
  /** Redirects on other hosts that led here. */
  hops: number;
  /** A page of the baseline redirects here from another host. */
  diverted?: boolean | undefined;
  /** Of `pageTimeoutMs`, in earlier leases. */
  spentMs?: number;
  chain?: Chain | undefined;
  /** The page has been fetched, and waits for a browser. */
  kept?: KeptReply | undefined;
  /** The login under which `chain` and `kept` came about. */
  generation?: number;
  /** How often it was read without a session, and how often it was the first to find that. */
  rereads?: number;
  sessionsEnded?: number;
}

/** A page or sitemap that this worker has leased. */
export interface Page {
  lease: Lease;
  url: URL;
  depth: number;
  note: Note;
  /** What the baseline has under this URL. */
  previous: Version | null;
  clock: PageClock;
}

/** A URL that may be asked for now: the page's own, or the next of its redirects. */
export interface Admitted {
  url: URL;
  rules: RobotsRules;
  previous: Version | null;
}

/** The page at the end of the redirects, with its headers in and its body unread. */
export interface Arrival extends Admitted, Answer {
  /** The baseline's copy, if the store still has it. */
  stored: FoundPage | null;
}

/** The redirects lead out of this lease: to another host, out of the crawl, or to a page that the crawl has read. */
export interface Departure {
  leadsTo: URL;
  inScope: boolean;
}

/** A record. One with a trail has a body, and goes to the blob store. */
export interface Result {
  record: StoredRecord;
  trail?: (Trail & Pick<Extraction, 'next' | 'hasForm'>) | undefined;
  suspicion?: Suspicion | undefined;
  twin?: string | undefined;
  /** The packed ids of the chunks that the baseline gave for the page. */
  had?: string | undefined;
  /** The baseline's copy. If the result is the same, it is not stored again. */
  earlier?: FoundPage | null;
  copy?: Copy | false;
  gist?: string | undefined;
  /** It is no content, and the baseline's version would be `auxiliary` if it were judged now. */
  wasNeverContent?: boolean;
}

/** A result as it was read. `refresh` is where the page sends its reader on to, and the rest is as in an `Extraction`. */
export type Read = Result & { refresh?: string | null; scripting?: Extraction['doubt']; embeds?: string[] | undefined };

/** Links of a page, before scope and the like have been applied. */
export interface Leads {
  parent: string;
  urls: string[];
  /** The URLs that the page showed to act. */
  actions?: string[] | undefined;
  hops: number;
  /** A sitemap's URLs are taken even if the crawl follows no links. */
  listed?: boolean;
  /** The page that has them. Without it, none of them is put on trial. */
  from?: Referrer;
  /** Those of `urls` that are no deeper than the page, and those that are not put on trial. */
  level?: string[];
  vouched?: string[];
}

export interface Finished {
  depth: number;
  own?: Result | undefined;
  /** Where the page redirects: with its result if it was read inside the lease. */
  target?: { link: Link; result?: Result | undefined; note?: Partial<Note> } | undefined;
  leads?: Leads | undefined;
  /** Work that needs no sifting, such as sitemaps. */
  extra?: Link[] | undefined;
  anchor?: string | undefined;
  original?: string | undefined;
}

/** How a lease ends. */
export type Conclusion = Finished | { requeue: Requeue };

/** Such a page is read, but its links are not followed. */
export const isLeaf = (kind: Kind): boolean => kind === KIND.offsite || kind === KIND.attachment;

export const isForBrowser = ({ lane }: Lease): boolean => lane === renderLaneOf(originOfLane(lane));
