import type { Crawl, ResolvedPage } from '@gleaner/schema';
import { documentOf, isDocument } from './document.ts';
import type { View } from './view.ts';

export type Happening = { type: 'started' | 'completed' } | { type: 'page'; page: ResolvedPage };

/** The body of one of Firecrawl's webhooks. */
export function eventBody(crawl: Crawl, view: View, happening: Happening, metadata: object): object {
  const page = happening.type === 'page' ? happening.page : undefined;
  const cancelled = happening.type === 'completed' && crawl.status === 'cancelled';
  const failed = page !== undefined && !isDocument(page.outcome);
  return {
    success: !cancelled && !failed,
    type: `${view.kind === 'batch' ? 'batch_scrape' : 'crawl'}.${happening.type}`,
    id: crawl.id,
    data: page ? [documentOf(page, view)] : [],
    metadata,
    error: failed ? (page.reason ?? page.outcome) : cancelled ? 'The job was cancelled.' : undefined,
  };
}
