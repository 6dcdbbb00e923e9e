import { decimal, httpUrlSchema, integer, MAX_START_URLS, patternsSchema, webhookSchema } from '@gleaner/schema';
import * as z from 'zod';
import { labels, optionsObject, permission, unsupported } from './option-kinds.ts';
import { accessShape, retentionShape, scrapeOptionsSchema, scrapeShape } from './scrape-options.ts';

const EVENTS = ['started', 'page', 'completed', 'failed'] as const;

const sitemap = z.enum(['include', 'skip', 'only']).default('include');

const jobShape = {
  webhook: z
    .preprocess(
      (value) => (typeof value === 'string' ? { url: value } : value),
      optionsObject({
        url: httpUrlSchema,
        headers: webhookSchema.shape.headers,
        metadata: webhookSchema.shape.metadata,
        events: z.array(z.enum(EVENTS)).default([...EVENTS]),
      }),
    )
    .optional(),
  maxConcurrency: integer(1, 100_000).optional(),
  ...retentionShape,
};

export const scrapeSchema = optionsObject({ url: z.string(), ...scrapeShape, ...retentionShape });

export const batchSchema = optionsObject({
  urls: z.array(z.string()).min(1).max(MAX_START_URLS),
  ignoreInvalidURLs: z.boolean().default(true),
  appendToId: unsupported('a batch cannot grow; start another'),
  ...jobShape,
  ...scrapeShape,
});

export const crawlSchema = optionsObject({
  url: z.string(),
  limit: integer(1, 100_000_000).default(10_000),
  maxDiscoveryDepth: integer(0, 1000).default(1000).describe("The start URL and a sitemap's URLs are 0"),
  includePaths: patternsSchema.shape.include,
  excludePaths: patternsSchema.shape.exclude,
  regexOnFullURL: z.boolean().default(false),
  sitemap,
  ignoreQueryParameters: z.boolean().default(false),
  crawlEntireDomain: z.boolean().default(false),
  allowSubdomains: z.boolean().default(false),
  allowExternalLinks: z.boolean().default(false),
  delay: decimal(0, 1000).default(0).describe('Seconds between two requests to a host'),
  scrapeOptions: scrapeOptionsSchema.optional(),
  deduplicateSimilarURLs: permission('Fragments and tracking parameters make no URL new either way'),
  prompt: unsupported('Gleaner runs no language model'),
  ignoreRobotsTxt: unsupported('Gleaner always obeys robots.txt'),
  robotsUserAgent: unsupported("the name in robots.txt is the first word of the server's GLEANER_USER_AGENT"),
  ...jobShape,
  ...labels,
});

export const mapSchema = optionsObject({
  url: z.string(),
  search: z.string().max(1000).default('').describe('Keeps the URLs that hold one of these words, best first'),
  sitemap,
  includeSubdomains: z.boolean().default(true),
  ignoreQueryParameters: z.boolean().default(true),
  limit: integer(1, 100_000).default(5000),
  timeout: integer(1, 3_600_000).default(30_000).describe('After this many ms, the reply holds what has been found'),
  ignoreCache: permission('Gleaner has no cache'),
  ...accessShape,
});

export const statusQuerySchema = z.strictObject({
  skip: z.coerce.number().pipe(integer(0, 1_000_000_000)).default(0).describe('Documents to leave out'),
  limit: z.coerce.number().pipe(integer(1, 1_000_000_000)).default(100).describe('The most documents in the reply'),
  cursor: z.string().optional().describe('From `next`: where `skip` leads, so that it need not be counted out'),
});
export type StatusQuery = z.output<typeof statusQuerySchema>;
