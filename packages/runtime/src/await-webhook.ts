import { setTimeout as sleep } from 'node:timers/promises';
import { type Engine, isLive, locate } from '@gleaner/engine';
import { Webhooks } from '@gleaner/scheduler/webhooks';

const PATIENCE_MS = 60_000;
const POLL_MS = 50;

/** Deleting a crawl empties its outbox, so this waits for that first. False if events are still owed. */
export async function awaitWebhook(engine: Engine, id: string, signal: AbortSignal): Promise<boolean> {
  const webhooks = new Webhooks(engine);
  const until = Date.now() + PATIENCE_MS;
  try {
    for (; Date.now() < until && !signal.aborted; await sleep(POLL_MS)) {
      const crawl = await locate(engine, id);
      // A crawl is archived only once its events are delivered.
      if (!isLive(crawl) || webhooks.tend(crawl)) return true;
    }
  } finally {
    await webhooks.stop();
  }
  return false;
}
