import { contentSignalsFor } from '@gleaner/robots';
import type { CrawlContext } from '../crawl-context.ts';
import type { Arrival, Departure, Page, Read, Result } from '../page.ts';
import { extendChain, mayRedirectTo } from '../redirects.ts';
import { applyDirectives } from '../robots/directives.ts';
import { judgeLanguage } from './judge-language.ts';

/** The page is a redirect after all, or has this result. */
export type Verdict = Departure | Result;

type Judging = Pick<CrawlContext, 'options' | 'idOf' | 'sieve'>;

export async function judge(read: Read, arrival: Arrival, page: Page, crawl: Judging): Promise<Verdict> {
  const { url, response, rules } = arrival;
  const { lease, note } = page;
  const { options } = crawl;

  const next = read.refresh ? new URL(read.refresh) : null;
  if (next && ![crawl.idOf(url), lease.id].includes(crawl.idOf(next))) {
    extendChain(note, url.href, next, response.status);
    return { leadsTo: next, inScope: await mayRedirectTo(crawl.sieve, page, next) };
  }

  return applyDirectives(
    options,
    judgeLanguage(read, url, options.languages),
    contentSignalsFor(rules, url, response.headers['content-signal']?.toString()),
  );
}
