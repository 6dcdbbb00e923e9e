import { type Engine, type StoredPage, writeSegment } from '@gleaner/engine';
import type { BlobPointer, Detail, Entry, Found, Frontier, Lease, Settlement } from '@gleaner/frontier';
import { Batcher } from '@gleaner/redis';
import { unlessAborted } from '@gleaner/retry';
import { Outage } from '@gleaner/retry/outage';
import { messageOf } from '@gleaner/schema';
import { packChunkIds } from '@gleaner/sync';
import { Gathering } from '../gathering.ts';
import type { Sifted } from '../links/sieve.ts';
import type { Conclusion, Finished, Result } from '../page.ts';

/** More links than this go ahead of the commit in batches, so that no script holds Redis up. */
const LINKS_A_SCRIPT = 2000;
const STORE_RETRY_MS = 1000;
const GATHER_MS = { hurried: 12, unhurried: 60 };

export interface Ending {
  lease: Lease;
  conclusion: Conclusion;
  /** The conclusion's links that go to the frontier. */
  sifted: Sifted;
  signal: AbortSignal;
}

/** Ends a crawl's leases in groups: one blob and one script for all the pages that are ready together. */
export class Committer {
  private readonly batcher = new Batcher<Ending, boolean>((endings) => this.commit(endings));

  readonly gathering = new Gathering();

  constructor(private readonly crawl: { id: string; frontier: Frontier; engine: Pick<Engine, 'store' | 'log'> }) {}

  /** Resolves to whether the lease was still held. `isUnhurried` says that no request waits for this commit. */
  async settle(ending: Ending, isUnhurried: boolean): Promise<boolean> {
    await this.gathering.wait(isUnhurried ? GATHER_MS.unhurried : GATHER_MS.hurried);
    // What has no body must not wait for the blob store.
    return this.batcher.add(resultsOf(ending.conclusion).some(hasBody) ? 'bodies' : 'bare', ending);
  }

  private async commit(endings: Ending[]): Promise<boolean[]> {
    const { frontier, id } = this.crawl;
    const pointers = await this.store(endings);
    const siftings: (Sifted | undefined)[] = [];
    const settlements: Settlement[] = [];
    let room = LINKS_A_SCRIPT;

    for (const [index, { lease, conclusion, sifted }] of endings.entries()) {
      if ('requeue' in conclusion) {
        settlements.push({ lease, requeue: conclusion.requeue });
        continue;
      }
      const { depth, own, target, leads, extra = [], anchor, original } = conclusion;
      sifted.found.links.push(...extra);
      const found = sizeOf(sifted.found) > room ? await this.admitAhead(lease, sifted.found) : sifted.found;
      room -= sizeOf(found);
      // The links of a redirect's target do not count if the crawl has that page already.
      if (!target) siftings[index] = sifted;
      const leadsOn = leads !== undefined && leads.urls.length > 0;
      const entry = own && entryOf(own, pointers, target !== undefined || (leadsOn && hasBody(own)));
      const reached = target && { ...target, entry: target.result && entryOf(target.result, pointers, leadsOn) };
      settlements.push({ lease, commit: { depth, entry, found, anchor, original, target: reached } });
    }

    const held = await frontier.work.settle(id, settlements);
    held.forEach((isHeld, index) => isHeld && siftings[index]?.confirm());
    return held;
  }

  /** Holds on to the pages while the store is away: their leases are renewed, and nothing is fetched twice. Rejects once all have been given up. */
  private async store(endings: Ending[]): Promise<Map<Result, BlobPointer>> {
    const { engine, id } = this.crawl;
    const pages = endings.flatMap(({ conclusion }) => resultsOf(conclusion).filter(hasBody));
    const onWait = (error: unknown, attempt: number): void => {
      if (attempt % 30 === 0) engine.log.warn({ crawl: id, error: messageOf(error) }, 'waiting for the blob store');
    };
    const outage = new Outage({ ms: Infinity, pauseMs: () => STORE_RETRY_MS, onWait });
    while (pages.length > 0) {
      const signal = endings.find((ending) => !ending.signal.aborted)?.signal;
      if (!signal) throw new Error('The pages were given up');
      try {
        // A store that hangs must not keep pages that have been given up.
        const pointers = await unlessAborted(writeSegment(engine.store, id, pages), signal);
        return new Map(pages.map((page, index) => [page, pointers[index]!]));
      } catch (error) {
        if (!signal.aborted) await outage.waitOut(error);
      }
    }
    return new Map();
  }

  /** Returns what is left for the commit: nothing. */
  private async admitAhead(lease: Lease, found: Found): Promise<Found> {
    const part = (from: number): Found => {
      const to = from + LINKS_A_SCRIPT;
      const leftOut = Object.entries(found.leftOut).map(([cause, ids]) => [cause, ids.slice(from, to)]);
      return { ...found, links: found.links.slice(from, to), leftOut: Object.fromEntries(leftOut) };
    };
    let from = 0;
    for (; sizeOf(part(from)) > 0; from += LINKS_A_SCRIPT)
      await this.crawl.frontier.work.admit(this.crawl.id, lease, part(from));
    return part(from);
  }
}

const sizeOf = ({ links, leftOut }: Found): number =>
  Object.values(leftOut).reduce((sum, ids) => sum + ids.length, links.length);

const hasBody = (result: Result): result is StoredPage => result.trail !== undefined;

export function resultsOf(conclusion: Conclusion): Result[] {
  const { own, target } = conclusion as Partial<Finished>;
  return [own, target?.result].filter((result) => result !== undefined);
}

function entryOf(result: Result, pointers: Map<Result, BlobPointer>, linked: boolean): Entry {
  const { outcome, change, reason, role, status, contentType, redirectsTo, contentHash, attempts, fetchedAt } =
    result.record;
  const blob = pointers.get(result);
  const detail = blob
    ? { blob, status, contentHash, role }
    : { reason, status, contentType, redirectsTo, attempts, fetchedAt };
  return {
    outcome,
    change,
    linked,
    suspicion: result.suspicion,
    twin: result.twin,
    copy: result.copy,
    gist: result.gist,
    detail: { ...detail, ...chunksOf(result) },
  };
}

function chunksOf({ record, had }: Result): Pick<Detail, 'chunks' | 'had'> {
  const chunks = record.chunks && packChunkIds(record.chunks);
  return { chunks, had: had === (chunks ?? '') ? undefined : had };
}
