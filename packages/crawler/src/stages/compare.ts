import { readPage } from '@gleaner/engine';
import type { Version } from '@gleaner/frontier';
import type { CrawlOptions } from '@gleaner/schema';
import { changeOf, diffOf, suspectRewrite, type Edition, survivesIn, twinKeyOf } from '@gleaner/sync';
import type { CrawlContext } from '../crawl-context.ts';
import type { Arrival, Result } from '../page.ts';

const editionOf = ({ record, trail }: Result): Edition => ({
  record,
  links: trail?.links ?? [],
  fingerprint: trail?.fingerprint,
});

/** Says how a result differs from the baseline's version of its page, and whether that is suspect. */
export async function compare(
  result: Result,
  { previous, stored }: Pick<Arrival, 'previous' | 'stored'>,
  options: Pick<CrawlOptions, 'baseline' | 'diff' | 'wholePage'>,
): Promise<Result> {
  const { record } = result;
  const [before, after] = [stored && editionOf(stored), editionOf(result)];
  const twin = twinKeyOf(new URL(record.url), after);
  // What an earlier version of Gleaner took for content is not suspect. A page that has turned into machinery is no
  // evidence, since a notice of an outage may look like that.
  const change = result.wasNeverContent
    ? 'removed'
    : changeOf(after, previous && { contentHash: previous.contentHash, edition: before });
  if (options.baseline === null || change === 'noEvidence') return { ...result, twin };

  const compared: Result = {
    ...result,
    twin,
    earlier: stored,
    had: previous?.chunks ?? '',
    record: { ...record, change },
  };
  if (change === 'removed' && !result.wasNeverContent) compared.suspicion = { kind: 'gone' };
  if (change !== 'changed') return compared;

  const was = previous!.contentHash?.slice(0, 16) ?? record.url;
  compared.suspicion = suspectRewrite(was, before, after, options.wholePage) ?? undefined;
  if (options.diff && stored && record.contentHash !== previous!.contentHash)
    compared.record.diff = await diffOf(record.url, stored.record.markdown ?? '', record.markdown ?? '');
  return compared;
}

/** Whether a known page's text is at the end of its redirects: in `reached`, or else in the crawl's record of `targetId`. */
export async function hasMoved(
  crawl: Pick<CrawlContext, 'id' | 'frontier' | 'store'>,
  previous: Version,
  targetId: string,
  reached?: Result,
): Promise<boolean> {
  const { store } = crawl;
  const blob = reached ? undefined : (await crawl.frontier.work.peek(crawl.id, targetId)).finished?.detail.blob;
  const target = blob ? await readPage(store, crawl.id, blob) : reached;
  if (target?.record.outcome !== 'ok') return false;
  const stored = await readPage(store, previous.crawlId, previous.blob);
  return stored !== null && survivesIn(editionOf(stored), editionOf(target));
}
