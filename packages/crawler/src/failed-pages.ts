import type { Engine, FailedPageJob } from '@gleaner/engine';
import { GleanerError } from '@gleaner/schema';
import { type Job, UnrecoverableError } from 'bullmq';

/**
 * Fails the job of a failed page, so that Bull Board shows its URL and reason. When it comes again after that, someone
 * has pressed Retry: that only reopens the page in the frontier, so it is fetched within the limits like any other.
 */
export async function showFailedPage(engine: Engine, job: Job<FailedPageJob>, lock: string): Promise<void> {
  const { crawlId, pageId, url, outcome, reason } = job.data;
  let message = `${outcome}: ${url}: ${reason}`;
  // BullMQ counts an attempt as the job fails, so a job that only stalled is not taken for a retry.
  if (job.attemptsMade > 0) {
    try {
      await engine.crawls.retryPage(crawlId, pageId);
      await job.moveToCompleted('reopened', lock, false);
      return;
    } catch (error) {
      if (!(error instanceof GleanerError)) throw error;
      message += ` (${error.message})`;
    }
  }
  await job.moveToFailed(Object.assign(new UnrecoverableError(message), { stack: message }), lock, false);
}
