import { mediaTypeOf } from '@gleaner/extraction/sniff';
import { describeStatus, FetchError } from '@gleaner/fetcher';
import type { Requeue } from '@gleaner/frontier';
import { PluginFailure } from '@gleaner/plugins';
import { decideRetry, isTransientStatus, type Refusal, Refused } from '@gleaner/retry';
import type { RetryPolicy } from '@gleaner/schema';
import type { Page } from './page.ts';
import type { Answer, Response } from './sender.ts';

/** A try with less time than this could only time out. */
const SHORTEST_TRY_MS = 50;

/** As a record shows it. */
export const contentTypeOf = (response: Response | undefined): string | null =>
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

/** What the site, the network or a plug-in is to blame for. Anything else is thrown on. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  if (error instanceof FetchError) return { outcome: error.outcome, reason: error.message, transient: error.transient };
  if (error instanceof PluginFailure) return { outcome: 'plugin_error', reason: error.message, transient: false };
  throw error;
}

/** Null if the refusal is final. The next attempt starts from the page's own URL again. */
export function planRetry(
  policy: RetryPolicy,
  { note, clock }: Pick<Page, 'note' | 'clock'>,
  refusal: Refusal,
): Requeue | null {
  const attempts = note.attempts + 1;
  const decision = decideRetry(policy, refusal, { attempts, excused: note.excused }, Math.random);
  if (!decision.retry || decision.delayMs + SHORTEST_TRY_MS > clock.leftMs) return null;
  const spentMs = clock.spentMs + decision.delayMs;
  const excused = note.excused + Number(decision.excused);
  return { delayMs: decision.delayMs, note: { ...note, attempts, excused, spentMs, chain: undefined } };
}
