import { setMaxListeners } from 'node:events';
import type { Faults, PagesJob } from '@gleaner/engine';
import type { ExtractionPool } from '@gleaner/extraction-pool';
import { type Lease, LEASE_MS, LOCAL_LANE } from '@gleaner/frontier';
import type { Job } from 'bullmq';
import { conclude, putBack } from './conclude.ts';
import type { CrawlContext } from './crawl-context.ts';
import type { Conclusion } from './page.ts';
import { type Handover, Permit } from './permit.ts';
import type { Standby } from './standby.ts';
import type { Standbys } from './standbys.ts';

const RENEW_MS = 2000;

export interface JobHost {
  pool: ExtractionPool;
  faults: Faults;
  standbys: Standbys;
  /** Aborts when the job's pages must be given up. */
  signal: AbortSignal;
  freeSlot(): void;
  onSettled(crawl: CrawlContext, lease: Lease, conclusion: Conclusion): void;
}

/** Works on a job's pages side by side, and keeps their leases and permits alive meanwhile. Rejects if a commit fails. */
export async function runJob(crawl: CrawlContext, job: Job<PagesJob>, lock: string, host: JobHost): Promise<void> {
  const { limiter, frontier } = crawl;
  const { pages } = job.data;
  const token = job.id!;
  const started = await frontier.work.start(
    crawl.id,
    token,
    lock,
    pages.map(({ id }) => id),
    crawl.plugins.signature,
  );
  if (started === 'taken') return;

  const held = new Set<Permit>();
  const hold = (handover: Handover, standby: Standby): Permit =>
    new Permit(limiter, held, standby.use, handover, standby);
  const permits = pages.map(({ lane, permit }) => {
    if (!permit) return null;
    const standby = host.standbys.open(crawl, lane);
    standby.hold();
    return hold({ name: permit }, standby);
  });
  if (started === 'refused') return releaseAll(held);

  const { signal, stop } = keepAlive(
    host.signal,
    async () => {
      const renewals = [
        frontier.work.renew(crawl.id, token),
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
      const standby = host.standbys.open(crawl, lane);
      unfilled.add(standby);
      const handover = await standby.wait(signal);
      return handover ? hold(handover, standby) : 'none';
    };
    const visits = pages.map(async ({ permit: _name, ...page }, index) => {
      const lease = { ...page, token };
      try {
        const permit = page.lane === LOCAL_LANE ? null : (permits[index] ?? (await waitForPermit(page.lane)));
        const work = { crawl, lease, pool: host.pool, signal };
        const concluding = permit === 'none' ? putBack(work) : conclude(work, started.pages[index]!, permit);
        const ending = await crawl.committer.gathering.during(concluding);
        // Haste gains nothing for a worker that is short of CPU, or that has the next pages already.
        const isUnhurried = host.pool.isBehind || host.standbys.find(crawl.id, page.lane)?.hasWaiting === true;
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
    if (unsettled > 0) await frontier.work.handBack(crawl.id, token);
  }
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
