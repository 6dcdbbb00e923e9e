import type { StoredRecord } from '@gleaner/engine';
import { type Rendered, shown as withoutQuery } from '@gleaner/render';
import { Refused } from '@gleaner/retry';
import type { RetryPolicy } from '@gleaner/schema';
import { planRetry } from '../failure.ts';
import type { Page, Result } from '../page.ts';

const adding = (record: StoredRecord, sentence: string): StoredRecord => ({
  ...record,
  reason: `${record.reason} ${sentence}`,
});

/** Explains a page that the browser could not fill. Throws `Refused` if another try may. */
export function judgeRendering(result: Result, shown: Rendered, page: Page, retry: RetryPolicy): Result {
  let { record } = result;
  if ('redirectsTo' in shown) return result;
  if ('noBrowser' in shown) {
    if (record.outcome === 'ok')
      record = { ...record, outcome: 'needs_javascript', reason: 'The crawl asks for a browser.' };
    return { ...result, record: record.outcome === 'needs_javascript' ? adding(record, shown.noBrowser) : record };
  }

  if (record.outcome === 'needs_javascript')
    record = { ...record, outcome: 'little_content', reason: 'It shows next to no text in a browser too.' };
  if (record.outcome === 'little_content' && shown.trouble) {
    if (planRetry(retry, page, shown.trouble)) throw new Refused(shown.trouble);
    record = adding(record, shown.trouble.reason);
  }
  if (record.outcome === 'little_content' && shown.actions[0]) {
    const request = withoutQuery(new URL(shown.actions[0]));
    record = adding(record, `Its request for ${request} was not sent, since it would act on the site.`);
  }
  // A script's DELETE says nothing against a link to the same URL.
  const trail = result.trail!;
  const links = new Set(trail.links);
  const actions = [...(trail.actions ?? []), ...shown.actions.filter((url) => !links.has(url))];
  return { record, trail: { ...trail, actions } };
}
