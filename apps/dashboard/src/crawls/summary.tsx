import { type Crawl, groupOf, type Outcome, OUTCOMES, workedMs } from '@gleaner/schema';
import type { VNode } from 'preact';
import { linkTo } from '../app/address.ts';
import { serverNow } from '../server/health.ts';
import { count, plural, withoutScheme } from '../ui/format.ts';
import { Badge, Bar, toneOfOutcome } from '../ui/marks.tsx';

export const CHANGES = ['added', 'changed', 'removed'] as const;

export const isLive = (crawl: Crawl): boolean => crawl.finishedAt === null;

export function siteOf({ urls, urlCount }: Pick<Crawl, 'urls' | 'urlCount'>): string {
  const first = withoutScheme(urls[0] ?? '').replace(/\/$/, '') || 'No URL';
  return urlCount > 1 ? `${first} and ${count(urlCount - 1)} more` : first;
}

export const nameOf = (crawl: Crawl): string => crawl.name ?? siteOf(crawl);

/** The link to a page in the reader. `at` is the fragment of a place in it. */
export const pageLink = (id: string, url: string, at?: string): string => linkTo(['crawls', id, 'pages'], { url, at });

export const workingMs = (crawl: Crawl): number => workedMs(crawl, serverNow());

/** The outcomes that occur, in the order of their groups. */
export function outcomesOf({ outcomes }: Pick<Crawl, 'outcomes'>): [Outcome, number][] {
  return OUTCOMES.flatMap((outcome): [Outcome, number][] => (outcomes[outcome] ? [[outcome, outcomes[outcome]]] : []));
}

export function failedCount(of: Pick<Crawl, 'outcomes'>): number {
  return outcomesOf(of).reduce((sum, [outcome, pages]) => sum + (groupOf(outcome) === 'failed' ? pages : 0), 0);
}

/** The pages that are done by work, and not written off at a stroke by a cancel or the deadline. */
export function workedCount({ counts, outcomes }: Crawl): number {
  return counts.done - (outcomes.cancelled ?? 0) - (outcomes.deadline ?? 0);
}

/** A crawl that reads kept responses keeps to the pages that the earlier one had room for. */
export function limitInWords({ options, counts }: Crawl): string {
  const isEarlier = options.from !== null && counts.total < options.limit;
  return isEarlier ? "the earlier crawl's limit" : `the limit of ${plural(options.limit, 'page')}`;
}

export function changeCount({ changes }: Crawl): number {
  return CHANGES.reduce((sum, change) => sum + (changes[change] ?? 0), 0);
}

export const heldCount = ({ held }: Crawl): number => CHANGES.reduce((sum, change) => sum + (held?.[change] ?? 0), 0);

/** The pages of which there is evidence that they are the same, or that they are not. */
export const comparedCount = (crawl: Crawl): number =>
  changeCount(crawl) + heldCount(crawl) + (crawl.changes.unchanged ?? 0);

/** "No changes" is said only where there is evidence of that. */
export function changesInWords(crawl: Crawl): string {
  const [changes, held] = [changeCount(crawl), heldCount(crawl)];
  if (held > 0) return `${changes > 0 ? `${plural(changes, 'change')}, ` : ''}${plural(held, 'held change')}`;
  if (changes > 0) return plural(changes, 'change');
  return `${comparedCount(crawl) > 0 ? 'no changes' : 'nothing compared'}${isLive(crawl) ? ' yet' : ''}`;
}

/** A crawl may run to its end and still have gone wrong, so `completed` alone could mislead. */
export function StatusBadge({ crawl }: { crawl: Crawl }): VNode {
  const { status, outcomes, held, stoppedBy } = crawl;
  if (status !== 'completed') return <Badge word={status} />;
  if (!outcomes.ok) return <Badge word="nothing read" tone="bad" />;
  if (held) return <Badge word="held" />;
  return stoppedBy === 'deadline' ? <Badge word="out of time" tone="warn" /> : <Badge word={status} />;
}

export function ProgressBar({ crawl }: { crawl: Crawl }): VNode {
  // The bar is full only if every page was asked for.
  const parts = outcomesOf(crawl).filter(([outcome]) => outcome !== 'cancelled' && outcome !== 'deadline');
  return <Bar parts={parts.map(([outcome, pages]) => [toneOfOutcome(outcome), pages])} total={crawl.counts.total} />;
}
