import type { Outcome, ResolvedPage } from '@gleaner/schema';
import { isRecord } from './exact-json.ts';

/** What `web_crawl` adds to a record. */
export interface CrawlField {
  outcome: Outcome;
  /** The outcome, unless that is `ok`. */
  error_code: Outcome | null;
  reason: string | null;
  status: number | null;
  /** Null if the record names no URL. */
  final_url: string | null;
  title: string | null;
  markdown: string | null;
  truncated: boolean;
}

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
  return { ...own, [name]: field };
}
