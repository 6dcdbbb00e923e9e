import { type Connection, listOf } from '@gleaner/redis';
import { decodeDone, encodeEntry, entryOf, leaseOf, prefixOf } from './encoding.ts';
import { review } from './review.ts';
import type { EncodedSettlement, Grant, Holding } from './script-types.ts';
import * as scripts from './scripts.ts';
import { isShelved, type Shelf } from './shelf.ts';
import type { Entry, Found, Lease, Settlement, Track, Version } from './work.ts';

/** A lease that is not renewed is reaped after this. */
export const LEASE_MS = 8000;

export interface DueLanes {
  /** How many leases may be granted now. */
  room: number;
  lanes: { name: string; length: number }[];
  /** If no lane is due: when the next lane or retry is. */
  nextInMs: number | undefined;
  /** Whether pages are in work, whose commits may fill lanes at any time. */
  busy: boolean;
  /** Whether pages wait for a browser. */
  renders: boolean;
}

export interface StartedPage {
  depth: number;
  note: unknown;
  /** How often a worker died, or lost its lease, with this page in work. */
  crashes: number;
  previous: Version | null;
}

export interface KnownPage {
  previous: Version | null;
  finished: (Entry & { url: string }) | null;
}

export interface StartedJob {
  run: number;
  /** When the crawl began, or its pages were last reopened, by Redis's clock. */
  startedAt: number;
  anchorCount: number;
  sessionVersion: number;
  pages: StartedPage[];
}

/** The workers' side of the frontier: leases, from their grant to their settlement. */
export class FrontierWork {
  constructor(
    private readonly connection: Connection,
    private readonly shelf: Shelf,
  ) {}

  /** Null if the crawl is no longer in Redis. A worker whose `plugins` are not the crawl's gets no room. */
  async due(
    crawlId: string,
    track: Track,
    want: number,
    plugins = '',
    holding: Holding = {},
  ): Promise<DueLanes | null> {
    const reply = await this.connection.run(scripts.due, prefixOf(crawlId), { track, want, plugins, ...holding });
    if (!reply) return null;
    return {
      ...reply,
      nextInMs: reply.nextInMs,
      lanes: listOf(reply.lanes).map(([name, length]) => ({ name, length })),
    };
  }

  /** May give fewer leases than the grants allow: another worker may have come first. */
  async lease(crawlId: string, jobId: string, grants: Grant[], holding: Holding = {}): Promise<Lease[]> {
    const job = await this.connection.run(scripts.lease, prefixOf(crawlId), {
      jobId,
      grants,
      ttl: LEASE_MS,
      ...holding,
    });
    return job ? (JSON.parse(job) as [string, string][]).map(([lane, entry]) => leaseOf(jobId, lane, entry)) : [];
  }

  /** `taken` means that another delivery of the job is at work; `refused`, that its leases are gone. */
  async start(
    crawlId: string,
    jobId: string,
    taker: string,
    ids: string[],
    plugins = '',
    holder?: string,
  ): Promise<StartedJob | 'taken' | 'refused'> {
    const reply = await this.connection.run(scripts.start, prefixOf(crawlId), {
      jobId,
      taker,
      ids,
      plugins,
      holder,
      ttl: LEASE_MS,
    });
    if (!reply || reply === 'taken') return reply || 'refused';
    const pages = reply.pages.map(({ depth, note, crashes, previous }) => ({
      depth,
      note: note ? JSON.parse(note) : null,
      crashes,
      previous: previous ? (JSON.parse(previous) as Version) : null,
    }));
    return {
      run: reply.run,
      startedAt: reply.startedAt,
      anchorCount: reply.anchors,
      sessionVersion: reply.session,
      pages,
    };
  }

  /** False once the leases are lost. */
  renew(crawlId: string, jobId: string): Promise<boolean> {
    return this.connection.run(scripts.renew, prefixOf(crawlId), { jobId, ttl: LEASE_MS });
  }

  async handBack(crawlId: string, jobId: string): Promise<void> {
    await this.connection.run(scripts.handBack, prefixOf(crawlId), { jobId });
  }

  /** Admits links while their parent stays open. Null if the lease is lost. */
  async admit(crawlId: string, { jobId, id }: Lease, found: Found, depth?: number): Promise<{ full: boolean } | null> {
    return (await this.connection.run(scripts.admitBatch, prefixOf(crawlId), { jobId, id, found, depth })) || null;
  }

  /** Applies each settlement whose lease is still held, and says which those were. */
  async settle(crawlId: string, settlements: Settlement[]): Promise<boolean[]> {
    const args = { settlements: settlements.map(encodeSettlement) };
    const { held, drained } = await this.connection.run(scripts.settle, prefixOf(crawlId), args);
    if (drained) await review(this.connection, crawlId);
    return held;
  }

  /** Shows in the crawl that the leased sitemap could not be read, and keeps it for a retry. */
  async noteSitemap(crawlId: string, { jobId, id, lane, path }: Lease, reason: string): Promise<void> {
    await this.connection.run(scripts.noteSitemap, prefixOf(crawlId), { jobId, id, origin: lane, path, reason });
  }

  /** Whether a page with this twin key has been committed. */
  async hasTwin(crawlId: string, twin: string): Promise<boolean> {
    return (await this.connection.call((redis) => redis.hexists(`${prefixOf(crawlId)}twins`, twin))) === 1;
  }

  /** What rendering has done for the samples of one kind of page so far. */
  async samplesOf(crawlId: string, kind: string): Promise<{ gained: number; same: number }> {
    const key = `${prefixOf(crawlId)}samples`;
    const [gained, same] = await this.connection.call((redis) => redis.hmget(key, `gained ${kind}`, `same ${kind}`));
    return { gained: Number(gained), same: Number(same) };
  }

  async addSample(crawlId: string, kind: string, result: 'gained' | 'same'): Promise<void> {
    await this.connection.call((redis) => redis.hincrby(`${prefixOf(crawlId)}samples`, `${result} ${kind}`, 1));
  }

  /** Gives every page that waits in the lease's lane the same entry. */
  async failLane(crawlId: string, { jobId, id, lane }: Lease, entry: Entry): Promise<void> {
    const args = { jobId, id, lane, record: encodeEntry(entry) };
    while (await this.connection.run(scripts.failLane, prefixOf(crawlId), args));
  }

  /** What the crawl knows of a page. A record that a retry will replace does not count. */
  async peek(crawlId: string, id: string): Promise<KnownPage> {
    const { stay, done, previous } = await this.connection.run(scripts.peek, prefixOf(crawlId), { id });
    const finished = done ? decodeDone(done) : null;
    if (finished && isShelved(finished.url))
      Object.assign(finished, await this.shelf.bodyOf({ crawlId, stay }, finished.url));
    return { finished, previous: previous ? (JSON.parse(previous) as Version) : null };
  }
}

function encodeSettlement(settlement: Settlement): EncodedSettlement {
  const { jobId, lane } = settlement.lease;
  const entry = entryOf(settlement.lease);
  if ('requeue' in settlement) {
    const { lane: to = lane, delayMs = 0, holdMs = 0, note } = settlement.requeue;
    const requeue = { lane: to, delayMs: Math.ceil(delayMs), holdMs: Math.ceil(holdMs), note: JSON.stringify(note) };
    return { jobId, lane, entry, requeue };
  }
  const { depth, entry: record, found, anchor, original, target } = settlement.commit;
  const commit = {
    depth,
    found,
    anchor,
    original,
    record: record && encodeEntry(record),
    target: target && {
      link: target.link,
      record: target.entry && encodeEntry(target.entry),
      note: JSON.stringify(target.note),
    },
  };
  return { jobId, lane, entry, commit };
}
