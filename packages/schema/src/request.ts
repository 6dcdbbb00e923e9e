import * as z from 'zod';
import { DOCUMENT_TYPES } from './document-types.ts';
import { fieldsSchema } from './fields.ts';
import { nameSchema, tagSchema } from './labels.ts';
import { loginSchema, MAX_COOKIE_FILE_CHARS } from './login.ts';
import {
  cookiesSchema,
  filesSchema,
  headersSchema,
  httpUrlSchema,
  patternsSchema,
  retrySchema,
  selectorsSchema,
  webhookSchema,
} from './request-parts.ts';
import { speedSchema } from './speed.ts';
import { integer, validate } from './validate.ts';

export const MAX_START_URLS = 100_000;
export const DEFAULT_CHUNK_CHARS = 2000;
export const DEFAULT_DEPTH = 20;
const MIB = 1024 * 1024;

const filters = z.array(z.string().min(1).max(1000)).max(1000).default([]);

/** The options that decide what record the same bytes give. A recrawl reuses a record only while they are the same. */
const shapingFields = {
  content: z.enum(['markdown', 'none']).default('markdown').describe('`none` only discovers URLs'),
  documents: z
    .union([z.boolean(), z.literal('anywhere')], { error: 'must be true, false or "anywhere"' })
    .default(true)
    .describe('Read linked PDF, office and EPUB files; `anywhere` takes them from other hosts too'),
  attachments: z
    .partialRecord(z.enum(DOCUMENT_TYPES), z.enum(['read', 'keep']))
    .default({})
    .describe(
      'File types taken from any fetched page, whatever the depth, host and filters; `keep` stores the file instead of reading it',
    ),
  maxChars: integer(1, 100_000_000).nullable().default(null).describe('Cut the Markdown at this length'),
  engine: z.enum(['gleaner', 'postlight']).default('gleaner').describe('What finds the main content'),
  wholePage: z.boolean().default(false).describe('Convert the whole page, not just its main content'),
  selectors: selectorsSchema.prefault({}).describe('Parts of the page to keep or drop'),
  extras: z
    .array(
      z.enum([
        'html',
        'rawHtml',
        'comments',
        'links',
        'images',
        'invalidLinks',
        'meta',
        'declared',
        'product',
        'screenshot',
      ]),
    )
    .default([])
    .describe('More fields for each record'),
  fields: fieldsSchema
    .nullable()
    .default(null)
    .describe('CSS selectors by name, whose values go to `fields` in each record'),
  chunks: z
    .strictObject({ maxChars: integer(100, 1_000_000).default(DEFAULT_CHUNK_CHARS).describe('The longest chunk') })
    .nullable()
    .default(null)
    .describe('Also cut the Markdown into chunks that follow its headings'),
  render: z.enum(['auto', 'always', 'never']).default('auto').describe('When to load a page in a browser'),
};

export const crawlRequestSchema = z.strictObject({
  urls: z.array(z.string()).min(1).max(MAX_START_URLS).describe('Start URLs. A bad one gets the outcome `invalid_url`'),
  name: nameSchema.nullable().default(null).describe('To find the crawl by; it need not be unique'),
  tags: z.array(tagSchema).max(50).default([]).describe('To find the crawl by'),
  depth: integer(0, 1000).optional().describe(`Link hops from a start URL, which is 0. ${DEFAULT_DEPTH} if left out`),
  limit: integer(1, 100_000_000).default(10_000).describe('Pages, never overshot; raised to the number of `urls`'),
  follow: z
    .boolean()
    .default(true)
    .describe('`false` follows no links: only `urls`, sitemaps and `attachments` are read'),
  scope: z.enum(['path', 'host', 'domain', 'any']).default('path').describe('Which links belong to the crawl'),
  offsite: z.boolean().default(false).describe('Also read pages on other sites that are linked, but not their links'),
  include: filters.describe('Substrings of the URL, or globs on its path if they hold a `*`; a link must match one'),
  exclude: filters.describe('As `include`; a link must match none'),
  patterns: patternsSchema.prefault({}).describe('`include` and `exclude` as regular expressions'),
  languages: z
    .array(z.string().regex(/^[a-z]{2,3}([-_][a-z\d]{2,8}){0,2}$/i, 'must be a language code, such as en or pt-BR'))
    .max(100)
    .default([])
    .describe('Keep only these languages of the site; all if empty'),
  followActions: z.boolean().default(false).describe('Also request links that act, such as to log out or delete'),
  everything: z
    .boolean()
    .default(false)
    .describe("Take a site's machinery too: no page is `auxiliary`, and no pattern of URLs is stopped"),
  ignoreQuery: z.boolean().default(false).describe('URLs that differ only in their query are one page'),
  sitemaps: z
    .boolean()
    .optional()
    .describe('Read sitemaps. If left out: yes, unless `depth` is given or `follow` is off'),
  sitemapDepth: integer(0, 1).default(1).describe("The depth of a sitemap's URLs"),
  files: filesSchema.nullable().default(null).describe('Where to keep the originals of documents'),
  speed: speedSchema.default('moderate').describe('Per host, across the whole fleet'),
  maxConcurrency: integer(1, 100_000)
    .nullable()
    .default(null)
    .describe("Pages in work at once, over all of the crawl's hosts"),
  timeoutMs: integer(1, 3_600_000).default(30_000).describe('One fetch: lookup, connection and whole body'),
  pageTimeoutMs: integer(1, 3_600_000)
    .nullable()
    .default(null)
    .describe('One page in all: its redirects, its retries and the pauses before them'),
  deadlineMs: integer(1, 2_592_000_000).nullable().default(null).describe('The whole crawl'),
  maxBytes: z
    .strictObject({
      page: integer(1, 100 * MIB)
        .default(10 * MIB)
        .describe('HTML and text'),
      document: integer(1, 2048 * MIB)
        .default(50 * MIB)
        .describe('PDF, office and EPUB files'),
    })
    .prefault({})
    .describe('The largest body, after decompression'),
  ...shapingFields,
  renderWaitMs: integer(0, 60_000).default(0).describe('Extra time for a rendered page to finish'),
  keepResponses: z.boolean().default(false).describe('Keep what the sites send, for `from` and for a WARC export'),
  from: z
    .string()
    .min(1)
    .max(100)
    .nullable()
    .default(null)
    .describe(
      "Read this crawl's kept responses and send nothing. Without `urls`, its URLs and options are the defaults",
    ),
  baseline: z.string().min(1).max(100).nullable().default(null).describe("An earlier crawl's id, to compare with"),
  diff: z.boolean().default(false).describe('Give each changed page a unified diff against the baseline'),
  acceptChanges: z
    .boolean()
    .default(false)
    .describe('Apply drastic changes against the baseline, rather than hold them'),
  obey: z
    .array(z.enum(['noindex', 'nofollow', 'search', 'ai-input', 'ai-train']))
    .default([])
    .describe('Robots directives and content signals to obey; all are reported either way'),
  retry: retrySchema
    .prefault({})
    .describe('For network errors, timeouts, 408, 425, 429, 500, 502 to 504 and 520 to 524'),
  headers: headersSchema.default({}).describe("Sent only to the start URLs' origins; never shown"),
  cookies: cookiesSchema.default({}).describe('By name; treated as `headers`'),
  basicAuth: z
    .strictObject({
      username: z.string().regex(/^[^:]{0,1000}$/, 'must not hold a colon'),
      password: z.string().max(1000),
    })
    .nullable()
    .default(null)
    .describe('Treated as `headers`'),
  login: loginSchema.nullable().default(null).describe("Log in by the site's form first; never shown"),
  cookieFile: z
    .string()
    .max(MAX_COOKIE_FILE_CHARS)
    .nullable()
    .default(null)
    .describe("The text of a browser's cookies.txt, or of a JSON export; never shown"),
  proxy: httpUrlSchema.nullable().default(null).describe('An egress proxy for this crawl; never shown'),
  webhook: webhookSchema.nullable().default(null).describe("Where to post the crawl's events; never shown"),
});

/** A request as callers write it. */
export type CrawlRequestInput = z.input<typeof crawlRequestSchema>;

/** A request may leave its URLs to the crawl that it reads again. */
export type Submitted = CrawlRequestInput | (Omit<CrawlRequestInput, 'urls'> & { from: string; urls?: undefined });

/** A request with every default filled in. */
export type CrawlRequest = z.output<typeof crawlRequestSchema> & { depth: number; sitemaps: boolean };

/** The fields that are never shown, logged or archived. */
export const SECRET_FIELDS = ['headers', 'cookies', 'basicAuth', 'login', 'cookieFile', 'proxy', 'webhook'] as const;
export type SecretField = (typeof SECRET_FIELDS)[number];

/** What is shown of a request, apart from its URLs. */
export type CrawlOptions = Omit<CrawlRequest, SecretField | 'urls'>;

export function parseCrawlRequest(input: unknown): CrawlRequest {
  const request = validate(crawlRequestSchema, input);
  return {
    ...request,
    depth: request.depth ?? DEFAULT_DEPTH,
    sitemaps: request.sitemaps ?? (request.depth === undefined && request.follow),
    limit: Math.max(request.limit, request.urls.length),
  };
}

export function optionsOf(request: CrawlRequest): CrawlOptions {
  const hidden: string[] = ['urls', ...SECRET_FIELDS];
  return Object.fromEntries(Object.entries(request).filter(([name]) => !hidden.includes(name))) as CrawlOptions;
}

/** Whether a crawl is meant to be found again, so that a command or the library does not delete it once it is delivered. */
export const isLasting = ({ name, tags, keepResponses }: CrawlOptions): boolean =>
  name !== null || tags.length > 0 || keepResponses;

export type ShapingOptions = Pick<CrawlOptions, keyof typeof shapingFields>;

export function shapingOptionsOf(options: CrawlOptions): ShapingOptions {
  const names = Object.keys(shapingFields) as (keyof ShapingOptions)[];
  return Object.fromEntries(names.map((name) => [name, options[name]])) as ShapingOptions;
}

/** Whether every HTML page goes to a browser. */
export const rendersAll = ({ render, extras }: Pick<CrawlOptions, 'render' | 'extras'>): boolean =>
  render === 'always' || extras.includes('screenshot');
