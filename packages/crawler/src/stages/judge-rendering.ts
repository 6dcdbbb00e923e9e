import type { StoredRecord } from '@gleaner/engine';
import { type Rendered, type Shown, shown as withoutQuery } from '@gleaner/render';
import { Refused } from '@gleaner/retry';
import type { RetryPolicy } from '@gleaner/schema';
import { withoutAnchor } from '@gleaner/urls';
import { planRetry } from '../failure.ts';
import type { Page, Read } from '../page.ts';
import { cutShort, unreusable } from '../records.ts';

const adding = (record: StoredRecord, sentence: string): StoredRecord => ({
  ...record,
  reason: `${record.reason} ${sentence}`,
});

/** Adds what the browser saw to a page's result, and explains one that it could not fill. Throws `Refused` if another try may. */
export function judgeRendering(read: Read, shown: Rendered, page: Page, retry: RetryPolicy): Read {
  let { record } = read;
  if ('redirectsTo' in shown) return read;
  if ('noBrowser' in shown) {
    if (record.outcome === 'ok')
      record = { ...record, outcome: 'needs_javascript', reason: 'The crawl asks for a browser.' };
    if (record.outcome === 'needs_javascript') record = adding(record, shown.noBrowser);
    return unreusable({ ...read, record });
  }

  const { scripting } = read;
  const isUnfilled = scripting?.strength === 'waiting' || (scripting?.strength === 'shell' && shown.trouble);
  if (record.outcome === 'needs_javascript')
    record = { ...record, outcome: 'little_content', reason: 'It shows next to no text in a browser too.' };
  if (record.outcome === 'ok' && isUnfilled)
    record = { ...record, outcome: 'little_content', reason: `In a browser too, it has ${scripting.sign}.` };
  if (record.outcome === 'little_content' && shown.trouble) {
    if (planRetry(retry, page, shown.trouble)) throw new Refused(shown.trouble);
    record = adding(record, shown.trouble.reason);
  }
  if (record.outcome === 'little_content' && shown.actions[0]) {
    const request = withoutQuery(new URL(shown.actions[0]));
    record = adding(record, `Its request for ${request} was not sent, since it would act on the site.`);
  }
  const trail = read.trail!;
  const links = new Set([...trail.links, ...shown.links].map((link) => pageOf(link, shown)));
  // A script's DELETE says nothing against a link to the same URL.
  const actions = [...(trail.actions ?? []), ...shown.actions.filter((url) => !links.has(url))];
  return { ...read, record: cutShort(record, shown.cutShort), trail: { ...trail, links: [...links], actions } };
}

/** `#/guide?id=setup` is the page `#/guide`, in an application that names its headings so. */
function pageOf(link: string, { anchorParameters }: Shown): string {
  const [, route, query] = /^([^#]*#[^?#]*)\?([^#]*)/.exec(link) ?? [];
  if (route === undefined) return withoutAnchor(link);
  const kept = query!.split('&').filter((parameter) => !anchorParameters.includes(parameter.split('=', 1)[0]!));
  return withoutAnchor(kept.length > 0 ? `${route}?${kept.join('&')}` : route);
}
