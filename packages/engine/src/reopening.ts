import { RETRYABLE, type Row, specOf } from '@gleaner/frontier';
import { GleanerError } from '@gleaner/schema';
import { restore } from './archiving.ts';
import type { Backend } from './backend.ts';
import { isLive, locate } from './locate.ts';
import { readRows } from './records.ts';
import { announce, audienceOf } from './submit.ts';

const BATCH = 1000;

/** A page that is known to be removed has its answer. */
const isRetryable = ({ outcome, change }: Row): boolean => RETRYABLE.includes(outcome) && change === undefined;

export async function retryablePages(backend: Backend, id: string): Promise<string[]> {
  const ids: string[] = [];
  for (let from = 0, more = true; more;) {
    const batch = await readRows(backend, id, { from, limit: BATCH }, isRetryable);
    ids.push(...batch.rows.map((row) => row.id));
    ({ next: from, more } = batch);
  }
  return ids;
}

/** Puts failed pages back in their lanes, bringing the crawl back from the archive if it is there. */
export async function reopen(backend: Backend, id: string, pageIds: string[], exclusive: boolean): Promise<void> {
  let refusals = 0;
  for (let from = 0; from < pageIds.length;) {
    const crawl = await locate(backend, id);
    const spec = specOf(crawl);
    const audience = audienceOf(spec, exclusive);
    if (!isLive(crawl)) await restore(backend, crawl, audience);

    const batch = pageIds.slice(from, from + BATCH);
    if ((await backend.frontier.control.reopen(id, batch, audience, spec.options.deadlineMs)) !== null) {
      from += BATCH;
      await announce(backend, id, audience);
    } else if (++refusals > 2) {
      // The first refusal may only mean that the crawl was archived between the two calls.
      throw new GleanerError('conflict', `Crawl ${id} is ending; retry it once it has ended`);
    }
  }
}
