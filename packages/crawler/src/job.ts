import { setMaxListeners } from 'node:events';
import type { Faults, PagesJob } from '@gleaner/engine';
import type { ExtractionPool } from '@gleaner/extraction-pool';
import { type Lease, LEASE_MS, LOCAL_LANE, type StartedPage } from '@gleaner/frontier';
import type { Job } from 'bullmq';
import { conclude, putBack, type Work } from './conclude.ts';
import type { CrawlContext } from './crawl-context.ts';
import type { Dispatcher } from './dispatcher.ts';
import type { Conclusion } from './page.ts';
import { type Handover, Permit } from './permit.ts';
import type { Ending } from './stages/commit.ts';
import type { Standby } from './standby.ts';
import type { Turnstile } from './turnstile.ts';

const RENEW_MS = 2000;

export interface JobHost {
  pool: ExtractionPool;
  faults: Faults;
  /** Where pages that were leased ahead wait. */
  ahead: Pick<Dispatcher, 'holder' | 'standbys' | 'turnstileOf'>;
  /** Aborts when the job's pages must be given up. */
  signal: AbortSignal;
  freeSlot(): void;
  onSettled(crawl: CrawlContext, lease: Lease, conclusion: Conclusion): void;
}

/** Works on a job's pages side by side, and keeps their leases and permits alive meanwhile. Rejects if a commit fails. */
export async function runJob(crawl: CrawlContext, job: Job<PagesJob>, lock: string, host: JobHost): Promise<void> {
  const { limiter, frontier } = crawl;
  const { ahead } = host;
  const { pages } = job.data;
  const jobId = job.id!;
  const started = await frontier.work.start(
    crawl.id,
    jobId,
    lock,
    pages.map(({ id }) => id),
    crawl.plugins.signature,
    ahead.holder,
  );
  if (started === 'taken') return;

  const held = new Set<Permit>();
  const hold = (handover: Handover, standby: Standby): Permit =>
    new Permit(limiter, held, standby.use, handover, standby);
  const permits = pages.map(({ lane, permit }) => {
    if (!permit) return null;
    const standby = ahead.standbys.open(crawl, lane);
    standby.hold();
    return hold({ name: permit }, standby);
  });
  if (started === 'refused') return releaseAll(held);

  const { signal, stop } = keepAlive(
    host.signal,
    async () => {
      const renewals = [
        frontier.work.renew(crawl.id, jobId),
        limiter.renew(held),
        job.extendLock(lock, LEASE_MS),
      ] as const;
      return (await Promise.all(renewals))[0];
    },
    (error) => host.faults.report(error, 'cannot renew a lease', { crawl: crawl.id }),
  );
  let unsettled = pages.length;
  try {
    await crawl.sync(started);
    const unfilled = new Set<Standby>();
    const waitForPermit = async (lane: string): Promise<Permit | 'none'> => {
      const standby = ahead.standbys.open(crawl, lane);
      unfilled.add(standby);
      const handover = await standby.wait(signal);
      return handover ? hold(handover, standby) : 'none';
    };
    const turnstile = ahead.turnstileOf(crawl);
    const visits = pages.map(async ({ permit: _name, ...page }, index) => {
      const lease = { ...page, jobId };
      try {
        const permit = page.lane === LOCAL_LANE ? null : (permits[index] ?? (await waitForPermit(page.lane)));
        const work = { crawl, lease, pool: host.pool, signal };
        const ending = await crawl.committer.gathering.during(
          concludeInTurn(work, started.pages[index]!, permit, turnstile),
        );
        // Haste gains nothing for a worker that is short of CPU, or that has the next pages already.
        const hasNext = turnstile?.hasWaiting || ahead.standbys.find(crawl.id, page.lane)?.hasWaiting;
        const isUnhurried = host.pool.isBehind || hasNext === true;
        if (await crawl.committer.settle(ending, isUnhurried)) host.onSettled(crawl, lease, ending.conclusion);
        unsettled--;
      } catch (error) {
        if (!signal.aborted) throw error;
      } finally {
        host.freeSlot();
      }
    });
    for (const standby of unfilled) void standby.fill();
    for (const visit of await Promise.allSettled(visits)) if (visit.status === 'rejected') throw visit.reason;
  } finally {
    stop();
    await releaseAll(held);
    if (unsettled > 0) await frontier.work.handBack(crawl.id, jobId);
  }
}

async function concludeInTurn(
  work: Work,
  started: StartedPage,
  permit: Permit | null | 'none',
  turnstile: Turnstile | undefined,
): Promise<Ending> {
  if (permit === 'none') return putBack(work);
  if (!turnstile) return conclude(work, started, permit);
  const ending = await turnstile.pass(() => conclude(work, started, permit), work.signal);
  if (ending) return ending;
  await permit?.release();
  return putBack(work);
}

async function releaseAll(held: Set<Permit>): Promise<void> {
  await Promise.all([...held].map((permit) => permit.release()));
}

/** The signal aborts once `renew` says that the leases are lost, or has not got through for as long as they last. */
function keepAlive(
  stopping: AbortSignal,
  renew: () => Promise<boolean>,
  onError: (error: unknown) => void,
): { signal: AbortSignal; stop: () => void } {
  const aborter = new AbortController();
  setMaxListeners(0, aborter.signal, stopping);
  const lose = (): void => aborter.abort(new Error('The lease is lost'));
  let renewedAt = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    if (now - renewedAt > LEASE_MS) lose();
    if (!aborter.signal.aborted) renew().then((isHeld) => (isHeld ? (renewedAt = now) : lose()), onError);
  }, RENEW_MS);
  stopping.addEventListener('abort', lose);
  if (stopping.aborted) lose();
  const stop = (): void => {
    clearInterval(timer);
    stopping.removeEventListener('abort', lose);
  };
  return { signal: aborter.signal, stop };
}
