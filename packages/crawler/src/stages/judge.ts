import { renderLaneOf, type Requeue } from '@gleaner/frontier';
import { contentSignalsFor } from '@gleaner/robots';
import type { Body } from '../body.ts';
import type { CrawlContext } from '../crawl-context.ts';
import { type Arrival, type Departure, isForBrowser, type Page, type Read, type Result } from '../page.ts';
import { extendChain, mayRedirectTo } from '../redirects.ts';
import { applyDirectives } from '../robots/directives.ts';
import { judgeLanguage } from './judge-language.ts';
import { judgeRendering } from './judge-rendering.ts';

/** The page is a redirect after all, or must go to a browser, or has this result. */
export type Verdict = Departure | { requeue: Requeue } | Result;

type Judging = Pick<CrawlContext, 'options' | 'idOf' | 'sieve' | 'renderer' | 'canRender'>;

export async function judge(read: Read, body: Body, arrival: Arrival, page: Page, crawl: Judging): Promise<Verdict> {
  const { url, response, rules } = arrival;
  const { lease, note } = page;
  const { options, renderer } = crawl;

  const next = read.refresh ? new URL(read.refresh) : null;
  if (next && ![crawl.idOf(url), lease.id].includes(crawl.idOf(next))) {
    extendChain(note, url.href, next, response.status);
    return { leadsTo: next, inScope: await mayRedirectTo(crawl.sieve, page, next) };
  }

  let result: Result = read;
  if (body.kind === 'rendered') {
    result = judgeRendering(read, body.shown, page, options.retry);
  } else if (read.record.outcome === 'needs_javascript' && options.render !== 'never') {
    if (crawl.canRender() && !isForBrowser(lease))
      return { requeue: { lane: renderLaneOf(lease.lane), note: { ...note, chain: undefined } } };
    if (typeof renderer === 'string') read.record.reason = `${read.record.reason} ${renderer}`;
  }
  result = judgeLanguage(result, url, options.languages);
  return applyDirectives(
    options,
    result,
    contentSignalsFor(rules, url, response.headers['content-signal']?.toString()),
  );
}
