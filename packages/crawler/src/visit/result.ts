import type { StoredRecord } from '@gleaner/engine';
import type { Extraction } from '@gleaner/extraction';
import type { Task } from '@gleaner/extraction-pool';
import { robotsDirectives } from '@gleaner/robots';
import { blankRecord, type Outcome } from '@gleaner/schema';
import { contentTypeOf } from './failure.ts';
import type { Arrival } from './redirects.ts';
import type { Result, Visit } from './visit.ts';

/** `refresh` is where a page sends its reader on to. `isListing` marks a start URL that is a sitemap or a feed. */
export type Read = Result & { refresh?: string | null; isListing?: true };

export function extract(
  { crawl, pool, signal }: Visit,
  { url, response }: Arrival,
  body: Task['body'],
  more: Partial<Task> = {},
): Promise<Extraction> {
  const task: Task = {
    body,
    url: url.href,
    contentType: response.headers['content-type'] ?? null,
    status: response.status,
    refresh: response.headers['refresh']?.toString(),
    options: crawl.extractOptions,
    judgeShells: crawl.options.render === 'auto',
    ...more,
  };
  return pool.extract(task, signal);
}

export function resultOf({ crawl }: Visit, arrival: Arrival, extraction: Extraction, sourceHash?: string): Read {
  const { kind: _kind, links, actions, robotsTags, refresh, fingerprint, ...content } = extraction;
  const { headers } = arrival.response;
  const record: StoredRecord = { ...headerRecord(arrival, 'ok', null), ...content };
  if (crawl.options.extras.includes('links')) record.links = links;
  const directives = directivesOf(crawl, arrival, robotsTags);
  const validators = {
    etag: headers.etag,
    lastModified: headers['last-modified'],
    sourceHash,
    optionsHash: crawl.optionsHash,
  };
  return { record, trail: { links, actions, directives, fingerprint, ...validators }, refresh };
}

function directivesOf({ engine }: Visit['crawl'], { response }: Arrival, tags: Extraction['robotsTags']): string[] {
  return robotsDirectives(engine.settings.userAgent, response.headerLines('x-robots-tag'), tags);
}

/** A record of what the headers alone say. */
export function headerRecord({ url, response }: Arrival, outcome: Outcome, reason: string | null): StoredRecord {
  return {
    ...blankRecord(url.href, outcome, reason),
    status: response.status,
    contentType: contentTypeOf(response),
  };
}

/** The result of a body that is not downloaded. */
export function unread({ crawl }: Visit, arrival: Arrival, outcome: Outcome, reason: string | null): Read {
  const directives = directivesOf(crawl, arrival, []);
  const { etag, 'last-modified': modified, 'content-length': length } = arrival.response.headers;
  const fingerprint = etag ?? [modified, length].join(' ');
  return {
    record: headerRecord(arrival, outcome, reason),
    trail: outcome === 'ok' ? { links: [], directives, fingerprint } : undefined,
  };
}
