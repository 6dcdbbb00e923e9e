import { type Crawl, groupOf, type Outcome } from '@gleaner/schema';
import { outcomesOf } from '../crawls/summary.tsx';
import { count } from '../ui/format.ts';

function kindOf(outcome: Outcome): string {
  if (outcome === 'cancelled' || outcome === 'deadline') return 'never asked for';
  if (outcome === 'auxiliary') return outcome;
  const group = groupOf(outcome);
  return group === 'notContent' ? 'without content' : group;
}

/** Such as "2 skipped, 1 failed". Each page that is not `ok` counts once. */
export function unreadInWords(crawl: Pick<Crawl, 'outcomes'>): string {
  const unread = outcomesOf(crawl).filter(([outcome]) => outcome !== 'ok');
  return [...Map.groupBy(unread, ([outcome]) => kindOf(outcome))]
    .map(([kind, outcomes]) => `${count(outcomes.reduce((sum, [, pages]) => sum + pages, 0))} ${kind}`)
    .join(', ');
}
