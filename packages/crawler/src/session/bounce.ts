import { FetchError } from '@gleaner/fetcher';
import { Postponed, Refused } from '@gleaner/retry';
import { mayComeBack, placeOf } from '@gleaner/session/addresses';
import { isWeb } from '@gleaner/urls';
import { LRUCache } from 'lru-cache';
import type { CrawlContext } from '../crawl-context.ts';
import { locationOf } from '../location.ts';
import type { Departure, Page } from '../page.ts';
import { requireAllowed } from '../robots/directives.ts';
import type { Sender } from '../sender.ts';
import { sendAside } from './aside.ts';

const MAX_HOPS = 8;
/** A place that has kept this many visitors, and sent none back, is no bounce. */
const MAX_DEAD_ENDS = 2;
/** Two pages that each hold one host's last permit may wait for the other's. */
const PATIENCE_MS = 60_000;

const deadEnds = new LRUCache<string, number>({ max: 1000 });

/**
 * Follows a redirect that leaves the lease, if it looks like one that comes back with a cookie. Resolves to whether it
 * has: then the page's chain goes on from there. Otherwise the chain is as it was.
 */
export async function bounce(
  { leadsTo: to, inScope }: Departure,
  page: Page,
  sender: Sender,
  crawl: CrawlContext,
): Promise<boolean> {
  const { visit } = sender;
  const chain = page.note.chain!;
  const isKnownPage = inScope && to.hostname === page.url.hostname;
  if (!visit || chain.hasBounced || isKnownPage) return false;
  const { grant } = visit.cookies;
  const isSignOn = (url: URL): boolean => url.hostname !== page.url.hostname && !!grant?.hosts.includes(url.hostname);
  const key = `${crawl.id} ${visit.generation} ${placeOf(to)}`;
  const misses = deadEnds.get(key) ?? 0;
  if (misses >= MAX_DEAD_ENDS || !(isSignOn(to) || mayComeBack(to, page.url, chain.cookies.length > 0))) return false;

  const patient = sender.until(AbortSignal.any([sender.signal, AbortSignal.timeout(PATIENCE_MS)]));
  const cookies: typeof chain.cookies = [];
  const isPage = (url: URL): boolean => url.origin === page.url.origin && url.pathname === page.url.pathname;
  let back: URL | undefined;
  try {
    for (let [url, hops] = [to, 0]; hops < MAX_HOPS && isWeb(url) && !crawl.sieve.acts(url); hops++) {
      const rules = isSignOn(url) ? undefined : await crawl.gate.rulesFor(url.origin, patient);
      if (rules) requireAllowed(rules, url);
      const manner = { visit, crawlDelayMs: rules?.crawlDelayMs ?? 0 };
      const reply = await sendAside(
        { url, headers: crawl.headersFor(url) },
        patient,
        crawl,
        manner,
        (response) => response,
      );
      for (const line of reply.headers['set-cookie'] ?? []) cookies.push([line, url.href]);
      const next = locationOf(reply, url);
      const isHome = url.hostname === page.url.hostname && hops > 0 && crawl.sieve.kindOf(url) !== null;
      back = next ? (isPage(next) ? next : undefined) : isHome && reply.status < 300 ? url : undefined;
      if (back || !next) break;
      url = next;
    }
  } catch (error) {
    sender.signal.throwIfAborted();
    if (error instanceof Postponed) throw error;
    if (!(error instanceof Refused || error instanceof FetchError || patient.signal.aborted)) throw error;
  }
  deadEnds.set(key, back ? -Infinity : (deadEnds.get(key) ?? 0) + 1);
  if (!back) return false;
  chain.hasBounced = true;
  // The site may now answer the same request in another way.
  Object.assign(chain, { url: back.href, asked: chain.asked.map(() => ''), cookies: [...chain.cookies, ...cookies] });
  return true;
}
