import { type Crawl, groupOf, type Outcome, OUTCOMES } from '@gleaner/schema';
import type { VNode } from 'preact';
import { serverNow } from '../server/health.ts';
import { count, withoutScheme } from '../ui/format.ts';
import { Bar, toneOfOutcome } from '../ui/marks.tsx';

export const CHANGES = ['added', 'changed', 'removed'] as const;

export const isLive = (crawl: Crawl): boolean => crawl.finishedAt === null;

export function nameOf({ urls, urlCount }: Pick<Crawl, 'urls' | 'urlCount'>): string {
  const first = withoutScheme(urls[0] ?? '').replace(/\/$/, '') || 'No URL';
  return urlCount > 1 ? `${first} and ${count(urlCount - 1)} more` : first;
}

export function elapsedMs({ createdAt, finishedAt }: Crawl): number {
  return (finishedAt ? Date.parse(finishedAt) : serverNow()) - Date.parse(createdAt);
}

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

export function changeCount({ changes }: Crawl): number {
  return CHANGES.reduce((sum, change) => sum + (changes[change] ?? 0), 0);
}

export function ProgressBar({ crawl }: { crawl: Crawl }): VNode {
  const parts = outcomesOf(crawl);
  return <Bar parts={parts.map(([outcome, pages]) => [toneOfOutcome(outcome), pages])} total={crawl.counts.total} />;
}
