import * as z from 'zod';
import { OUTCOMES } from './outcomes.ts';

const cause = z.string().describe('As in `leftOut`, with `filter`, `documents` and `follow` told apart from `scope`');
const remedy = z
  .object({ flag: z.string(), request: z.record(z.string(), z.unknown()) })
  .nullable()
  .describe('The flag, and the fields of a request, that would take it');
export type Remedy = NonNullable<z.output<typeof remedy>>;

export const explanationSchema = z.object({
  url: z.string(),
  verdict: z.enum(['taken', 'waiting', 'left_out', 'not_linked']),
  reason: z.string().describe('One or two sentences'),
  outcome: z.enum(OUTCOMES).nullable(),
  path: z.array(z.string()).describe('The pages from a start URL to it, or to the page that links to it'),
  linkedFrom: z.string().nullable(),
  cause: cause.nullable(),
  remedy,
});
/** Why a URL is or is not in a crawl. */
export type Explanation = z.output<typeof explanationSchema>;

const group = z.object({
  pattern: z.string().describe('A folder or a kind of query, with `*` for what varies'),
  count: z.int(),
  example: z.string(),
});
export type UrlGroup = z.output<typeof group>;

export const surveySchema = z.object({
  read: z.int().describe('Pages that were asked for'),
  complete: z.boolean().describe('If false, the counts are of a part of the site, and so are lower bounds'),
  outcomes: z.partialRecord(z.enum(OUTCOMES), z.int()).describe('Of the pages that were asked for'),
  taken: z.array(group).describe('The largest groups of URLs in the crawl'),
  leftOut: z
    .array(group.extend({ cause, reason: z.string(), remedy }))
    .describe('The largest groups that were left out'),
  nearCopies: z
    .array(z.object({ folders: z.array(z.string()), pages: z.int() }))
    .describe('Folders that hold nearly the same pages, and how many pages they hold together'),
});
/** What a crawl takes and leaves out, in groups. */
export type Survey = z.output<typeof surveySchema>;
