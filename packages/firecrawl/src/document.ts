import { documentPath } from '@gleaner/client';
import { groupOf, type Outcome, type ResolvedPage } from '@gleaner/schema';
import { metaTagsOf } from './meta-tags.ts';
import type { View } from './view.ts';

export interface Document {
  markdown?: string | undefined;
  html?: string | undefined;
  rawHtml?: string | undefined;
  links?: string[] | undefined;
  images?: string[] | undefined;
  screenshot?: string | undefined;
  warning?: string | undefined;
  changeTracking?: object | undefined;
  metadata: Record<string, string | string[] | number | undefined>;
}

/** Whether the site answered with a page. Firecrawl returns one that answered 404 as a Document too. */
export function isDocument(outcome: Outcome): boolean {
  return outcome === 'ok' || outcome === 'http_error' || groupOf(outcome) === 'notContent';
}

/** Keys that are undefined drop out of the JSON. `outcome` is Gleaner's own addition. */
export function documentOf(page: ResolvedPage, view: View): Document {
  const { outcome, metadata, screenshot } = page;
  const reason = page.reason ?? undefined;
  const isContent = outcome === 'ok' || outcome === 'little_content';
  return {
    markdown: view.markdown && isDocument(outcome) ? (page.markdown ?? '') : undefined,
    html: page.html,
    rawHtml: page.rawHtml,
    links: page.links,
    images: page.images,
    screenshot: screenshot && (view.origin ?? '') + documentPath(screenshot.folder, screenshot.name),
    warning: groupOf(outcome) === 'notContent' || page.truncated ? reason : undefined,
    changeTracking: view.previousScrapeAt === undefined ? undefined : trackingOf(page, view.previousScrapeAt),
    metadata: {
      ...metaTagsOf(page.meta),
      sourceURL: page.url,
      url: page.finalUrl,
      statusCode: page.status ?? undefined,
      contentType: page.contentType ?? undefined,
      title: page.title ?? undefined,
      description: metadata.description ?? undefined,
      language: metadata.language ?? undefined,
      author: metadata.author ?? undefined,
      publishedTime: metadata.published ?? undefined,
      error: isContent ? undefined : reason,
      outcome,
    },
  };
}

const CHANGE_STATUS = { added: 'new', changed: 'changed', unchanged: 'same', removed: 'removed' } as const;

function trackingOf({ change, diff, outcome }: ResolvedPage, previousScrapeAt: string | null): object | undefined {
  const known = change ?? (previousScrapeAt === null && outcome === 'ok' ? 'added' : undefined);
  if (!known) return undefined;
  return {
    previousScrapeAt: known === 'added' ? null : previousScrapeAt,
    changeStatus: CHANGE_STATUS[known],
    visibility: 'visible',
    diff: diff === undefined ? undefined : { text: diff },
  };
}

export const failureCodeOf = (outcome: Outcome): string =>
  outcome === 'timeout' || outcome === 'deadline' ? 'SCRAPE_TIMEOUT' : `SCRAPE_${outcome.toUpperCase()}`;
