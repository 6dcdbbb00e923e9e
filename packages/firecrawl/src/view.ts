import type { Crawl } from '@gleaner/schema';

/** How a crawl's records are shown to Firecrawl's clients. It is kept in the crawl's memo. */
export interface View {
  /** A batch has one answer for each URL that was given; a crawl has one for each page. */
  kind: 'crawl' | 'batch';
  markdown: boolean;
  /** Present with `changeTracking`: when the baseline began. */
  previousScrapeAt?: string | null;
  /** Where the caller reached the server, from which it downloads screenshots. */
  origin?: string;
}

export const memoOf = (view: View): Record<string, unknown> => ({ firecrawl: view });

/** A crawl that was started elsewhere can be read too. */
export function viewOf(memo: Record<string, unknown> | undefined, { options }: Pick<Crawl, 'options'>): View {
  const kind = options.follow || options.sitemaps ? 'crawl' : 'batch';
  return (memo?.['firecrawl'] as View | undefined) ?? { kind, markdown: true };
}
