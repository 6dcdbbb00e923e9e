import { hash } from 'node:crypto';
import { readBatches } from '@gleaner/results';
import { type Crawl, type CrawlService, hasEnded, type Outcome, OUTCOMES } from '@gleaner/schema';
import { answerOf } from './answers.ts';
import { type Document, documentOf, failureCodeOf, isDocument } from './document.ts';
import type { StatusQuery } from './requests.ts';
import type { View } from './view.ts';

const MAX_RECORDS = 1000;

export interface Status {
  status: 'scraping' | 'completed' | 'failed' | 'cancelled';
  total: number;
  completed: number;
  data: Document[];
  /** The query that reads on; absent once the reader has caught up. */
  next?: Required<StatusQuery>;
}

const isError = (outcome: Outcome): boolean => !isDocument(outcome) && outcome !== 'redirect';

/** `crawl` must have been read before this call, or `completed` could come with documents missing. */
export async function readStatus(service: CrawlService, crawl: Crawl, view: View, query: StatusQuery): Promise<Status> {
  const count = (test: (outcome: Outcome) => boolean): number =>
    OUTCOMES.filter(test).reduce((sum, outcome) => sum + (crawl.outcomes[outcome] ?? 0), 0);
  const { pending } = crawl.counts;
  // Several URLs of a batch may lead to one record.
  const completed =
    view.kind === 'batch'
      ? Math.max(crawl.urlCount - pending - count(isError), 0)
      : count((outcome) => isDocument(outcome) && outcome !== 'auxiliary');
  const status = hasEnded(crawl.status) ? (crawl.status as Status['status']) : 'scraping';

  const start = query.cursor ?? (await readDocuments(service, crawl.id, view, '', query.skip, true)).cursor;
  const { data, cursor, more } = await readDocuments(service, crawl.id, view, start, query.limit, false);
  const next = { skip: query.skip + data.length, limit: query.limit, cursor };
  return { status, total: completed + pending, completed, data, ...(more && { next }) };
}

/** Reads up to `wanted` documents, or with `skipping` only passes them. */
async function readDocuments(
  service: CrawlService,
  id: string,
  view: View,
  from: string,
  wanted: number,
  skipping: boolean,
): Promise<{ data: Document[]; cursor: string; more: boolean }> {
  const data: Document[] = [];
  let [cursor, more, found] = [from, true, 0];
  while (more && found < wanted) {
    const limit = Math.min(wanted - found, MAX_RECORDS);
    const batch = await service.pages(id, { cursor, limit, brief: skipping });
    const answers = await Promise.all(batch.pages.map((page) => answerOf(service, id, view, page)));
    for (const [index, answer] of answers.entries()) {
      // Passing an open redirect would shift every later document when it closes.
      if (answer === 'pending') {
        if (index > 0) ({ cursor } = await service.pages(id, { cursor, limit: index, brief: true }));
        return { data, cursor, more: false };
      }
      if (!answer || !isDocument(answer.outcome)) continue;
      found++;
      if (!skipping) data.push(documentOf(answer, view));
    }
    ({ cursor, hasMore: more } = batch);
    // The engine cuts a batch short where it grows large, and so should the reply be.
    if (data.length > 0 && (batch.pages.length < limit || data.length >= MAX_RECORDS)) break;
  }
  return { data, cursor, more };
}

export interface Errors {
  errors: { id: string; timestamp: string; url: string; code: string; error: string }[];
  robotsBlocked: string[];
}

export async function readErrors(service: CrawlService, crawl: Crawl, view: View): Promise<Errors> {
  const report: Errors = { errors: [], robotsBlocked: [] };
  const searched = (outcome: Outcome): boolean =>
    outcome === 'redirect' ? view.kind === 'batch' : isError(outcome) && outcome !== 'cancelled';

  for (const outcome of OUTCOMES.filter((each) => crawl.outcomes[each] && searched(each))) {
    for await (const pages of readBatches(service, crawl.id, { outcome })) {
      for (const page of pages) {
        const answer = await answerOf(service, crawl.id, view, page);
        if (!answer || answer === 'pending' || isDocument(answer.outcome) || answer.outcome === 'cancelled') continue;
        const { url, reason, fetchedAt } = answer;
        if (answer.outcome === 'robots_denied') report.robotsBlocked.push(url);
        else {
          report.errors.push({
            id: hash('sha256', `${crawl.id} ${url}`).slice(0, 32),
            timestamp: fetchedAt ?? crawl.createdAt,
            url,
            code: failureCodeOf(answer.outcome),
            error: reason ?? answer.outcome,
          });
        }
      }
    }
  }
  return report;
}
