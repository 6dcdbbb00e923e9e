import {
  batchJob,
  batchSchema,
  crawlJob,
  crawlSchema,
  type Job,
  readErrors,
  readStatus,
  statusQuerySchema,
  type View,
  viewOf,
} from '@gleaner/firecrawl';
import { Outage } from '@gleaner/retry/outage';
import type { Crawl } from '@gleaner/schema';
import type { FastifyRequest } from 'fastify';
import type { Api } from '../api.ts';
import { inSmallBatches, type ListPart, listReply } from '../crawls/small-batches.ts';
import { originOf, startJob } from './start.ts';

const PATHS = { crawl: '/v2/crawl', batch: '/v2/batch/scrape' } as const;
const OUTAGE_PATIENCE_MS = 60_000;
/** Some callers read only the first reply, so it holds at least what Firecrawl's would. */
const REPLY_BYTES = 10 * 1024 * 1024;
const DAY_MS = 86_400_000;
/** Stands for "until it is deleted": some clients need a date. */
const FOR_EVER_DAYS = 36_500;

/** Firecrawl's client takes an error on a later page for the end of the results, so a short outage is waited out. */
function persistently<Result>(read: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Outage({ ms: OUTAGE_PATIENCE_MS, pauseMs: () => 500, signal }).outlast(read);
}

/** The routes of crawls and batches, which are started and then polled. */
export function addJobRoutes(api: Api, tag: string): void {
  const { crawls, settings } = api.engine;
  const headers = { 'x-idempotency-key': 'For a day, the same key gives the same job' };

  const start = async (job: Job, request: FastifyRequest): Promise<object> => {
    const key = request.headers['x-idempotency-key']?.toString() || undefined;
    const { id } = (await startJob(api.engine, job, originOf(request), key)).crawl;
    return { success: true, id, url: `${originOf(request)}${PATHS[job.view.kind]}/${id}` };
  };
  const find = async (id: string): Promise<[Crawl, View]> => {
    const [crawl, memo] = await Promise.all([crawls.get(id), crawls.memo(id)]);
    return [crawl, viewOf(memo, crawl)];
  };

  api.route({
    method: 'POST',
    path: PATHS.crawl,
    tag,
    summary: 'Start a crawl',
    headers,
    body: crawlSchema,
    handle: ({ body, request }) => start(crawlJob(body), request),
  });
  api.route({
    method: 'POST',
    path: PATHS.batch,
    tag,
    summary: 'Start reading a list of pages',
    headers,
    body: batchSchema,
    async handle({ body, request }) {
      const job = batchJob(body);
      return { ...(await start(job, request)), invalidURLs: body.ignoreInvalidURLs ? job.invalidURLs : undefined };
    },
  });

  for (const [kind, path] of Object.entries(PATHS)) {
    api.route({
      method: 'GET',
      path: `${path}/:id`,
      tag,
      summary: `Read a ${kind}'s status and documents`,
      description: '`next` is present for as long as more can be read now.',
      query: statusQuerySchema,
      async handle({ params, query, request, reply, signal }) {
        const source = inSmallBatches(crawls);
        const read = async (crawl: Crawl, view: View, part: typeof query): Promise<ListPart> => {
          const { data, next, ...status } = await readStatus(source, crawl, view, part);
          const keptFrom = crawl.finishedAt ? Date.parse(crawl.finishedAt) : Date.now();
          const onward = next && `skip=${next.skip}&limit=${query.limit}&cursor=${next.cursor}`;
          const rest = {
            success: true,
            ...status,
            error: crawl.error ?? undefined,
            creditsUsed: 0,
            expiresAt: new Date(keptFrom + (settings.retentionDays ?? FOR_EVER_DAYS) * DAY_MS).toISOString(),
            next: onward && `${originOf(request)}${path}/${crawl.id}?${onward}`,
          };
          const limit = part.limit - data.length;
          return {
            items: data,
            rest,
            readOn:
              next && limit > 0 ? () => persistently(() => read(crawl, view, { ...next, limit }), signal) : undefined,
          };
        };
        const begin = async (): Promise<ListPart> => read(...(await find(params.id)), query);
        const first = await (query.cursor === undefined ? begin() : persistently(begin, signal));
        return listReply(reply, 'data', first, REPLY_BYTES);
      },
    });
    api.route({
      method: 'GET',
      path: `${path}/:id/errors`,
      tag,
      summary: `List the pages of a ${kind} that gave no document`,
      handle: async ({ params }) => ({ success: true, ...(await readErrors(crawls, ...(await find(params.id)))) }),
    });
    api.route({
      method: 'DELETE',
      path: `${path}/:id`,
      tag,
      summary: `Cancel a ${kind}; its documents stay`,
      handle: async ({ params }) => ({ success: true, status: (await crawls.cancel(params.id)).status }),
    });
  }
}
