import * as z from 'zod';
import { integer } from './validate.ts';

export const MAX_HITS = 100;

export const searchSchema = z.object({
  q: z
    .string()
    .max(2000)
    .regex(/\S/, 'must not be empty')
    .describe('A question, words or identifiers; it has no syntax'),
  limit: integer(1, MAX_HITS).default(10).describe('The most hits'),
});

export interface SearchOptions {
  /** At most 100; 10 if left out. */
  limit?: number | undefined;
}

export const hitSchema = z.object({
  url: z.string().describe("The page's URL, with the anchor of the passage's heading, or `#page=N` in a PDF"),
  title: z.string().nullable().describe("The page's"),
  headings: z.array(z.string()).describe('The headings above the passage, outermost first'),
  snippet: z.string().describe('The part of the passage that fits the query best, as one line of plain text'),
  score: z.number().describe('Higher is better. It compares only the hits of one query'),
});
export type Hit = z.output<typeof hitSchema>;

/** Best first. */
export type SearchResult = { hits: Hit[] };
