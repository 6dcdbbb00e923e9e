import type { CrawlOptions } from '@gleaner/schema';

/**
 * - `inside`: within the crawl's scope.
 * - `offsite`: on another site; read, but its links are not followed.
 * - `attachment`: a file that is taken whatever the depth, host and filters.
 */
export type Place = 'inside' | 'offsite' | 'attachment';

/** What pages have shown of a link, beyond its URL. */
export interface Evidence {
  shownToAct?: boolean;
}

export interface Link extends Evidence {
  url: URL;
  place: Place | 'outside';
}

export interface RuleSettings {
  options: CrawlOptions;
  passesFilters(url: URL): boolean;
}

/** A pure function that gives the cause for which it leaves a link out. The crawl counts each cause in `leftOut`. */
export type LinkRule<Cause extends string> = (link: Link, settings: RuleSettings) => Cause | undefined;
