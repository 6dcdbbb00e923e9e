import { describeStatus } from '@gleaner/fetcher';
import { KIND, linkTo } from '@gleaner/frontier';
import { blankRecord } from '@gleaner/schema';
import { withoutVariants } from '@gleaner/sync';
import { asCopy } from '../copies.ts';
import type { CrawlContext } from '../crawl-context.ts';
import { leadsOf } from '../links/leads.ts';
import { sitemapsFor } from '../links/sitemap-links.ts';
import { type Departure, type Finished, isLeaf, type Leads, type Page, type Result } from '../page.ts';
import { stamp } from '../records.ts';
import { kindOfTarget } from '../redirects.ts';
import { compare, hasMoved } from './compare.ts';

type Linking = Pick<
  CrawlContext,
  'id' | 'idOf' | 'options' | 'frontier' | 'store' | 'sieve' | 'gate' | 'clues' | 'marksCopies'
>;

/** Places a result in the crawl, with its links. It is the page's own, unless redirects led to `url`: then that one gets it. */
export async function link(read: Result, url: URL, page: Page, crawl: Linking): Promise<Finished> {
  const { lease, depth, note } = page;
  const id = note.chain ? crawl.idOf(url) : lease.id;
  const isOwn = id === lease.id;
  const kind = isOwn ? lease.kind : kindOfTarget(crawl.sieve, lease.kind, url);
  const result = asCopy(read, kind, page, crawl);
  const finished: Finished = { depth, leads: isLeaf(kind) ? undefined : await freshLeads(result, id, depth, crawl) };

  if (kind === KIND.start) {
    const redirected = !isOwn || note.hops > 0;
    if (redirected && result.record.outcome === 'ok') finished.anchor = crawl.sieve.anchor(url);
    if (crawl.options.sitemaps && (!redirected || finished.anchor)) finished.extra = sitemapsFor(crawl, url);
  }
  const redirect = isOwn ? undefined : await redirectResult(page, url, '', crawl, result);
  if ((note.diverted || redirect?.diverted) && result.record.change === 'added')
    result.suspicion = { kind: 'diverted' };
  if (!redirect) return { ...finished, own: result };
  return { ...finished, own: redirect.own, target: { link: linkTo(id, kind, url), result } };
}

async function freshLeads(result: Result, id: string, depth: number, crawl: Linking): Promise<Leads> {
  const { record, twin } = result;
  const leads = leadsOf(result, id, depth, crawl);
  const hasTwin = twin !== undefined && leads.urls.length > 0 && (await crawl.frontier.work.hasTwin(crawl.id, twin));
  return hasTwin ? { ...leads, urls: withoutVariants(new URL(record.url), leads.urls) } : leads;
}

/** Ends a page whose redirects this lease does not follow further. */
export async function depart({ leadsTo, inScope }: Departure, page: Page, crawl: Linking): Promise<Finished> {
  const { depth, note, lease, clock } = page;
  if (!inScope) {
    const { own } = await redirectResult(page, leadsTo, ', which is outside the crawl', crawl);
    return { depth, own, leads: { parent: lease.id, hops: 0, urls: [leadsTo.href] } };
  }
  const target = linkTo(crawl.idOf(leadsTo), kindOfTarget(crawl.sieve, lease.kind, leadsTo), leadsTo);
  const { own, diverted } = await redirectResult(page, leadsTo, '', crawl);
  const hops = note.hops + note.chain!.asked.length;
  return { depth, own, target: { link: target, note: { hops, diverted, spentMs: clock.spentMs } } };
}

/** `diverted` says that the baseline has the page, and that its text is not known to be where it now leads. */
async function redirectResult(
  page: Page,
  to: URL,
  remark: string,
  crawl: Linking,
  reached?: Result,
): Promise<{ own: Result; diverted: boolean }> {
  const { previous } = page;
  const { status } = page.note.chain!;
  const how = status < 300 ? 'from within the page' : describeStatus(status);
  const reason = `It redirects (${how}) to ${to.href.slice(0, 500)}${remark}.`;
  const record = { ...blankRecord(page.url.href, 'redirect', reason), status, redirectsTo: to.href };
  const own = await compare(stamp(page, { record }), { previous, stored: null }, crawl.options);
  const target = crawl.idOf(to);
  const diverted = previous !== null && !(await hasMoved(crawl, previous, target, reached));
  return { own: { ...own, suspicion: own.suspicion && diverted ? { kind: 'gone', target } : undefined }, diverted };
}
