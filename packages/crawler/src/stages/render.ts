import type { Doubt } from '@gleaner/extraction';
import { renderLaneOf, type Requeue } from '@gleaner/frontier';
import type { Network } from '@gleaner/render';
import { Refused } from '@gleaner/retry';
import { rendersAll } from '@gleaner/schema';
import type { Body } from '../body.ts';
import type { CrawlContext } from '../crawl-context.ts';
import { isForBrowser, type Note, type Page } from '../page.ts';
import { unreusable } from '../records.ts';
import { type Arrived, relayFor, runInBrowser } from '../rendering/browser.ts';
import { keepReply } from '../rendering/kept-reply.ts';
import { compareShown, type Need, needOf } from '../rendering/need.ts';
import type { Extracted } from './extract.ts';
import { judgeRendering } from './judge-rendering.ts';

type HtmlBody = Extract<Body, { kind: 'page' }>;

/** A body, and what was extracted from it. */
export interface Reading {
  body: Body;
  extracted: Extracted;
}

export type Reader = (body: Body) => Promise<Extracted>;

const toBrowser = ({ lease }: Page, note?: Note): { requeue: Requeue } => ({
  requeue: { lane: renderLaneOf(lease.lane), note },
});

/** Hands a page over unfetched if most of its kind have needed a browser, so that few bodies wait in Redis. */
export async function foreseeBrowser(page: Page, crawl: CrawlContext): Promise<{ requeue: Requeue } | 'fetchHere'> {
  const mayHandOver = !isForBrowser(page.lease) && crawl.canRender();
  return mayHandOver && (await crawl.lessons.expectsBrowser(page.url)) ? toBrowser(page) : 'fetchHere';
}

/** Reads a body as it came, and an HTML page in a browser too if it needs one. Only a lease of a render lane has one. */
export async function render(
  body: Body,
  arrived: Arrived,
  read: Reader,
  crawl: CrawlContext,
): Promise<Reading | { requeue: Requeue }> {
  const { arrival, page, sender } = arrived;
  const isHtml = body.kind === 'page' && body.type === 'html';
  // The host is free for the next page while this one is worked on, unless its scripts may have requests to make.
  if (!isHtml || !isForBrowser(page.lease)) void sender.permit.release();
  if (!isHtml) return { body, extracted: await read(body) };
  const mustRender = isForBrowser(page.lease) && rendersAll(crawl.options);
  if (mustRender || sender.tape.hasRendering) return inBrowser(body, arrived, read, crawl);

  const plain: Reading = { body, extracted: await read(body) };
  const need = await afterLessons(needOf(plain.extracted, arrival.url, body.bytes), arrived, crawl);
  if (need.kind === 'none') {
    crawl.lessons.notePlain(arrival.url);
    return plain;
  }
  if (crawl.options.render === 'never') return withoutBrowser(plain, need, '');
  if (!isForBrowser(page.lease)) {
    if (!crawl.canRender()) return withoutBrowser(plain, need, crawl.renderer as string);
    crawl.lessons.noteForBrowser(arrival.url, need.kind === 'doubtful' ? need.doubt.sign : undefined);
    const kept = keepReply(arrival.response, body.bytes);
    return toBrowser(page, kept ? { ...page.note, kept } : { ...page.note, chain: undefined });
  }
  if (need.kind === 'doubtful' && need.doubt.strength !== 'waiting')
    return sample(plain, need.doubt, arrived, read, crawl);
  return inBrowser(body, arrived, read, crawl);
}

async function afterLessons(need: Need, arrived: Arrived, crawl: CrawlContext): Promise<Need> {
  if (need.kind !== 'doubtful' || need.doubt.strength === 'waiting') return need;
  const { arrival, sender } = arrived;
  const { sign, scripts } = need.doubt;
  if (sender.tape.stoodPlain || (await crawl.lessons.about(arrival.url, sign)) === 'none') return { kind: 'none' };
  if (!scripts) return need;
  const connect = async (): Promise<Network> => (await relayFor(arrived, crawl))(sender.signal);
  const mayRender = crawl.options.render !== 'never' && crawl.canRender();
  const stands = mayRender && (await crawl.lessons.scripts.bearsOut(scripts, connect));
  return stands ? need : { kind: 'none' };
}

async function inBrowser({ bytes }: HtmlBody, arrived: Arrived, read: Reader, crawl: CrawlContext): Promise<Reading> {
  const body = await arrived.sender.tape.render(bytes, () => runInBrowser(bytes, arrived, crawl));
  void arrived.sender.permit.release();
  return { body, extracted: judgeRendering(await read(body), body.shown, arrived.page, crawl.options.retry) };
}

/** Renders a doubtful page, and tells the fleet whether that helped. If it did not, the plain text stands. */
async function sample(
  plain: Reading,
  doubt: Doubt,
  arrived: Arrived,
  read: Reader,
  crawl: CrawlContext,
): Promise<Reading> {
  const { url } = arrived.arrival;
  const rendered = await inBrowser(plain.body as HtmlBody, arrived, read, crawl).catch((error: unknown) => {
    // Text that is worth having is not lost to a script that spins.
    if (error instanceof Refused && !error.refusal.transient && doubt.strength === 'slight') return plain;
    throw error;
  });
  if (rendered.body.kind !== 'rendered') return plain;
  const { shown } = rendered.body;
  if ('noBrowser' in shown) return withoutBrowser(plain, { kind: 'doubtful', doubt }, shown.noBrowser);

  const result = compareShown(plain.extracted, rendered.extracted, doubt);
  // A page whose scripts failed shows nothing of its kind.
  if (result === 'same' && 'html' in shown && shown.trouble) return doubt.strength === 'slight' ? plain : rendered;
  await crawl.lessons.learn(url, doubt.sign, result);
  return result === 'gained' ? rendered : plain;
}

/** `advice` says how to get a browser. A later crawl may have one, so it must not reuse this result. */
function withoutBrowser({ body, extracted }: Reading, need: Need, advice: string): Reading {
  let { record } = extracted;
  if (need.kind === 'doubtful' && need.doubt.strength !== 'slight')
    record = { ...record, outcome: 'needs_javascript', reason: `The page has ${need.doubt.sign}.` };
  if (record.outcome === 'needs_javascript') record = { ...record, reason: `${record.reason} ${advice}`.trim() };
  return { body, extracted: unreusable({ ...extracted, record }) };
}
