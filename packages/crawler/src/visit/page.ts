import { describeStatus } from '@gleaner/fetcher';
import { KIND, linkTo, renderLaneOf } from '@gleaner/frontier';
import { Postponed, type Refusal, Refused } from '@gleaner/retry';
import { contentSignalsFor } from '@gleaner/robots';
import { blankRecord, groupOf } from '@gleaner/schema';
import { withoutVariants } from '@gleaner/sync';
import { readBody, reuse } from './body.ts';
import { compare, hasMoved } from './compare.ts';
import { applyDirectives, followableLinks } from './directives.ts';
import { contentTypeOf, planRetry, refusalOf, statusRefusal } from './failure.ts';
import { timeSpent } from './page-time.ts';
import { type Arrival, type Departure, extendChain, followRedirects, mayRedirectTo } from './redirects.ts';
import { extract, type Read, resultOf } from './result.ts';
import { sitemapsFor } from './sitemaps.ts';
import { type Conclusion, type Finished, isForBrowser, isLeaf, type Result, type Visit } from './visit.ts';

/** The statuses that walls answer with. Their bodies are read, to tell a wall from an error. */
const WALL_STATUSES = new Set([401, 402, 403, 429, 503]);
const MAX_WALL_BYTES = 1024 * 1024;

/** Takes one leased page from its URL to its result. */
export async function visitPage(visit: Visit): Promise<Conclusion> {
  let arrival: Arrival | undefined;
  try {
    const end = await followRedirects(visit);
    if ('leadsTo' in end) return await depart(visit, end);
    arrival = end;
    return await arrive(visit, arrival);
  } catch (error) {
    if (error instanceof Postponed) visit.note.spentMs = timeSpent(visit);
    const response = arrival?.response;
    const known = { status: response?.status, contentType: contentTypeOf(response) };
    return await fail(visit, { ...known, ...refusalOf(error) }, arrival);
  } finally {
    arrival?.response.discard();
  }
}

async function arrive(visit: Visit, arrival: Arrival): Promise<Conclusion> {
  const { crawl, lease, note } = visit;
  const { url, response, rules, previous, stored } = arrival;
  const succeeded = response.status >= 200 && response.status < 300;
  const read: Read = succeeded
    ? await readBody(visit, arrival)
    : (reuse(visit, arrival) ?? (await readRefusal(visit, arrival)));

  const refresh = read.refresh ? new URL(read.refresh) : null;
  if (refresh && crawl.idOf(refresh) !== crawl.idOf(url) && crawl.idOf(refresh) !== lease.id) {
    extendChain(visit, url.href, refresh, response.status);
    return depart(visit, { leadsTo: refresh, inScope: mayRedirectTo(visit, refresh) });
  }
  if (read.record.outcome === 'needs_javascript' && crawl.options.render !== 'never') {
    if (crawl.canRender() && !isForBrowser(lease)) {
      return { requeue: { lane: renderLaneOf(lease.lane), note: { ...note, chain: undefined } } };
    }
    if (typeof crawl.renderer === 'string') read.record.reason = `${read.record.reason} ${crawl.renderer}`;
  }

  const signals = contentSignalsFor(rules, url, response.headers['content-signal']?.toString());
  const result = stamp(visit, applyDirectives(crawl.options, read, signals));
  const finished = await land(visit, url, await compare(crawl, result, previous, stored));
  // Whoever names one sitemap has not asked for the site's others.
  return read.isListing ? { ...finished, extra: undefined } : finished;
}

/** Resolves only if the error page is a wall, and no more attempts are due. */
async function readRefusal(visit: Visit, arrival: Arrival): Promise<Read> {
  const refusal = statusRefusal(arrival);
  if (WALL_STATUSES.has(arrival.response.status) && refusal.contentType === 'text/html' && !planRetry(visit, refusal)) {
    const bytes = await arrival.response.bytes(MAX_WALL_BYTES).catch(() => null);
    void visit.permit.release();
    const extraction =
      bytes &&
      (await extract(visit, arrival, bytes, { options: { ...visit.crawl.extractOptions, content: 'markdown' } }));
    if (extraction && groupOf(extraction.outcome) === 'notContent') {
      return resultOf(visit, arrival, { ...extraction, links: [], refresh: null });
    }
  }
  throw new Refused(refusal);
}

async function fail(visit: Visit, refusal: Refusal, arrival: Arrival | undefined): Promise<Conclusion> {
  const requeue = planRetry(visit, refusal);
  if (requeue) return { requeue };

  const { crawl, lease, note } = visit;
  const { outcome, reason, status = null, contentType = null, originAttempts } = refusal;
  const url = note.chain ? new URL(note.chain.url) : visit.url;
  const previous = arrival ? arrival.previous : note.chain ? null : visit.previous;
  const record = { ...blankRecord(url.href, outcome, reason), status, contentType };
  const result = await compare(crawl, stamp(visit, { record }), previous, null);
  if (originAttempts === undefined || url.origin !== visit.url.origin) return land(visit, url, result);

  result.record.attempts = Math.max(originAttempts, result.record.attempts);
  await crawl.frontier.work.failLane(crawl.id, lease, { outcome, detail: { reason, attempts: originAttempts } });
  return { ...(await land(visit, url, result)), extra: [] };
}

function stamp({ note, asked }: Visit, result: Result): Result {
  const { record } = result;
  const tried = asked || note.chain !== undefined;
  record.attempts = note.attempts + Number(tried);
  record.fetchedAt = tried ? new Date().toISOString() : null;
  return result;
}

/** The result is the page's own, unless redirects led to another URL: then that one gets it. */
async function land(visit: Visit, url: URL, result: Result): Promise<Finished> {
  const { crawl, lease, depth, note } = visit;
  const id = note.chain ? crawl.idOf(url) : lease.id;
  const kind = id === lease.id ? lease.kind : kindOfTarget(visit, url);
  const links = isLeaf(kind) ? [] : followableLinks(crawl.options, result.trail);
  const hasTwin =
    result.twin !== undefined && links.length > 0 && (await crawl.frontier.work.hasTwin(crawl.id, result.twin));
  const finished: Finished = {
    depth,
    leads: { parent: id, hops: 1, urls: hasTwin ? withoutVariants(url, links) : links, actions: result.trail?.actions },
  };

  if (kind === KIND.start) {
    const redirected = id !== lease.id || note.hops > 0;
    if (redirected && result.record.outcome === 'ok') finished.anchor = crawl.sieve.anchor(url);
    if (crawl.options.sitemaps && (!redirected || finished.anchor)) finished.extra = sitemapsFor(crawl, url);
  }
  if (note.diverted && result.record.change === 'added') result.doubt = { kind: 'diverted' };
  if (id === lease.id) return { ...finished, own: result };

  const { own, diverted } = await redirectResult(visit, url, '', result);
  if (diverted && result.record.change === 'added') result.doubt = { kind: 'diverted' };
  return { ...finished, own, target: { link: linkTo(id, kind, url), result } };
}

async function depart(visit: Visit, { leadsTo, inScope }: Departure): Promise<Finished> {
  const { crawl, depth, note, lease } = visit;
  if (!inScope) {
    const { own } = await redirectResult(visit, leadsTo, ', which is outside the crawl');
    return { depth, own, leads: { parent: lease.id, hops: 0, urls: [leadsTo.href] } };
  }
  const link = linkTo(crawl.idOf(leadsTo), kindOfTarget(visit, leadsTo), leadsTo);
  const { own, diverted } = await redirectResult(visit, leadsTo, '');
  const hops = note.hops + note.chain!.asked.length;
  return { depth, own, target: { link, note: { hops, diverted, spentMs: timeSpent(visit) } } };
}

export function kindOfTarget({ crawl, lease }: Pick<Visit, 'crawl' | 'lease'>, url: URL): Visit['lease']['kind'] {
  return lease.kind === KIND.page ? (crawl.sieve.kindOf(url) ?? KIND.page) : lease.kind;
}

/** `diverted` says that the baseline has the page, and that its text is not known to be where it now leads. */
async function redirectResult(
  visit: Visit,
  to: URL,
  remark: string,
  reached?: Result,
): Promise<{ own: Result; diverted: boolean }> {
  const { crawl, previous } = visit;
  const { status } = visit.note.chain!;
  const how = status < 300 ? 'from within the page' : describeStatus(status);
  const record = blankRecord(visit.url.href, 'redirect', `It redirects (${how}) to ${to.href.slice(0, 500)}${remark}.`);
  const own = await compare(
    crawl,
    stamp(visit, { record: { ...record, status, redirectsTo: to.href } }),
    previous,
    null,
  );
  const target = crawl.idOf(to);
  const diverted = previous !== null && !(await hasMoved(crawl, previous, target, reached));
  return { own: { ...own, doubt: own.doubt && diverted ? { kind: 'gone', target } : undefined }, diverted };
}
