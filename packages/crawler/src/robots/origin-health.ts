import type { OriginFailure, OriginState } from '@gleaner/engine';
import { decideRetry } from '@gleaner/retry';
import type { RobotsRules } from '@gleaner/robots';
import type { RetryPolicy } from '@gleaner/schema';

/** How long a robots.txt that answers 5xx or 429 is asked for again. */
const ROBOTS_PATIENCE_MS = 60_000;
/** How long a host that has answered before may be silent, as during a restart, before its queue fails. */
export const OUTAGE_PATIENCE_MS = 15_000;
/** How long a verdict of "unreachable" stands before the origin gets another chance. */
const VERDICT_MS = 60_000;

export interface Asker {
  /** Failures before this were not the crawl's own to judge by. */
  startedAt: number;
  /** Rules older than this are fetched again. */
  freshSince: number;
  userAgent: string;
  retry: RetryPolicy;
  timeoutMs: number;
  pageTimeoutMs?: number | null;
  /** Its answers are an earlier crawl's, so waiting changes nothing. */
  readsKept?: boolean;
}

export type Health =
  | { verdict: 'known'; rules: RobotsRules }
  | { verdict: 'fetch' }
  | { verdict: 'wait'; ms: number }
  | { verdict: 'unreachable'; failure: OriginFailure; attempts: number };

/** What a crawl should do about an origin. Its robots.txt is the one probe, so a dead host costs no timeout a page. */
export function judgeOrigin({ now, fetched, failures: all }: OriginState, asker: Asker): Health {
  const failures = all.filter(({ at, afterMs }) => at >= asker.startedAt && (afterMs ?? Infinity) >= asker.timeoutMs);
  const [first, last] = [failures[0], failures.at(-1)];
  if (!first || !last) {
    const usable = fetched && fetched.at >= asker.freshSince && fetched.userAgent === asker.userAgent;
    return usable ? { verdict: 'known', rules: fetched.rules } : { verdict: 'fetch' };
  }

  const atOnce = last.transient && failures.length < asker.retry.maxAttempts ? 0 : null;
  const delayMs = asker.readsKept
    ? atOnce
    : nextDelay(last, failures.length, last.at - first.at, first.interrupted === true, asker.retry);
  // A page cannot wait longer for its origin than for itself. Only a failed probe counts, not an interruption.
  const spentMs = (first.afterMs ?? 0) + last.at - first.at + (delayMs ?? 0);
  const outOfTime = !last.interrupted && spentMs >= (asker.pageTimeoutMs ?? Infinity);
  if ((delayMs === null || outOfTime) && now - last.at < VERDICT_MS)
    return { verdict: 'unreachable', failure: last, attempts: failures.length };
  const ms = last.at + (delayMs ?? 0) - now;
  return ms > 0 ? { verdict: 'wait', ms } : { verdict: 'fetch' };
}

/** Null when it is time to give up. */
function nextDelay(
  last: OriginFailure,
  attempts: number,
  lastedMs: number,
  interrupted: boolean,
  retry: RetryPolicy,
): number | null {
  if (last.outcome === 'robots_unreachable') {
    const [left, asked] = [ROBOTS_PATIENCE_MS - lastedMs, last.retryAfterMs ?? 0];
    if (left <= 0 || asked > ROBOTS_PATIENCE_MS) return null;
    return Math.max(asked, Math.min(1000 * 2 ** (attempts - 1), 10_000, left));
  }
  if (interrupted && last.transient && lastedMs < OUTAGE_PATIENCE_MS) return 1000;
  const decision = decideRetry(retry, last, { attempts, excused: 0 }, () => 0);
  return decision.retry ? decision.delayMs : null;
}
