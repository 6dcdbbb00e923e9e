import { decimal, httpUrlSchema, integer, MAX_START_URLS, patternsSchema, webhookSchema } from '@gleaner/schema';
import * as z from 'zod';
import { labels, optionsObject, permission, renamed, unsupported } from './option-kinds.ts';
import { accessShape, retentionShape, scrapeOptionsSchema, scrapeShape } from './scrape-options.ts';

const EVENTS = ['started', 'page', 'completed', 'failed'] as const;

const jobShape = {
  webhook: z
    .preprocess(
      (value) => (typeof value === 'string' ? { url: value } : value),
      optionsObject({
        url: httpUrlSchema,
        headers: webhookSchema.shape.headers,
        metadata: webhookSchema.shape.metadata,
        events: z
          .array(z.enum(EVENTS))
          .default([])
          .transform((events) => (events.length > 0 ? events : [...EVENTS]))
          .describe('All of them if there are none'),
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

/** The options that crawling and mapping share. */
const discoveryShape = {
  url: z.string(),
  maxDiscoveryDepth: integer(0, 1000).default(1000).describe("The start URL and a sitemap's URLs are 0"),
  includePaths: patternsSchema.shape.include,
  excludePaths: patternsSchema.shape.exclude,
  regexOnFullURL: z.boolean().default(false),
  sitemap: z.enum(['include', 'skip', 'only']).default('include'),
  ignoreSitemap: z.boolean().default(false).describe("The same as `sitemap: skip`; n8n's node sends it"),
  crawlEntireDomain: z.boolean().default(false),
  allowSubdomains: z.boolean().default(false),
  allowExternalLinks: z.boolean().default(false),
  delay: decimal(0, 1000).default(0).describe('Seconds between two requests to a host'),
  deduplicateSimilarURLs: permission('Fragments and tracking parameters make no URL new either way'),
  ignoreRobotsTxt: unsupported('Gleaner always obeys robots.txt'),
  robotsUserAgent: unsupported("the name in robots.txt is the first word of the server's GLEANER_USER_AGENT"),
  maxDepth: renamed('maxDiscoveryDepth'),
  allowBackwardLinks: renamed('crawlEntireDomain'),
  sitemapOnly: renamed('sitemap: "only"'),
};

export const crawlSchema = optionsObject({
  ...discoveryShape,
  limit: integer(1, 100_000_000).default(10_000),
  ignoreQueryParameters: z.boolean().default(false),
  scrapeOptions: scrapeOptionsSchema.optional(),
  prompt: unsupported('Gleaner runs no language model'),
  ...jobShape,
  ...labels,
});

export const mapSchema = optionsObject({
  ...discoveryShape,
  search: z.string().max(1000).default('').describe('Keeps the URLs that hold one of these words, best first'),
  filterByPath: z.boolean().default(true).describe('Keeps the URLs whose path begins with that of `url`'),
  includeSubdomains: z.boolean().default(true),
  ignoreQueryParameters: z.boolean().default(true),
  limit: integer(1, 100_000).default(5000),
  timeout: integer(1, 3_600_000).default(30_000).describe('After this many ms, the reply holds what has been found'),
  headers: scrapeShape.headers,
  ignoreCache: permission('Gleaner has no cache'),
  useIndex: permission('Gleaner has no index'),
  ...accessShape,
});

const MAX_COUNT = 1_000_000_000;

export const statusQuerySchema = z.strictObject({
  skip: z.coerce.number().pipe(integer(0, MAX_COUNT)).default(0).describe('Documents to leave out'),
  limit: z.coerce
    .number()
    .pipe(integer(1, MAX_COUNT))
    .default(MAX_COUNT)
    .describe('The most documents in the reply, which ends at 10 MB anyway'),
  cursor: z.string().optional().describe('From `next`: where `skip` leads, so that it need not be counted out'),
});
export type StatusQuery = z.output<typeof statusQuerySchema>;
