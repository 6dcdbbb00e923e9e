import { readPage, type StoredPage } from '@gleaner/engine';
import { KIND, type Version } from '@gleaner/frontier';
import { Refused } from '@gleaner/retry';
import type { RobotsRules } from '@gleaner/robots';
import { isWeb } from '@gleaner/urls';
import { requireSignals } from './directives.ts';
import { type Answer, ask, locationOf, requireAllowed } from './request.ts';
import type { Chain, Visit } from './visit.ts';

const MAX_REDIRECTS = 10;

/** The page at the end of the redirects, with its headers in and its body unread. */
export interface Arrival extends Answer {
  url: URL;
  rules: RobotsRules;
  previous: Version | null;
  /** The baseline's copy, if the store still has it. */
  stored: StoredPage | null;
}

/** The redirects lead out of this lease: to another host, out of the crawl, or to a page that the crawl has read. */
export interface Departure {
  leadsTo: URL;
  inScope: boolean;
}

/**
 * Asks for the page and follows its redirects on the same host, with their cookies. Every hop gets its own robots, rate,
 * address and scope checks. Progress is kept in `note.chain`, so a page that must wait for its turn goes on from there.
 */
export async function followRedirects(visit: Visit): Promise<Arrival | Departure> {
  const { crawl, note, lease } = visit;
  for (;;) {
    const url = note.chain ? new URL(note.chain.url) : visit.url;
    let { previous } = visit;
    if (note.chain && crawl.idOf(url) !== lease.id) {
      const inScope = mayRedirectTo(visit, url);
      if (!inScope || url.hostname !== visit.url.hostname) return { leadsTo: url, inScope };
      const known = await crawl.frontier.work.peek(crawl.id, crawl.idOf(url));
      if (known.finished && known.finished.outcome !== 'redirect') return { leadsTo: url, inScope };
      ({ previous } = known);
    }

    const rules = await crawl.gate.rulesFor(url.origin, visit);
    requireAllowed(rules, url);
    requireSignals(crawl.options, rules, url);
    const stored = previous && (await readPage(crawl.engine.store, previous.crawlId, previous.blob));
    const cookie = note.chain && (await cookieHeader(note.chain, url, crawl.headersFor(url)['cookie']));
    const request = `${url.href} ${cookie ?? ''}`;
    if (note.chain?.asked.includes(request)) throw tooMany(visit, `The redirects loop back to ${url.href}.`);

    const answer = await ask(visit, url, rules, { ...validators(visit, stored), ...(cookie && { cookie }) });
    const next = locationOf(answer.response, url);
    if (!next) return { ...answer, url, rules, previous, stored };

    answer.response.discard();
    const chain = extendChain(visit, request, next, answer.response.status);
    for (const setCookie of answer.response.headers['set-cookie'] ?? []) chain.cookies.push([setCookie, url.href]);
  }
}

export function extendChain(visit: Visit, request: string, next: URL, status: number): Chain {
  const chain = (visit.note.chain ??= { url: '', asked: [], cookies: [], status });
  chain.url = next.href;
  if (chain.asked.push(request) + visit.note.hops > MAX_REDIRECTS)
    throw tooMany(visit, `It redirects more than ${MAX_REDIRECTS} times.`);
  return chain;
}

/** Only a page that was admitted for being in scope has to stay in it, and only a start URL that acts may go on acting. */
export function mayRedirectTo({ crawl, lease, url: from }: Visit, url: URL): boolean {
  if (!isWeb(url)) return false;
  if (crawl.sieve.acts(url)) return lease.kind === KIND.start && crawl.sieve.acts(from);
  return lease.kind !== KIND.page || crawl.sieve.kindOf(url) !== null;
}

/** The outcome belongs to the page that was asked for, since there is no page at the end. */
function tooMany({ note }: Visit, reason: string): Refused {
  const status = note.chain?.status;
  note.chain = undefined;
  return new Refused({ outcome: 'too_many_redirects', reason, status, transient: false });
}

function validators({ crawl }: Visit, stored: StoredPage | null): Record<string, string> {
  if (stored?.trail.optionsHash !== crawl.optionsHash) return {};
  const { etag, lastModified } = stored.trail;
  if (etag) return { 'if-none-match': etag };
  return lastModified ? { 'if-modified-since': lastModified } : {};
}

/** The chain's cookies for the URL, and the caller's own less those that the site has replaced. */
async function cookieHeader({ cookies }: Chain, url: URL, given = ''): Promise<string | undefined> {
  if (cookies.length === 0) return undefined;
  const { CookieJar } = await import('tough-cookie');
  const jar = new CookieJar(undefined, { looseMode: true });
  for (const [setCookie, from] of cookies) jar.setCookieSync(setCookie, from, { ignoreError: true });
  const received = jar.getCookiesSync(url.href);
  const kept = given.split(/;\s*/).filter((pair) => pair && !received.some(({ key }) => pair.startsWith(`${key}=`)));
  return [...kept, ...received.map((cookie) => cookie.cookieString())].join('; ') || undefined;
}
