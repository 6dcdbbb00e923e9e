import type { StoredRecord } from '@gleaner/engine';
import type { Extraction } from '@gleaner/extraction';
import { robotsDirectives } from '@gleaner/robots';
import { blankRecord, type Outcome } from '@gleaner/schema';
import type { CrawlContext } from './crawl-context.ts';
import { contentTypeOf } from './failure.ts';
import type { Arrival, Page, Read, Result } from './page.ts';

export type Recording = Pick<CrawlContext, 'options' | 'optionsHash' | 'settings'>;

export function resultOf(crawl: Recording, arrival: Arrival, extraction: Extraction, sourceHash?: string): Read {
  const {
    kind: _kind,
    links,
    actions,
    next,
    hasForm,
    robotsTags,
    refresh,
    fingerprint,
    doubt,
    embeds,
    ...content
  } = extraction;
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
  return {
    record,
    trail: { links, actions, next, hasForm, directives, fingerprint, ...validators },
    refresh,
    scripting: doubt,
    embeds,
  };
}

function directivesOf({ settings }: Recording, { response }: Arrival, tags: Extraction['robotsTags']): string[] {
  return robotsDirectives(settings.userAgent, response.headerLines('x-robots-tag'), tags);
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
export function unread(crawl: Recording, arrival: Arrival, outcome: Outcome, reason: string | null): Read {
  const directives = directivesOf(crawl, arrival, []);
  const { etag, 'last-modified': modified, 'content-length': length } = arrival.response.headers;
  const fingerprint = etag ?? [modified, length].join(' ');
  return {
    record: headerRecord(arrival, outcome, reason),
    trail: outcome === 'ok' ? { links: [], directives, fingerprint } : undefined,
  };
}

/** Keeps a later crawl from taking this result for the same bytes. */
export function unreusable<Some extends Result>(result: Some): Some {
  return { ...result, trail: result.trail && { ...result.trail, optionsHash: undefined } };
}

/** Adds how often and when the page was asked for. */
export function stamp({ note, clock }: Pick<Page, 'note' | 'clock'>, result: Result): Result {
  const { record } = result;
  const tried = clock.hasAsked || note.chain !== undefined;
  record.attempts = note.attempts + Number(tried);
  record.fetchedAt = tried ? new Date().toISOString() : null;
  return result;
}

/** Says in a record why it does not hold all of its page, if there is such a cause. */
export function cutShort(record: StoredRecord, cause: string | undefined): StoredRecord {
  return cause ? { ...record, truncated: true, reason: [record.reason, cause].filter(Boolean).join(' ') } : record;
}
