import { Postponed, type Refusal } from '@gleaner/retry';
import { blankRecord } from '@gleaner/schema';
import type { CrawlContext } from '../crawl-context.ts';
import { contentTypeOf, planRetry, refusalOf } from '../failure.ts';
import type { Arrival, Conclusion, Page } from '../page.ts';
import { stamp } from '../records.ts';
import { currentUrl } from '../redirects.ts';
import { compare } from './compare.ts';
import { link } from './link.ts';

/** Where any stage's refusal leads: to another try, or to a record. An error of Gleaner's own is thrown on. */
export async function fail(
  error: unknown,
  arrival: Arrival | undefined,
  page: Page,
  crawl: CrawlContext,
): Promise<Conclusion> {
  const { lease, note, clock } = page;
  if (error instanceof Postponed) note.spentMs = clock.spentMs;
  const response = arrival?.response;
  const refusal: Refusal = { status: response?.status, contentType: contentTypeOf(response), ...refusalOf(error) };
  const requeue = planRetry(crawl.options.retry, page, refusal);
  if (requeue) return { requeue };

  const { outcome, reason, status = null, contentType = null, originAttempts } = refusal;
  const url = currentUrl(page);
  const ownPrevious = note.chain ? null : page.previous;
  const previous = arrival ? arrival.previous : ownPrevious;
  const record = { ...blankRecord(url.href, outcome, reason), status, contentType };
  const result = await compare(stamp(page, { record }), { previous, stored: null }, crawl.options);
  if (originAttempts === undefined || url.origin !== page.url.origin) return link(result, url, page, crawl);

  // The whole origin is out of reach, so its other pages get the same outcome, and its sitemaps are not looked for.
  result.record.attempts = Math.max(originAttempts, result.record.attempts);
  await crawl.frontier.work.failLane(crawl.id, lease, { outcome, detail: { reason, attempts: originAttempts } });
  return { ...(await link(result, url, page, crawl)), extra: [] };
}
