import {
  activitySchema,
  changeItemSchema,
  crawlFilterSchema,
  crawlRequestSchema,
  crawlSchema,
  invalidField,
  OUTCOMES,
  pageRecordSchema,
  type Submitted,
} from '@gleaner/schema';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Api } from '../api.ts';
import { batchOf, pagingQuery, queryFlag, unlessEmpty } from '../http/query.ts';
import { inSmallBatches, type ListPart, listReply } from './small-batches.ts';

const tag = 'Crawls';
const DEFAULT_PAGES = 100;

export const pagesQuery = pagingQuery.extend({
  outcome: unlessEmpty(z.enum(OUTCOMES)).describe('Only records with this outcome'),
  except: unlessEmpty(z.enum(OUTCOMES)).describe('Only records with any other outcome'),
  q: unlessEmpty(z.string().max(2000)).describe(
    'Only records with each of these words in their URL or title. A reply may be empty although `hasMore` is true',
  ),
  url: unlessEmpty(z.string()).describe('Only the record of this URL'),
  settled: queryFlag.optional().describe('Stop before the first record whose depth and parent could still change'),
  brief: queryFlag.optional().describe('Leave out what is kept in the store, such as title and Markdown; much faster'),
});

const { name, tag: tags, status, host, schedule } = crawlFilterSchema.shape;
const filter = <Schema extends z.ZodType>(schema: Schema): ReturnType<typeof unlessEmpty<Schema>> =>
  unlessEmpty(schema).describe(schema.description!);
const listQuery = pagingQuery.extend({
  name: filter(name),
  tag: filter(tags),
  status: filter(status),
  host: filter(host),
  schedule: filter(schedule),
});

const submittedSchema = crawlRequestSchema
  .partial({ urls: true })
  .refine(({ urls, from }) => urls !== undefined || from !== null, { path: ['urls'], error: 'is required (array)' });

const ACTIONS = {
  pause: 'Pause a crawl; pages in work still finish',
  resume: 'Resume a paused crawl',
  cancel: 'Cancel a crawl; every unfinished page gets the outcome `cancelled`',
  retry: 'Reopen the pages and sitemaps that another try could change',
  accept: 'Apply the changes that a crawl holds',
} as const;

export function idempotencyKeyOf({ headers }: FastifyRequest): string | undefined {
  const key = headers['idempotency-key']?.toString();
  if (key === undefined || (key.length > 0 && key.length <= 255)) return key;
  throw invalidField('Idempotency-Key', 'must be 1 to 255 characters');
}

export function addCrawlRoutes(api: Api): void {
  const { crawls } = api.engine;
  api.route({
    method: 'POST',
    path: '/api/v1/crawls',
    tag,
    summary: 'Start a crawl',
    description: 'Answers once the crawl is safely in Redis. `Location` is where to read it.',
    headers: { 'Idempotency-Key': 'For a day, the same key gives the same crawl; with another request it is a 409' },
    body: submittedSchema,
    status: 202,
    reply: crawlSchema,
    async handle({ request, reply }) {
      // As it was sent, without defaults: `from` may bring its own.
      const crawl = await crawls.submit(request.body as Submitted, { idempotencyKey: idempotencyKeyOf(request) });
      reply.header('location', `/api/v1/crawls/${crawl.id}`);
      return crawl;
    },
  });
  api.route({
    method: 'GET',
    path: '/api/v1/crawls',
    tag,
    summary: 'List crawls, newest first',
    description: 'With a filter, a reply may be empty although `hasMore` is true.',
    query: listQuery,
    reply: batchOf({ crawls: z.array(crawlSchema) }),
    handle: ({ query }) => crawls.list(query),
  });
  api.route({
    method: 'GET',
    path: '/api/v1/crawls/:id',
    tag,
    summary: 'Read a crawl',
    reply: crawlSchema,
    handle: ({ params }) => crawls.get(params.id),
  });
  api.route({
    method: 'GET',
    path: '/api/v1/crawls/:id/pages',
    tag,
    summary: "Read a crawl's page records",
    description: 'A running crawl adds more later, from the same cursor. A record that a retry replaced comes again.',
    query: pagesQuery,
    reply: batchOf({ pages: z.array(pageRecordSchema) }),
    async handle({ params, query, reply }) {
      const source = inSmallBatches(crawls);
      const read = async (cursor: string | undefined, limit: number): Promise<ListPart> => {
        const { pages, ...rest } = await source.pages(params.id, { ...query, cursor, limit });
        const left = limit - pages.length;
        // A search for a rare word would read the whole crawl in silence.
        const readsOn = rest.hasMore && left > 0 && !query.q;
        return { items: pages, rest, readOn: readsOn ? () => read(rest.cursor, left) : undefined };
      };
      return listReply(reply, 'pages', await read(query.cursor, query.limit ?? DEFAULT_PAGES));
    },
  });
  api.route({
    method: 'GET',
    path: '/api/v1/crawls/:id/changes',
    tag,
    summary: 'List what was added, changed or removed since the baseline',
    query: pagingQuery,
    reply: batchOf({ changes: z.array(changeItemSchema) }),
    handle: ({ params, query }) => crawls.changes(params.id, query),
  });
  api.route({
    method: 'GET',
    path: '/api/v1/crawls/:id/previous',
    tag,
    summary: 'Read the version of a page that the crawl compared it with',
    description: 'This is the last text of a removed page. It lasts as long as the crawl that read it.',
    query: z.strictObject({ url: z.string().min(1).describe("The page's URL") }),
    reply: pageRecordSchema,
    handle: ({ params, query }) => crawls.previous(params.id, query.url),
  });
  api.route({
    method: 'GET',
    path: '/api/v1/crawls/:id/activity',
    tag,
    summary: 'See what a crawl is doing, and why each host waits',
    reply: activitySchema,
    handle: ({ params }) => crawls.activity(params.id),
  });
  for (const action of Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]) {
    api.route({
      method: 'POST',
      path: `/api/v1/crawls/:id/${action}`,
      tag,
      summary: ACTIONS[action],
      reply: crawlSchema,
      handle: ({ params }) => crawls[action](params.id),
    });
  }
  api.route({
    method: 'DELETE',
    path: '/api/v1/crawls/:id',
    tag,
    summary: 'Delete a crawl and its records; downloaded files stay',
    status: 204,
    handle: ({ params }) => crawls.delete(params.id),
  });
}
