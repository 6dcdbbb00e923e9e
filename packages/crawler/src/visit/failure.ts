import { mediaTypeOf } from '@gleaner/extraction/sniff';
import { describeStatus, FetchError, type FetchResponse } from '@gleaner/fetcher';
import type { Requeue } from '@gleaner/frontier';
import { decideRetry, isTransientStatus, type Refusal, Refused } from '@gleaner/retry';
import { timeLeft, timeSpent } from './page-time.ts';
import type { Answer } from './request.ts';
import type { Visit } from './visit.ts';

/** A try with less time than this could only time out. */
const SHORTEST_TRY_MS = 50;

/** As a record shows it. */
export const contentTypeOf = (response: FetchResponse | undefined): string | null =>
  mediaTypeOf(response?.headers['content-type'] ?? null).slice(0, 200) || null;

export function statusRefusal({ response, retryAfterMs }: Answer): Refusal {
  const { status } = response;
  return {
    outcome: 'http_error',
    reason: `The site answered ${describeStatus(status)}.`,
    status,
    contentType: contentTypeOf(response),
    transient: isTransientStatus(status),
    retryAfterMs: status === 429 || status === 503 ? retryAfterMs : null,
  };
}

/** What the site or the network is to blame for. Anything else is thrown on. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  if (error instanceof FetchError) return { outcome: error.outcome, reason: error.message, transient: error.transient };
  throw error;
}

/** Null if the refusal is final. The next attempt starts from the page's own URL again. */
export function planRetry(visit: Visit, refusal: Refusal): Requeue | null {
  const { crawl, note } = visit;
  const attempts = note.attempts + 1;
  const decision = decideRetry(crawl.options.retry, refusal, { attempts, excused: note.excused }, Math.random);
  if (!decision.retry || decision.delayMs + SHORTEST_TRY_MS > timeLeft(visit)) return null;
  const spentMs = timeSpent(visit) + decision.delayMs;
  const excused = note.excused + Number(decision.excused);
  return { delayMs: decision.delayMs, note: { ...note, attempts, excused, spentMs, chain: undefined } };
}
