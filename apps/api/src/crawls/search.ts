import { hitSchema, MAX_HITS, searchSchema } from '@gleaner/schema';
import * as z from 'zod';
import type { Api } from '../api.ts';
import { queryInteger, unlessEmpty } from '../http/query.ts';

export function addSearchRoute(api: Api): void {
  api.route({
    method: 'GET',
    path: '/api/v1/crawls/:id/search',
    tag: 'Crawls',
    summary: "Find the passages of a crawl's pages that best fit some words",
    description: "The first search builds the crawl's index. A running crawl is searched as far as it has come.",
    query: z.strictObject({
      q: searchSchema.shape.q,
      limit: unlessEmpty(queryInteger(1, MAX_HITS)).describe('The most hits; 10 if left out'),
    }),
    reply: z.object({ hits: z.array(hitSchema) }),
    handle: ({ params, query: { q, limit } }) => api.engine.crawls.search(params.id, q, { limit }),
  });
}
