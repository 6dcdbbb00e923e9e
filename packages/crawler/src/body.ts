import type { StoredPage } from '@gleaner/engine';
import type { BodyKind } from '@gleaner/extraction/sniff';
import type { Rendered } from '@gleaner/render';
import type { Refusal } from '@gleaner/retry';
import type { Outcome } from '@gleaner/schema';
import type { spool } from '@gleaner/storage';

export type Spooled = Awaited<ReturnType<typeof spool>>;

/** A reply whose body is not needed. */
type Bodiless =
  | { kind: 'unread'; outcome: Outcome; reason: string | null }
  /** The baseline's copy stands. */
  | { kind: 'unchanged'; copy: StoredPage };

type InMemory =
  | { kind: 'page'; type: BodyKind }
  /** A start URL that is a sitemap or a feed. */
  | { kind: 'listing' }
  /** An error page that may turn out to be a wall. */
  | { kind: 'errorPage'; refusal: Refusal };

type OnDisk =
  | { kind: 'document'; type: BodyKind }
  /** A type of file that only a plug-in reads. */
  | { kind: 'foreign' };

/** What a reply is, by its status, headers and first bytes. */
export type ReplyClass = Bodiless | InMemory | OnDisk;

/** What there is to extract from. */
export type Body =
  | Bodiless
  | (InMemory & { bytes: Buffer })
  | (OnDisk & { file: Spooled })
  /** `bytes` is the page as it came, before the browser ran it. */
  | { kind: 'rendered'; bytes: Buffer; shown: Rendered; encoding?: string };
