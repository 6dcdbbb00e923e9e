import type { OriginFailure } from '@gleaner/engine';
import { describeStatus, FetchError } from '@gleaner/fetcher';
import { ALLOW_ALL, MAX_ROBOTS_BYTES, parseRobots, type RobotsRules } from '@gleaner/robots';
import { isWeb } from '@gleaner/urls';
import { effectOf } from '@gleaner/urls/actions';
import { locationOf } from '../location.ts';
import { SHORT_WAIT_MS } from '../permit.ts';
import type { Response, Sender } from '../sender.ts';

/** RFC 9309, section 2.3.1.2. */
const MAX_REDIRECTS = 5;
const HOP_WAIT_MS = 60_000;

export type RobotsResult = { rules: RobotsRules } | { failure: OriginFailure };

/** The rules serve the whole fleet, so the request carries none of a caller's headers. */
export async function fetchRobots(origin: string, sender: Sender, userAgent: string): Promise<RobotsResult> {
  const { crawl, signal } = sender;
  let url = new URL('/robots.txt', origin);
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const permit =
      url.hostname === sender.permit.use.hostname
        ? sender.permit
        : await sender.permit.onHost(url.hostname, crawl.id, signal);
    let response: Response | undefined;
    try {
      const answer = await sender.send(
        { url, headers: {}, role: 'robots' },
        {
          permit,
          crawlDelayMs: 0,
          maxWaitMs: hops ? HOP_WAIT_MS : SHORT_WAIT_MS,
        },
      );
      ({ response } = answer);
      if (response.status >= 500 || response.status === 429) {
        const reason = `Its robots.txt answers ${describeStatus(response.status)}, so nothing may be fetched from ${origin}.`;
        return {
          failure: { outcome: 'robots_unreachable', reason, transient: true, retryAfterMs: answer.retryAfterMs },
        };
      }
      if (response.status < 300) return { rules: parseRobots(await readStart(response), userAgent) };
      const next = locationOf(response, url);
      if (!next || !isWeb(next) || effectOf(next) === 'acts') break;
      url = next;
    } catch (error) {
      if (!(error instanceof FetchError)) throw error;
      return { failure: failureOf(error, hops > 0, crawl.options.timeoutMs) };
    } finally {
      response?.discard();
      if (permit !== sender.permit) void permit.release();
    }
  }
  return { rules: ALLOW_ALL };
}

export function failureOf(
  { outcome, message, transient, connected }: FetchError,
  redirected: boolean,
  timeoutMs: number,
): OriginFailure {
  if (outcome === 'unreadable')
    return { outcome: 'robots_unreachable', reason: `Its robots.txt is damaged: ${message}`, transient: true };
  return {
    outcome: outcome === 'timeout' && !connected ? 'network_error' : outcome,
    reason: redirected ? `Its robots.txt redirects, and cannot be had: ${message}` : message,
    transient,
    afterMs: outcome === 'timeout' ? timeoutMs : undefined,
  };
}

/** A longer file is not an error: its start counts (section 2.5). */
async function readStart(response: Response): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response.stream(Infinity)) {
    chunks.push(chunk);
    if ((size += chunk.length) > MAX_ROBOTS_BYTES) break;
  }
  return Buffer.concat(chunks);
}
