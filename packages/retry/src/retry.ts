import type { RetryPolicy } from '@gleaner/schema';

/** With 520 to 524, Cloudflare says that the server behind it did not answer. */
const TRANSIENT_STATUSES = new Set([408, 425, 429, 500, 502, 503, 504, 520, 521, 522, 523, 524]);

/** How often a page may be told to come back later before that uses up its attempts. */
const MAX_EXCUSED = 3;

const JITTER = 0.2;

export interface Failure {
  transient: boolean;
  /** The wait that the site asked for. */
  retryAfterMs?: number | null | undefined;
}

export interface Tries {
  /** Every try so far, the one that just failed included. */
  attempts: number;
  /** Those that did not count, because the site asked for a pause. */
  excused: number;
}

export type RetryDecision = { retry: true; delayMs: number; excused: boolean } | { retry: false };

export function isTransientStatus(status: number): boolean {
  return TRANSIENT_STATUSES.has(status);
}

export function decideRetry(policy: RetryPolicy, failure: Failure, tries: Tries, random: () => number): RetryDecision {
  if (!failure.transient) return { retry: false };
  const asked = failure.retryAfterMs ?? 0;
  if (asked > 0 && tries.excused < MAX_EXCUSED) return { retry: true, delayMs: asked, excused: true };

  const counted = tries.attempts - tries.excused;
  if (counted >= policy.maxAttempts) return { retry: false };
  return { retry: true, delayMs: Math.max(asked, backoff(policy, counted, random)), excused: false };
}

/** Jitter only lengthens the delay, so a site is never asked again sooner than the policy says. */
function backoff(policy: RetryPolicy, attempt: number, random: () => number): number {
  const delay = policy.delayMs * (1 + JITTER * random());
  if (policy.type === 'fixed') return Math.round(delay);
  return Math.round(Math.min(delay * policy.multiplier ** (attempt - 1), policy.maxDelayMs));
}
