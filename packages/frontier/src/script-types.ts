import type { LuaList } from '@gleaner/redis';
import type { Change, Outcome } from '@gleaner/schema';
import type { Audience } from './crawl-state.ts';
import type { EncodedEntry, EncodedRow, RestoredRow } from './encoding.ts';
import type { Found, Link } from './work.ts';

// The longer arguments and results of the scripts. Lua gives `false` for what is absent.

/** A page of a job, as its lease proves it. */
export interface Held {
  jobId: string;
  id: string;
}

export interface EncodedVersion {
  id: string;
  /** JSON. */
  version: string;
  family: string | undefined;
}

export interface SeedArgs {
  /** In the first call. */
  create: { fields: Record<string, string | number | undefined>; secrets: string } | undefined;
  anchors: string[];
  links: Link[];
  invalid: { id: string; detail: string }[];
  baseline: EncodedVersion[];
  /** In the last call. */
  last?: { deadlineMs: number | undefined } | undefined;
}

export interface RestoreArgs {
  fields: Record<string, string>;
  anchors: string[];
  baseline: EncodedVersion[];
  /** The stretch of the log that `rows` are from. */
  from: number;
  to: number;
  rows?: RestoredRow[];
  last?: true;
}

export interface Grant {
  lane: string;
  count: number;
  dueInMs: number;
}

export interface Due {
  room: number;
  lanes: LuaList<[name: string, length: number]>;
  nextInMs?: number;
  busy: boolean;
  renders: boolean;
}

/** Who asks for leases. */
export interface Holding {
  holder?: string;
  /** It keeps the crawl's `maxConcurrency` itself. That counts only while no one else has a lease. */
  keepsCap?: boolean;
}

export interface StartArgs {
  jobId: string;
  /** Unique to this delivery of the job. */
  taker: string;
  ids: string[];
  plugins: string;
  holder: string | undefined;
  ttl: number;
}

export interface Started {
  run: number;
  startedAt: number;
  /** How many there are. */
  anchors: number;
  session: number;
  pages: { depth: number; note: string | false; crashes: number; previous: string | false }[];
}

interface EncodedCommit {
  depth: number;
  record: EncodedEntry | undefined;
  found: Found | undefined;
  anchor: string | undefined;
  original: string | undefined;
  target: { link: Link; record: EncodedEntry | undefined; note: string | undefined } | undefined;
}

export type EncodedSettlement = { jobId: string; lane: string; entry: string } & (
  { requeue: { lane: string; delayMs: number; holdMs: number; note: string | undefined } } | { commit: EncodedCommit }
);

export interface Settled {
  /** For each settlement, whether its lease was still held. */
  held: boolean[];
  /** Whether the run awaits its verdict. */
  drained: boolean;
}

export type EarlyEnd = 'cancelled' | 'deadline' | 'failed';

export interface UpkeepArgs {
  end: EarlyEnd | undefined;
  /** Why the crawl failed. */
  error?: string;
  /** What unfinished pages get. */
  records: Record<EarlyEnd, EncodedEntry>;
}

export interface Kept {
  reaped: number;
  /** Whether to call again. */
  more: boolean;
  drained?: boolean;
}

export interface Waiting {
  /** Its size. */
  baseline: number;
  /** Of the whole list. */
  length: number;
  entries: LuaList<{ change: Change; suspicion?: string; leadsNowhere: boolean }>;
}

export interface Verdict {
  /** Whether the changes that are suspect are held. */
  holds: boolean;
  /** If they are not: whether a page that is gone counts as removed. */
  removes: boolean;
  /** The cause and reason that the crawl shows, as JSON. */
  alarm?: string | undefined;
}

export interface Reopening {
  /** A page whose record is no longer at `position` is left alone. A `deferred` one waits for the redirects to it. */
  pages: { id: string; position: number; deferred: boolean }[];
  /** The ids of sitemaps that were not read. */
  sitemaps: string[];
}

export type ReopenArgs = Reopening & { audience: Audience; deadlineMs: number | undefined };

export type RemoveArgs =
  /** Only if that run is still the last one, and has ended. */
  | { archivedRun: number; secretsTtl: number }
  /** A tombstone is left so that blobs which arrive late are swept up. */
  | { tombstone: boolean };

export interface RowQuery {
  from: number;
  limit: number;
  outcome?: Outcome | undefined;
  settled?: boolean | undefined;
}

/** When a crawl was last put into Redis. It tells the shelf of one stay there from that of another. */
export type Stay = number;

export interface Rows {
  stay: Stay;
  rows: LuaList<EncodedRow>;
  next: number;
  more: boolean;
}

export interface ShelveArgs {
  stay: Stay;
  from: number;
  to: number;
  pages: { id: string; position: number; content: string | undefined }[];
}

export interface Peeked {
  stay: Stay;
  done: string | false;
  previous: string | false;
}

export interface State {
  /** Names and values in turn. */
  fields: string[];
  logLength: number;
  now: number;
}

export interface Lanes {
  inWork: number;
  retrying: number;
  laneCount: number;
  lanes: LuaList<[name: string, length: number, dueInMs: number]>;
}
