import { type Reopening, type Row, SECRETS_DAYS, specOf, unreadSitemapsOf } from '@gleaner/frontier';
import { GleanerError, hasEnded, isRetryable } from '@gleaner/schema';
import { pageId } from '@gleaner/urls';
import { restore } from './archiving.ts';
import type { Backend } from './backend.ts';
import { isLive, locate, type Located, statusOf } from './locate.ts';
import { allRows, findRow } from './records.ts';
import { announce, audienceOf } from './submit.ts';

const BATCH = 1000;

const deservesRetry = ({ outcome, held }: Row): boolean => isRetryable(outcome) || held !== undefined;

/**
 * All that another try could change. A redirect that ended in a failure is asked for again too, since the repair may be
 * that it is gone, and since its target may need the redirect's cookies.
 */
export async function findRetryable(backend: Backend, id: string): Promise<Reopening> {
  const crawl = await locate(backend, id);
  const { ignoreQuery } = specOf(crawl).options;
  const chosen = new Map<string, Reopening['pages'][0]>();
  const redirectsTo = new Map<string, Reopening['pages']>();
  for await (const row of allRows(backend, id)) {
    const page = { id: row.id, position: row.position, deferred: false };
    if (deservesRetry(row)) chosen.set(row.id, page);
    if (!row.detail.redirectsTo) continue;
    const target = pageId(new URL(row.detail.redirectsTo), ignoreQuery);
    if (!redirectsTo.get(target)?.push(page)) redirectsTo.set(target, [page]);
  }
  // A map's iteration also visits what is added meanwhile, so this follows each chain back to its start.
  for (const page of chosen.values()) {
    const sources = redirectsTo.get(page.id) ?? [];
    page.deferred = sources.length > 0;
    for (const source of sources) chosen.set(source.id, source);
  }
  // A target is deferred before a redirect can reach it, but after other work is open, or it would be taken at once.
  const pages = [...chosen.values()];
  const [first, ...rest] = pages.filter(({ deferred }) => !deferred);
  return {
    pages: [...(first ? [first] : []), ...pages.filter(({ deferred }) => deferred), ...rest],
    sitemaps: unreadSitemapsOf(crawl).map((sitemap) => sitemap.id),
  };
}

/** One page, as Bull Board retries it. That must not bring back a crawl which was stopped as a whole. */
export async function findRetryablePage(backend: Backend, id: string, page: string): Promise<Reopening> {
  const crawl = await locate(backend, id);
  const status = statusOf(crawl);
  if (hasEnded(status) && status !== 'completed')
    throw new GleanerError('conflict', `Crawl ${id} is ${status}; retry the whole crawl to go on with it`);
  const row = await findRow(backend, crawl, page);
  return {
    pages: row && deservesRetry(row) ? [{ id: page, position: row.position, deferred: false }] : [],
    sitemaps: [],
  };
}

/** Puts the work back in its lanes, bringing the crawl back from the archive if it is there. */
export async function reopen(backend: Backend, id: string, work: Reopening, exclusive: boolean): Promise<void> {
  let refusals = 0;
  for (let from = 0; from < Math.max(work.pages.length, work.sitemaps.length);) {
    const crawl = await locate(backend, id);
    const spec = specOf(crawl);
    const audience = audienceOf(spec, exclusive);
    if (!isLive(crawl)) {
      await requireSecrets(backend, crawl);
      await restore(backend, crawl, audience);
    }

    const batch = { pages: work.pages.slice(from, from + BATCH), sitemaps: work.sitemaps.slice(from, from + BATCH) };
    if ((await backend.frontier.control.reopen(id, batch, audience, spec.options.deadlineMs)) !== null) {
      from += BATCH;
      await announce(backend, id, audience);
    } else if (++refusals > 2) {
      // The first refusal may only mean that the crawl was archived between the two calls.
      throw new GleanerError('conflict', `Crawl ${id} is ending; retry it once it has ended`);
    }
  }
}

async function requireSecrets({ frontier }: Backend, crawl: Located): Promise<void> {
  if (!specOf(crawl).hasSecrets || (await frontier.read.secrets(crawl.id))) return;
  throw new GleanerError(
    'conflict',
    `Crawl ${crawl.id} cannot be retried: its headers, cookies or login were kept for only ${SECRETS_DAYS} days. Submit it again.`,
  );
}
