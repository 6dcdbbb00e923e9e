import type { Crawl, ResolvedPage } from '@gleaner/schema';
import { documentOf, isDocument } from './document.ts';
import type { View } from './view.ts';

export type Happening = { type: 'started' | 'completed' | 'failed' } | { type: 'page'; page: ResolvedPage };

export interface Envelope {
  /** The same for every delivery of the event. */
  webhookId: string;
  metadata: object;
}

/** What went wrong, if anything did. */
function errorOf(crawl: Crawl, happening: Happening): string | undefined {
  if (happening.type === 'page') {
    const { outcome, reason } = happening.page;
    return isDocument(outcome) ? undefined : (reason ?? outcome);
  }
  if (happening.type === 'started') return undefined;
  if (crawl.status === 'failed') return crawl.error ?? 'The job failed.';
  return crawl.status === 'cancelled' ? 'The job was cancelled.' : undefined;
}

/** The body of one of Firecrawl's webhooks. */
export function eventBody(crawl: Crawl, view: View, happening: Happening, envelope: Envelope): object {
  const error = errorOf(crawl, happening);
  return {
    success: error === undefined,
    type: `${view.kind === 'batch' ? 'batch_scrape' : 'crawl'}.${happening.type}`,
    id: crawl.id,
    data: happening.type === 'page' ? [documentOf(happening.page, view)] : [],
    ...envelope,
    error,
  };
}
