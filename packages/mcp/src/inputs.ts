import { crawlRequestSchema, crawlStatusSchema, integer, searchSchema } from '@gleaner/schema';
import * as z from 'zod';
import { PLACE } from './reading.ts';

const request = crawlRequestSchema.shape;

const url = z.string().describe('An http or https URL');
const crawlId = z.string().describe('From an earlier reply');
const crawlOrFolder = z
  .string()
  .describe("From an earlier reply; on the user's own machine, also an output folder's path");
/** About 5,000 tokens of English. */
const maxChars = integer(500, 200_000).default(20_000).describe('The most text in the reply');
/** Clients give up on a call after a minute unless they are told otherwise. */
const waitSeconds = integer(0, 50).describe('How long to wait for the crawl to end before answering');

const data = {
  extras: z
    .array(z.enum(['product', 'declared', 'meta', 'comments']))
    .default([])
    .describe(
      'Also give, as JSON: the name, price and SKU of a product; JSON-LD, microdata and Open Graph; meta tags. After the text: comments',
    ),
  login: request.login.describe('Only if the user has given you a login for this site'),
  fields: request.fields.describe('CSS selectors by name, whose text is given as JSON; "a@href" reads an attribute'),
};

const responses = {
  keepResponses: request.keepResponses.describe('Keep what the site sends, so that "from" can read it again'),
  from: request.from.describe(
    'The id of an ended crawl with keepResponses: read its responses with these options, and ask the site nothing',
  ),
};

export const scrapeInput = z.strictObject({
  url,
  maxChars,
  wholePage: request.wholePage,
  render: request.render,
  ...data,
  ...responses,
});

export const mapInput = z.strictObject({
  url,
  search: z.string().max(1000).optional().describe('Keep only the URLs that hold one of these words, best first'),
  includeSubdomains: z.boolean().default(false),
  limit: integer(1, 100_000).default(5000).describe('The most URLs to find'),
  offset: integer(0, 100_000).default(0).describe('From an earlier reply: the URLs to leave out'),
  maxChars,
});

export const crawlInput = z.strictObject({
  url,
  limit: integer(1, 100_000).default(50).describe('The most pages to read'),
  depth: request.depth,
  scope: request.scope.describe("Which links to follow: in the URL's folder, on its host, in its domain, or any"),
  include: request.include,
  exclude: request.exclude,
  speed: z.enum(['slow', 'moderate', 'fast']).default('moderate').describe('0.5, 2 or 10 requests a second to a host'),
  render: request.render,
  ...data,
  ...responses,
  waitSeconds: waitSeconds.default(30),
});

export const listInput = z.strictObject({
  name: z.string().optional().describe('Only crawls of this name; * stands for any text'),
  tag: z.string().optional().describe('Only crawls with all of these tags, parted by commas'),
  host: z.string().optional().describe('Only crawls that start on this host or a subdomain'),
  status: crawlStatusSchema.optional(),
  cursor: z.string().optional().describe('From an earlier reply of list'),
});

export const searchInput = z.strictObject({
  query: searchSchema.shape.q,
  crawlId: crawlOrFolder.optional().describe(`${crawlOrFolder.description}. If left out, all that the user has opened`),
  limit: searchSchema.shape.limit,
});

export const statusInput = z.strictObject({
  crawlId: crawlOrFolder,
  cursor: z.string().optional().describe('From an earlier reply of crawl or status'),
  waitSeconds: waitSeconds.default(0),
});

export const whyInput = z.strictObject({
  crawlId: z.string().describe('From crawl or list'),
  url: z.string().describe('The page that is missing, or that should not be there'),
});

export const readInput = z.strictObject({
  crawlId: crawlOrFolder,
  url: z
    .string()
    .optional()
    .describe("One page of the crawl, from a hit's anchor on if it has one; all pages in turn if left out"),
  cursor: z
    .string()
    .regex(PLACE, 'must come from an earlier reply of read or scrape')
    .optional()
    .describe('From an earlier reply of read or scrape'),
  maxChars,
});

export const cancelInput = z.strictObject({ crawlId });
