import { setTimeout as sleep } from 'node:timers/promises';
import { isLive, locate } from '@gleaner/engine';
import { Webhooks } from '@gleaner/scheduler/webhooks';
import { say } from '../terminal/streams.ts';
import type { Job } from './deliver.ts';

const PATIENCE_MS = 60_000;
const POLL_MS = 50;

/** Deleting a crawl empties its outbox, so this waits for that first. False if events are still owed. */
export async function awaitWebhook({ stack: { local }, crawl: { id }, interruption }: Job): Promise<boolean> {
  if (!local) return true;
  const webhooks = new Webhooks(local.engine);
  const until = Date.now() + PATIENCE_MS;
  try {
    for (; Date.now() < until && !interruption.aborted; await sleep(POLL_MS)) {
      const crawl = await locate(local.engine, id);
      // A crawl is archived only once its events are delivered.
      if (!isLive(crawl) || webhooks.tend(crawl)) return true;
    }
  } finally {
    await webhooks.stop();
  }
  say(`The webhook has not taken every event, so the crawl is kept. To send the rest: gleaner resume ${id}`);
  return false;
}
