import { type CrawlRequest, parseCrawlRequest } from '@gleaner/schema';
import { type Plan, STEPS } from '../src/index.ts';

export function plan(name: string, request: unknown, hasS3 = true): Plan {
  return STEPS.find((step) => step.name === name)!.plan(JSON.stringify(request), { hasS3 });
}

/** What a request comes to: its crawl, as the engine accepts it, and its clock. */
export function translate(name: string, request: unknown): CrawlRequest & Pick<Plan, 'clock'> {
  const { crawl, clock } = plan(name, request);
  return { ...parseCrawlRequest(crawl), clock };
}
