import { crawlRequestSchema, explanationSchema, surveySchema } from '@gleaner/schema';
import * as z from 'zod';
import type { Api } from '../api.ts';

const tag = 'Crawls';

export function addSurveyRoutes(api: Api): void {
  const { crawls } = api.engine;
  api.route({
    method: 'GET',
    path: '/api/v1/crawls/:id/why',
    tag,
    summary: 'Say why a URL is or is not in a crawl',
    query: z.strictObject({ url: z.string().min(1).describe('The URL to explain') }),
    reply: explanationSchema,
    handle: ({ params, query }) => crawls.why(params.id, query.url),
  });
  api.route({
    method: 'GET',
    path: '/api/v1/crawls/:id/survey',
    tag,
    summary: 'See what a crawl took and left out, by folder and pattern',
    reply: surveySchema,
    handle: ({ params }) => crawls.survey(params.id),
  });
  api.route({
    method: 'POST',
    path: '/api/v1/previews',
    tag,
    summary: 'See what a crawl would take and leave out',
    description: 'Reads 24 pages and the sitemaps, for at most 30 seconds, and leaves no crawl behind.',
    body: crawlRequestSchema,
    reply: surveySchema,
    handle: ({ body, signal }) => crawls.preview(body, { signal }),
  });
}
