import type { ExtractionPool } from '@gleaner/extraction-pool';
import { KIND, type Lease, originOfLane, type StartedPage } from '@gleaner/frontier';
import { Postponed } from '@gleaner/retry';
import { blankRecord, hasCode, messageOf } from '@gleaner/schema';
import { takeSitemap } from './chores/sitemaps.ts';
import { admitLeftovers, replay } from './chores/stored-links.ts';
import type { CrawlContext } from './crawl-context.ts';
import { Tape } from './keeping/tape.ts';
import { PageClock } from './page-clock.ts';
import type { Conclusion, Leads, Note, Page } from './page.ts';
import type { Permit } from './permit.ts';
import { readPage } from './pipeline.ts';
import { Sender } from './sender.ts';
import { attend, visitOf } from './session/attend.ts';
import { type Ending, resultsOf } from './stages/commit.ts';
import type { Extractor } from './stages/extract.ts';
import { sift } from './stages/sift.ts';

/** After so many dead workers, a page fails without a fetch. */
const MAX_CRASHES = 5;
const MAX_FAULTS = 3;
const FAULT_DELAY_MS = 1000;

export interface Work {
  crawl: CrawlContext;
  lease: Lease;
  pool: ExtractionPool;
  /** Aborts when the lease is lost or the worker stops. */
  signal: AbortSignal;
}

const NO_LEADS: Leads = { parent: '-', hops: 0, urls: [] };

/** Does the work of one lease, whatever its kind, and frees its permit. Rejects only once `signal` has aborted. */
export async function conclude(work: Work, started: StartedPage, permit: Permit | null): Promise<Ending> {
  const { crawl, lease, signal } = work;
  const conclusion = await workOn(work, started, permit);
  const leads =
    crawl.precedent?.owedAfter(lease.id, conclusion) || ('leads' in conclusion && conclusion.leads) || NO_LEADS;
  return { lease, conclusion, sifted: await sift(leads, started.depth, crawl), signal };
}

/** Ends the lease of a page that got no permit. */
export async function putBack({ crawl, lease, signal }: Work): Promise<Ending> {
  signal.throwIfAborted();
  return { lease, conclusion: { requeue: {} }, sifted: await sift(NO_LEADS, 0, crawl), signal };
}

async function workOn(
  { crawl, lease, pool, signal }: Work,
  started: StartedPage,
  permit: Permit | null,
): Promise<Conclusion> {
  const { depth, previous, crashes } = started;
  const note: Note = { attempts: 0, excused: 0, faults: 0, hops: 0, ...(started.note as Partial<Note> | null) };
  const href = originOfLane(lease.lane) + lease.path;
  const isSitemap = lease.kind === KIND.sitemap;
  const giveUp = (reason: string): Conclusion => ({
    depth,
    own:
      permit && !isSitemap
        ? { record: { ...blankRecord(href, 'unreadable', reason), attempts: note.attempts + crashes + note.faults } }
        : undefined,
  });

  try {
    if (!permit)
      return await (lease.kind === KIND.replay ? replay(crawl, lease, started) : admitLeftovers(crawl, lease));
    if (crashes >= MAX_CRASHES) return giveUp(`${crashes} workers died while they had it in work.`);
    const clock = new PageClock(crawl.options.pageTimeoutMs, note.spentMs);
    const page: Page = { lease, url: new URL(href), depth, note, previous, clock };
    const sender = new Sender(crawl, clock, permit, signal, new Tape(crawl), visitOf(page, crawl));
    let conclusion: Conclusion | undefined;
    try {
      const extractor: Extractor = (task) => pool.extract(task, signal);
      conclusion = await attend(page, sender, crawl, () =>
        isSitemap ? takeSitemap(page, sender, crawl) : readPage(page, sender, extractor, crawl),
      );
      return conclusion;
    } finally {
      await sender.tape.stop(conclusion ? resultsOf(conclusion).map(({ record }) => record) : []);
    }
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof Postponed) return { requeue: { holdMs: error.holdMs, note: note.chain && note } };

    // An outage of ours is waited out, however long. Only an error that keeps coming back is held against the page.
    const outage = hasCode(error, 'unavailable');
    crawl.engine.log[outage ? 'warn' : 'error'](
      { crawl: crawl.id, url: href, error: messageOf(error) },
      'cannot work on a page',
    );
    if (outage) return { requeue: { holdMs: FAULT_DELAY_MS } };
    if (++note.faults >= MAX_FAULTS) return giveUp(`Gleaner failed on it: ${messageOf(error)}`);
    return { requeue: { delayMs: FAULT_DELAY_MS, note: { ...note, chain: undefined } } };
  } finally {
    // Before the commit, which makes the lane due again.
    if (await permit?.release())
      crawl.engine.log.info({ crawl: crawl.id, host: permit!.use.hostname }, 'slowing down for a host');
  }
}
