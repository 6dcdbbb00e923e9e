import { documentOf, failureCodeOf, isDocument, mapSchema, mapSite, scrapeJob, scrapeSchema } from '@gleaner/firecrawl';
import { cancelUnlessEnded, resolvePages, within } from '@gleaner/results';
import type { Outcome, PageRecord } from '@gleaner/schema';
import type { Api } from '../api.ts';
import { HttpError } from '../http/problem.ts';
import { originOf, startJob } from './start.ts';

/** Never 502: Firecrawl's clients would send the request three times. */
const STATUS_OF: Partial<Record<Outcome, number>> = {
  timeout: 408,
  deadline: 408,
  blocked_address: 403,
  robots_denied: 403,
  cancelled: 409,
};

function failureOf({ outcome, reason }: Pick<PageRecord, 'outcome' | 'reason'>): HttpError {
  return new HttpError(STATUS_OF[outcome] ?? 422, reason ?? outcome, { code: failureCodeOf(outcome) });
}

const stopping = (): HttpError => new HttpError(503, 'The server is stopping');

/** The two routes that answer with their result. */
export function addPageRoutes(api: Api, tag: string): void {
  const { engine } = api;
  api.route({
    method: 'POST',
    path: '/v2/scrape',
    tag,
    summary: 'Read one page',
    body: scrapeSchema,
    async handle({ body, signal, request }) {
      const job = scrapeJob(body);
      const { crawl, view } = await startJob(engine, job, originOf(request));
      // The crawl has the same deadline, but only a worker or a scheduler would notice that it has passed.
      const page = await within(body.timeout, signal, async (limited) => {
        for await (const answer of resolvePages(engine.crawls, crawl, job.request.urls, { signal: limited }))
          return answer;
        return null;
      });
      if (!page) {
        await cancelUnlessEnded(engine.crawls, crawl.id);
        const reason = `The page was not read within the timeout of ${body.timeout} ms.`;
        throw signal.aborted ? stopping() : failureOf({ outcome: 'deadline', reason });
      }
      if (!isDocument(page.outcome)) throw failureOf(page);
      const data = documentOf(page, view);
      return { success: true, data: { ...data, metadata: { ...data.metadata, scrapeId: crawl.id } } };
    },
  });
  api.route({
    method: 'POST',
    path: '/v2/map',
    tag,
    summary: "List a site's URLs",
    body: mapSchema,
    async handle({ body, signal }) {
      const { links, timedOut, failure } = await mapSite(engine.crawls, body, signal);
      if (signal.aborted) throw stopping();
      if (failure) throw failureOf(failure);
      const warning = timedOut
        ? `The timeout of ${body.timeout} ms ended the search; the site may have more.`
        : undefined;
      return { success: true, links, warning };
    },
  });
}
