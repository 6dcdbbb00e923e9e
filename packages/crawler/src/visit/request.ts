import { FetchError, type FetchRequest, type FetchResponse } from '@gleaner/fetcher';
import { parseRetryAfter, Refused } from '@gleaner/retry';
import { deniedBy, type RobotsRules } from '@gleaner/robots';
import { isWeb } from '@gleaner/urls';
import { type Permit, SHORT_WAIT_MS } from '../permit.ts';
import { timeLeft } from './page-time.ts';
import type { Visit } from './visit.ts';

export interface Answer {
  response: FetchResponse;
  retryAfterMs: number | null;
}

interface Sending extends Pick<FetchRequest, 'method' | 'body'> {
  permit: Permit;
  headers: Record<string, string>;
  crawlDelayMs: number;
  maxWaitMs: number;
  /** Called when the wait for the rate token is over. */
  onSend?: () => void;
}

/** The one place where a request leaves for a site: under a permit, straight after its rate token. */
export async function send(visit: Visit, url: URL, sending: Sending): Promise<Answer> {
  const { crawl, signal } = visit;
  const { permit, crawlDelayMs, maxWaitMs, onSend, ...message } = sending;
  await permit.takeToken(crawlDelayMs, maxWaitMs, signal);
  onSend?.();
  const sentAt = performance.now();
  const timeoutMs = Math.max(1, Math.min(crawl.options.timeoutMs, timeLeft(visit)));
  const response = await crawl.fetcher.request({ url, ...message, timeoutMs, signal });
  const retryAfterMs = parseRetryAfter(response.headers, Date.now());
  permit.observe(response.status, performance.now() - sentAt, retryAfterMs);
  return { response, retryAfterMs };
}

export function requireAllowed(rules: RobotsRules, url: URL): void {
  const rule = deniedBy(rules, url);
  if (rule !== null)
    throw new Refused({ outcome: 'robots_denied', reason: `robots.txt forbids it (${rule}).`, transient: false });
}

/** Asks for a page or sitemap that `rules` allow, with the caller's headers if they were given for its origin. */
export async function ask(
  visit: Visit,
  url: URL,
  rules: RobotsRules,
  extra: Record<string, string> = {},
): Promise<Answer> {
  const { crawl, permit, lease } = visit;
  const headers = { ...crawl.headersFor(url), ...extra };
  try {
    const answer = await send(visit, url, {
      permit,
      headers,
      crawlDelayMs: rules.crawlDelayMs,
      maxWaitMs: SHORT_WAIT_MS,
      onSend: () => (visit.firstAskedAt ??= performance.now()),
    });
    visit.asked = true;
    crawl.gate.heardFrom(url.origin);
    return answer;
  } catch (error) {
    if (error instanceof FetchError && error.outcome !== 'blocked_address') {
      visit.asked = true;
      await crawl.gate.missed(url.origin, lease.id, error);
    }
    throw error;
  }
}

/** Null unless the response is a redirect that names a URL. */
export function locationOf({ status, headers: { location } }: FetchResponse, base: URL): URL | null {
  if (status < 300 || status > 399 || status === 304 || !location) return null;
  // Node reads header bytes as Latin-1. Escaping them keeps the bytes that the site sent, whatever their encoding.
  const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  const url = URL.parse(escaped, base.href);
  if (url && isWeb(url)) Object.assign(url, { hash: '', username: '', password: '' });
  return url;
}
