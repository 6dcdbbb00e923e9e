import { OUTCOMES, pageRecordSchema, type ResolvedPage } from '@gleaner/schema';
import * as z from 'zod';
import { isRecord } from './exact-json.ts';

/** What a record has only if it was asked for, as by the flags of `scrape --input` or by a plug-in. */
const ON_REQUEST = Object.entries(pageRecordSchema.shape)
  .filter(([name, schema]) => name === 'file' || schema.description?.startsWith('With '))
  .map(([name]) => name as keyof ResolvedPage);

/** What `web_crawl` adds to a record. */
export const crawlFieldSchema = z.object({
  outcome: z.enum(OUTCOMES),
  error_code: z.enum(OUTCOMES).nullable().describe('The outcome, unless that is `ok`'),
  reason: z.string().nullable().describe('One sentence of evidence, unless `ok`'),
  status: z.int().nullable().describe('The HTTP status'),
  final_url: z.string().nullable().describe('Where the redirects ended; null if the record names no URL'),
  title: z.string().nullable(),
  markdown: z.string().nullable(),
  truncated: z.boolean().describe('Whether `max_chars` cut the Markdown'),
  ...pageRecordSchema.pick({ product: true, declared: true, meta: true, fields: true, data: true }).shape,
});
export type CrawlField = z.output<typeof crawlFieldSchema>;

/**
 * The caller's record with its page under `outputField`. If the caller has a field of that name, the page goes under
 * `NAME_2`, or the next number that is free. What is not an object is kept under `value`.
 */
export function webCrawlRecord(record: unknown, page: ResolvedPage, outputField = 'crawl'): Record<string, unknown> {
  const own = isRecord(record) ? record : { value: record };
  let name = outputField;
  for (let count = 2; Object.hasOwn(own, name); count++) name = `${outputField}_${count}`;
  const { outcome, reason, status, finalUrl, title, markdown, truncated } = page;
  const field: CrawlField = {
    outcome,
    error_code: outcome === 'ok' ? null : outcome,
    reason,
    status,
    final_url: outcome === 'invalid_url' ? null : finalUrl,
    title,
    markdown,
    truncated,
  };
  const asked = ON_REQUEST.filter((key) => (page[key] ?? null) !== null).map((key) => [key, page[key]]);
  return { ...own, [name]: { ...field, ...Object.fromEntries(asked) } };
}
