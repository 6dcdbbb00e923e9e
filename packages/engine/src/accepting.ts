import { specOf } from '@gleaner/frontier';
import { GleanerError, hasEnded } from '@gleaner/schema';
import { restore } from './archiving.ts';
import type { Backend } from './backend.ts';
import { isLive, locate, statusOf } from './locate.ts';
import { allRows } from './records.ts';
import { audienceOf } from './submit.ts';

const BATCH = 1000;

/** Applies the changes that a crawl holds. It returns to Redis for that, since its webhook is owed them. */
export async function acceptChanges(backend: Backend, id: string): Promise<void> {
  const held: string[] = [];
  for await (const row of allRows(backend, id)) if (row.held) held.push(row.id);

  let from = 0;
  do {
    const crawl = await locate(backend, id);
    if (!hasEnded(statusOf(crawl)))
      throw new GleanerError('conflict', `Crawl ${id} is ${statusOf(crawl)}; its changes are judged once it has ended`);
    if (held.length === 0) return;
    if (!isLive(crawl)) await restore(backend, crawl, audienceOf(specOf(crawl)));
    // A refusal means that the crawl was archived or reopened between the two calls.
    if (await backend.frontier.control.accept(id, held.slice(from, from + BATCH))) from += BATCH;
  } while (from < held.length);
}
