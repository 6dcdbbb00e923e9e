import type { Schedule } from '@gleaner/schedules';
import type { VNode } from 'preact';
import { failedCount, isLive } from '../crawls/summary.tsx';
import { plural } from '../ui/format.ts';
import { Notice } from '../ui/states.tsx';

/** Why a schedule is not keeping its site current, if it is not. */
export function troubleOf({ missingSecrets, lastRun, lastMiss }: Schedule): string | undefined {
  if (missingSecrets.length > 0) return 'It starts no run until its lost secrets are given again.';
  if (lastMiss && lastMiss.at > (lastRun?.startedAt ?? '')) return `It missed its last run. ${lastMiss.reason}.`;
  const crawl = lastRun?.crawl;
  if (!crawl || isLive(crawl)) return undefined;
  if (crawl.status === 'failed') return `The last run failed. ${crawl.error ?? ''}`;
  if (crawl.status === 'cancelled') return 'The last run was cancelled before its end.';
  if (!crawl.outcomes.ok) return 'The last run failed: it could read no page.';
  if (crawl.held) return `The last run's changes are held. ${crawl.held.reason}`;
  if (crawl.stoppedBy === 'deadline') return 'The last run reached its deadline before its end.';
  // Nearly every site has a few dead links.
  const failed = failedCount(crawl);
  return failed >= crawl.outcomes.ok / 4 ? `In the last run, ${plural(failed, 'page')} failed.` : undefined;
}

export function NoScheduler(): VNode {
  return (
    <Notice tone="bad">
      No scheduler is running, so no run will start. Start one with <code>gleaner scheduler</code>.
    </Notice>
  );
}
