import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type CrawlJob, type Engine, Faults, QUEUE_NAMES } from '@gleaner/engine';
import { GleanerError, hasEnded } from '@gleaner/schema';
import { DelayedError, type Job, Worker } from 'bullmq';

const UPDATE_MS = 1000;
const CRAWLS_SHOWN = 500;
/** A resting crawl's job is called back when the crawl wakes, or else comes back after this. */
const PUT_OFF_MS = 1_800_000;

/** BullMQ holds only a window of pages, so each crawl has a job that stays active and shows its progress in Bull Board. */
export function showProgress(engine: Engine): { stop(): Promise<void> } {
  const faults = new Faults(engine);
  const stopping = new AbortController();
  setMaxListeners(CRAWLS_SHOWN, stopping.signal);

  /** An active job's lock has to be renewed, so a resting crawl's job waits among the delayed ones. */
  async function putOff(job: Job<CrawlJob>, lock: string | undefined): Promise<void> {
    await job.moveToDelayed(Date.now() + PUT_OFF_MS, lock);
    if (!(await engine.resting.has(job.data.crawlId))) await engine.queues.recallCrawl(job.data);
  }

  async function follow(job: Job<CrawlJob>, lock?: string): Promise<object> {
    for (let isPaused = false; ;) {
      try {
        // Asked first, so that the report which stays on show is complete.
        const rests: boolean = isPaused && (await engine.resting.has(job.data.crawlId));
        const { status, counts, outcomes, stoppedBy } = await engine.crawls.get(job.data.crawlId);
        const progress = counts.total > 0 ? Math.floor((100 * counts.done) / counts.total) : 100;
        const report = { progress, status, ...counts, outcomes, stoppedBy };
        if (JSON.stringify(report) !== JSON.stringify(job.progress)) await job.updateProgress(report);
        if (hasEnded(status)) return report;
        isPaused = status === 'paused';
        if (isPaused && rests) break;
      } catch (error) {
        if (error instanceof GleanerError && error.code === 'not_found') return { status: 'deleted' };
        if (!stopping.signal.aborted) faults.report(error, 'cannot show progress', { crawl: job.data.crawlId });
      }
      // After a stop the job stalls, and the next scheduler takes it up.
      await sleep(UPDATE_MS, null, { signal: stopping.signal }).catch(() => new Promise(() => {}));
    }
    await putOff(job, lock).catch((error: unknown) =>
      faults.report(error, 'cannot show progress', { crawl: job.data.crawlId }),
    );
    throw new DelayedError();
  }

  const limits = {
    concurrency: CRAWLS_SHOWN,
    lockDuration: 8000,
    stalledInterval: 4000,
    maxStalledCount: 1e9,
    runRetryDelay: 1000,
  };
  const worker = new Worker(QUEUE_NAMES.crawls, follow, { ...engine.queues.options, ...limits });
  worker.on('error', (error) => faults.report(error, 'the queue failed', { queue: QUEUE_NAMES.crawls }));
  return {
    async stop() {
      stopping.abort();
      await Promise.race([worker.close(true), sleep(500, null, { ref: false })]);
    },
  };
}
