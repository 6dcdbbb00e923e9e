import { hash } from 'node:crypto';
import { type CrawlRequestInput, GleanerError, invalidField, invalidFields } from '@gleaner/schema';
import { pageId, parseStartUrl, requireStartUrl } from '@gleaner/urls';
import type * as z from 'zod';
import { discoveryOf } from './discovery.ts';
import type { batchSchema, crawlSchema, scrapeSchema } from './requests.ts';
import { readingOf, type ScrapeOptions, scrapeOptionsSchema } from './scrape-options.ts';
import type { View } from './view.ts';

/** One of Firecrawl's requests, in Gleaner's terms. */
export interface Job {
  request: CrawlRequestInput;
  view: View;
  /** With `changeTracking`: equal for jobs that are compared with each other. */
  series: string | null;
}

export function scrapeJob(given: z.output<typeof scrapeSchema>): Job {
  return jobOf('batch', given, {
    urls: [requireStartUrl(given.url, 'url').href],
    follow: false,
    deadlineMs: given.timeout,
  });
}

export function batchJob(given: z.output<typeof batchSchema>): Job & { invalidURLs: string[] } {
  const urls = new Map<string, string>();
  const invalidURLs: string[] = [];
  for (const [index, text] of given.urls.entries()) {
    const parsed = given.ignoreInvalidURLs ? parseStartUrl(text) : { url: requireStartUrl(text, `urls[${index}]`) };
    if ('error' in parsed) {
      invalidURLs.push(text);
      continue;
    }
    const id = pageId(parsed.url, false);
    if (!urls.has(id)) urls.set(id, parsed.url.href);
  }
  if (urls.size === 0) throw invalidField('urls', 'holds no http or https URL');
  const request = { urls: [...urls.values()], follow: false, ...controlsOf(given, 'firecrawl-batch') };
  return { ...jobOf('batch', given, request), invalidURLs };
}

export function crawlJob(given: CrawlBody): Job {
  const url = requireStartUrl(given.url, 'url');
  return jobOf('crawl', given.scrapeOptions ?? scrapeOptionsSchema.parse({}), {
    urls: [url.href],
    limit: given.limit,
    ...discoveryOf(given),
    sitemapDepth: 0,
    ...scopeOf(url, given),
    offsite: given.allowExternalLinks,
    ...controlsOf(given, 'firecrawl-crawl'),
  });
}

type CrawlBody = z.output<typeof crawlSchema>;

/**
 * Firecrawl stays below the start path. Gleaner's `path` scope is the start URL's folder, which is wider for
 * `/docs/guide`, and its `domain` scope knows no path; a glob narrows both. A filter would hold for other sites too.
 */
function scopeOf({ pathname }: URL, given: CrawlBody): Pick<CrawlRequestInput, 'scope' | 'include'> {
  if (given.crawlEntireDomain) return { scope: given.allowSubdomains ? 'domain' : 'host' };
  const folder = pathname.replace(/[^/]*\.[a-z][a-z\d]{1,4}$/i, '').replace(/\/?$/, '/');
  const isScope = !given.allowSubdomains && (pathname.endsWith('/') || folder.split('/').length <= 3);
  const narrowed = folder !== '/' && !isScope && !given.allowExternalLinks;
  return { scope: given.allowSubdomains ? 'domain' : 'path', include: narrowed ? [`*${folder}*`] : [] };
}

function controlsOf(
  { webhook, maxConcurrency }: Pick<CrawlBody, 'webhook' | 'maxConcurrency'>,
  format: 'firecrawl-crawl' | 'firecrawl-batch',
): Pick<CrawlRequestInput, 'webhook' | 'maxConcurrency'> {
  return { maxConcurrency: maxConcurrency ?? null, webhook: webhook ? { ...webhook, format } : null };
}

function jobOf(kind: View['kind'], options: ScrapeOptions, own: CrawlRequestInput): Job {
  const request = { ...readingOf(options), ...own };
  const { formats } = options;
  const tracking = formats.find(({ type }) => type === 'changeTracking');
  const markdown = formats.length === 0 || formats.some(({ type }) => type === 'markdown');
  const identity = [kind, request.urls.toSorted(), tracking?.tag, request.wholePage, request.selectors];
  return {
    request,
    view: { kind, markdown, ...(tracking && { previousScrapeAt: null }) },
    series: tracking ? hash('sha256', JSON.stringify(identity), 'base64url') : null,
  };
}

const THEIR_NAMES = {
  'patterns.include': 'includePaths',
  'patterns.exclude': 'excludePaths',
  'selectors.keep': 'includeTags',
  'selectors.drop': 'excludeTags',
};

/** The engine's refusal, with its fields under the names that the caller used. */
export function inTheirNames(error: unknown): unknown {
  if (!(error instanceof GleanerError) || error.fields.length === 0) return error;
  const rename = (field: string): string =>
    Object.entries(THEIR_NAMES).reduce((text, [ours, theirs]) => text.replace(ours, theirs), field);
  return invalidFields(error.fields.map(({ field, message }) => ({ field: rename(field), message })));
}
