import * as z from 'zod';
import { declaredSchema, productSchema, tagsSchema } from './fields.ts';
import { OUTCOMES } from './outcomes.ts';

const text = z.string().nullable();

const metadataSchema = z.object({
  author: text,
  published: text.describe('An ISO 8601 date or time'),
  language: text,
  description: text,
  canonical: text,
});
export type PageMetadata = z.output<typeof metadataSchema>;

export const storedFileSchema = z.object({
  folder: z.string(),
  name: z.string().describe('Safe, and unique in its folder'),
  size: z.int(),
  sha256: z.string(),
  location: z.string().describe('An s3:// or file:// URL'),
});
export type StoredFile = z.output<typeof storedFileSchema>;

const anchorSchema = z.object({
  at: z.int().describe('A place in the Markdown, in UTF-16 units'),
  fragment: z.string().describe("What leads there after a URL's `#`, not yet escaped: an id, or `page=N` in a PDF"),
});
export type Anchor = z.output<typeof anchorSchema>;

export const chunkSchema = z.object({
  id: z.string().describe('Stays the same while the chunk does'),
  url: z.string().describe("The page's URL, with the anchor of the chunk's heading, or `#page=N` in a PDF"),
  headings: z.array(z.string()).describe('The headings above the chunk, outermost first'),
  markdown: z.string(),
});
export type Chunk = z.output<typeof chunkSchema>;

export const changeSchema = z.enum(['added', 'changed', 'unchanged', 'removed']);
export type Change = z.output<typeof changeSchema>;

export const roleSchema = z.enum(['listing', 'revision', 'form', 'search', 'feed', 'view', 'tool']);
/** What an `auxiliary` page does for its site. */
export type Role = z.output<typeof roleSchema>;

export const pageRecordSchema = z.object({
  url: z.string().describe('The URL as it was sent'),
  depth: z.int().describe('Link hops on the shortest path from a start URL; final once the crawl has ended'),
  parent: text.describe('The page before it on that path'),
  outcome: z.enum(OUTCOMES),
  reason: text.describe('One sentence of evidence; for an `ok` page, only if its reading was cut short'),
  status: z.int().nullable().describe('The HTTP status'),
  contentType: text.describe('The media type, without parameters'),
  redirectsTo: text.describe('Where a `redirect` leads'),
  title: text,
  markdown: text,
  truncated: z
    .boolean()
    .describe('Whether `maxChars` cut the Markdown, or a bound that `reason` names cut the reading short'),
  metadata: metadataSchema,
  contentHash: text.describe('SHA-256 of the Markdown'),
  file: storedFileSchema.nullable().describe('The stored original of a document'),
  attempts: z.int(),
  fetchedAt: text.describe('Null if the page was never asked for'),
  rendered: z.literal(true).optional().describe('Present if a browser loaded the page'),
  robots: z
    .object({ directives: z.array(z.string()), contentSignals: z.record(z.string(), z.boolean()) })
    .optional()
    .describe('Present if robots headers, robots meta tags or Content-Signal speak of the page'),
  role: roleSchema.optional().describe('What an `auxiliary` page does for its site'),
  duplicateOf: z.string().optional().describe('The canonical or best URL of the crawl that has the same content'),
  change: changeSchema.optional().describe('Against the baseline; absent where there is no evidence either way'),
  held: changeSchema
    .exclude(['unchanged'])
    .optional()
    .describe('In place of `change`, while the crawl holds the change back'),
  diff: z.string().optional().describe('With `diff`: a unified diff of a changed page'),
  anchors: z
    .array(anchorSchema)
    .optional()
    .describe('Where in the Markdown each heading with an id, or each page of a PDF, begins; absent if there are none'),
  chunks: z.array(chunkSchema).optional().describe('With `chunks`'),
  html: z.string().optional().describe('With `extras`: the kept content as HTML'),
  rawHtml: z.string().optional().describe('With `extras`: the page as it came'),
  comments: z
    .string()
    .nullable()
    .optional()
    .describe(
      "With `extras`: readers' comments as Markdown; null without any, and on a forum, where they are the content",
    ),
  links: z.array(z.string()).optional().describe("With `extras`: the page's links"),
  images: z.array(z.string()).optional().describe("With `extras`: the page's images"),
  invalidLinks: z.array(z.string()).optional().describe('With `extras`: the first 100 links that are no valid URL'),
  meta: tagsSchema.optional().describe("With `extras`: the page's meta tags by name, and its `favicon`"),
  declared: declaredSchema.optional().describe('With `extras`: what the page declares for machines'),
  product: productSchema.optional().describe('With `extras`: the product that the page sells; null where unknown'),
  screenshot: storedFileSchema.optional().describe('With `extras`: the whole of an HTML page as a stored PNG image'),
  fields: z.record(z.string(), z.unknown()).optional().describe('With `fields`: the value of each'),
  data: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("With plug-ins: what each one's `page` hook gave, by its name"),
});
export type PageRecord = z.output<typeof pageRecordSchema>;

/** One answer for one input URL: the record at the end of its redirects, under the URL that was asked for. */
export type ResolvedPage = PageRecord & { finalUrl: string };

type Standing = Pick<PageRecord, 'outcome' | 'duplicateOf'>;

/**
 * Whether a page is left to another URL with the same content. Each URL that a scrape names is answered in full, and so is
 * each page of a crawl that took `everything`, which in format 1 still marks its duplicates.
 */
export const isFolded = (page: Standing, options?: { everything: boolean }): boolean =>
  page.duplicateOf !== undefined && !('finalUrl' in page) && !options?.everything;

/** Whether a record is one of the site's own pages, and so gets a file, chunks and a place in exports and search. */
export const isContent = (page: Standing, options?: { everything: boolean }): boolean =>
  page.outcome === 'ok' && !isFolded(page, options);
