import { setTimeout as sleep } from 'node:timers/promises';
import type { Crawls } from '@gleaner/engine';
import { waitAtMost, waitForEnd } from '@gleaner/results';
import { type Crawl, hasEnded, nullOn } from '@gleaner/schema';
import type { Run } from './runs.ts';

const DRAIN_POLL_MS = 25;
/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * Waits for the run's crawl, and ends it on time by the step's clock. The crawl has the clock's end as its deadline
 * too, which holds when nobody waits. Once `signal` aborts, the crawl is returned as it is and goes on.
 */
export async function awaitRun(crawls: Crawls, run: Run, signal: AbortSignal): Promise<Crawl> {
  const { plan, crawl, startedAt } = run;
  if (hasEnded(crawl.status)) return crawl;
  const { clock } = plan;
  const left = (ms: number): number => startedAt + ms - Date.now();
  // A crawl that runs after its clock's end has been retried, and has a new deadline of its own.
  if (!clock || left(clock.endMs) <= 0 || left(clock.stopMs) > LONGEST_TIMER_MS)
    return waitForEnd(crawls, crawl.id, signal);

  const latest = await waitAtMost(crawls, crawl.id, left(clock.stopMs), signal);
  if (hasEnded(latest.status) || signal.aborted) return latest;
  if (clock.endMs > clock.stopMs) await drain(crawls, crawl.id, () => left(clock.endMs));
  return crawls.expire(crawl.id);
}

/** Starts no more fetches, and gives those under way the time that is left. */
async function drain(crawls: Crawls, id: string, left: () => number): Promise<void> {
  // The crawl may have just ended.
  await crawls.pause(id).catch(nullOn('conflict'));
  while (left() > 0 && (await crawls.activity(id)).inWork > 0) await sleep(Math.min(DRAIN_POLL_MS, left()));
}
