import type { Crawls } from '@gleaner/engine';
import { hasEnded, type PageQuery } from '@gleaner/schema';
import type { Api } from '../api.ts';
import { logFailure } from '../http/errors.ts';
import { EventStream } from '../http/event-stream.ts';
import { problemOf } from '../http/problem.ts';
import { queryFlag } from '../http/query.ts';
import { pagesQuery } from './routes.ts';
import { inSmallBatches } from './small-batches.ts';

export function addEventRoute(api: Api): void {
  const { crawls, log } = api.engine;
  api.route({
    method: 'GET',
    path: '/api/v1/crawls/:id/events',
    tag: 'Crawls',
    summary: 'Follow a crawl as server-sent events',
    description:
      '`page` carries a page record, and its id is a cursor. `progress` carries the crawl whenever it has changed. ' +
      'The last event is `end`, with the ended crawl, or `problem`, with a problem document. Reconnect if a stream ' +
      'stops without either.',
    headers: { 'Last-Event-ID': 'Resumes after this event; overrides `cursor`' },
    query: pagesQuery
      .omit({ limit: true, url: true })
      .extend({ pages: queryFlag.optional().describe('`false` leaves out the `page` events') }),
    produces: ['text/event-stream'],
    async handle({ params: { id }, query: { pages = true, ...query }, request, reply, signal }) {
      query.cursor = request.headers['last-event-id']?.toString() || query.cursor;
      // A wrong id or cursor gets its status while there still is one to give.
      await crawls.pages(id, { cursor: query.cursor, limit: 1, brief: true });

      const events = new EventStream(reply, signal);
      try {
        for await (const crawl of crawls.watch(id, signal)) {
          if (pages) query.cursor = await sendPages(events, inSmallBatches(crawls), id, query);
          await events.send('progress', crawl);
          if (hasEnded(crawl.status)) await events.send('end', crawl);
        }
      } catch (error) {
        if (signal.aborted) return;
        const problem = problemOf(error);
        if (problem.status === 500) logFailure(log, request, error);
        await events.send('problem', problem).catch(() => {});
      } finally {
        events.close();
      }
    },
  });
}

/** Sends the records that there are now, and resolves to the cursor after them. */
async function sendPages(events: EventStream, crawls: Crawls, id: string, query: PageQuery): Promise<string> {
  let { cursor } = query;
  for (;;) {
    const batch = await crawls.placedPages(id, { ...query, cursor });
    for (const [index, page] of batch.pages.entries()) await events.send('page', page, batch.cursors[index]);
    cursor = batch.cursor;
    if (!batch.hasMore) return cursor;
  }
}
