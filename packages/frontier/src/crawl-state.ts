import {
  type Crawl,
  type CrawlOptions,
  type CrawlStatus,
  type Held,
  type Login,
  optionsOf,
  parseCrawlRequest,
  type Webhook,
} from '@gleaner/schema';

/**
 * Who works on a crawl: the fleet's ordinary slots, the slots that it keeps for small requests that someone waits
 * for, or only the command that started it.
 */
export type Audience = 'fleet' | 'urgent' | 'command';

/** What never changes about a crawl. It is archived, so it holds no secrets. */
export interface Spec {
  options: CrawlOptions;
  urls: string[];
  urlCount: number;
  /** Hosts of the start URLs that `urls` has no room for. */
  moreHosts?: string[] | undefined;
  /** Networks that this crawl may fetch, beyond those of the worker's settings. Only a command sets it. */
  allow: string[];
  hasSecrets: boolean;
  hasWebhook: boolean;
  /** Whatever the submitter wants to find again, such as where a command delivers its results. */
  memo?: Record<string, unknown> | undefined;
}

export interface Secrets {
  /** Sent to `origins` alone. */
  headers: Record<string, string>;
  origins: string[];
  /** By origin: the Authorization header for the user info of a start URL. */
  logins: Record<string, string>;
  /** `starts` are pages by which to tell that it has worked. */
  login?: (Login & { starts: string[] }) | undefined;
  /** Only the cookies of the crawl's own sites. */
  cookieFile?: string | undefined;
  proxy: string | null;
  webhook: Webhook | null;
}

/** The meta hash, as it is in Redis and in an archive. */
export type Fields = Record<string, string>;

export interface CrawlState {
  id: string;
  /** `building` and `deleted` crawls are hidden from users. */
  status: CrawlStatus | 'building' | 'deleted';
  audience: Audience;
  /** Counts from 1, and rises when an ended crawl is reopened. */
  run: number;
  logLength: number;
  fields: Fields;
  /** Ms since the crawl ended, or since the last step of building it. */
  idleMs: number;
}

export function stateOf(id: string, fields: Fields, logLength: number, now: number): CrawlState {
  const since = Math.max(...['finishedAt', 'builtAt', 'restoredAt'].map((name) => Number(fields[name] ?? 0)));
  return {
    id,
    status: fields['status'] as CrawlState['status'],
    audience: fields['audience'] as Audience,
    run: Number(fields['run']),
    logLength,
    fields,
    idleMs: now - since,
  };
}

/** In place of a signature, until a worker has started on the crawl. */
export const ANY_PLUGINS = '*';

let defaults: CrawlOptions | undefined;

/** An option that came after the crawl was submitted has its default. */
export function specOf({ fields }: Pick<CrawlState, 'fields'>): Spec {
  const spec = JSON.parse(fields['spec']!) as Spec;
  defaults ??= optionsOf(parseCrawlRequest({ urls: [''] }));
  // A crawl from before there was a choice took everything.
  const { everything = true } = spec.options as Partial<CrawlOptions>;
  return { ...spec, options: { ...defaults, ...spec.options, everything } };
}

const SITEMAP = 'sitemap:';
const SITEMAPS_SHOWN = 20;

/** The sitemaps that failed, and without a reason those that the crawl ended before. */
export function unreadSitemapsOf({
  fields,
}: Pick<CrawlState, 'fields'>): { id: string; url: string; reason?: string }[] {
  const names = Object.keys(fields).filter((name) => name.startsWith(SITEMAP));
  return names.map((name) => {
    const { origin, path, ...rest } = JSON.parse(fields[name]!) as { origin: string; path: string; reason?: string };
    return { id: name.slice(SITEMAP.length), url: origin + path, ...rest };
  });
}

/** Once its changes are accepted, only pages that could not be read still trouble a crawl. */
function heldOf(alarm: string | undefined, counts: Record<string, number>): Held | null {
  if (alarm === undefined) return null;
  const { cause, reason } = JSON.parse(alarm) as Pick<Held, 'cause' | 'reason'>;
  if (cause !== 'unread' && Object.keys(counts).length === 0) return null;
  return { cause, reason, added: 0, changed: 0, removed: 0, ...counts };
}

/** The crawl as users see it. */
export function crawlOf({ id, fields }: Pick<CrawlState, 'id' | 'fields'>): Crawl {
  const number = (name: string): number => Number(fields[name] ?? 0);
  const counters = (prefix: string): Record<string, number> =>
    Object.fromEntries(
      Object.keys(fields)
        .filter((name) => name.startsWith(prefix) && number(name) > 0)
        .map((name) => [name.slice(prefix.length), number(name)]),
    );
  const { options, urls, urlCount, memo } = specOf({ fields });
  const leftOut = { scope: 0, depth: 0, limit: 0, trap: 0, action: 0, ...counters('left:') };
  const isLate = fields['ending'] === 'deadline' || number('outcome:deadline') > 0;
  const failedSitemaps = unreadSitemapsOf({ fields }).flatMap(({ url, reason }) => (reason ? [{ url, reason }] : []));
  const stoppedBy = isLate ? 'deadline' : leftOut.limit ? 'limit' : leftOut.depth ? 'depth' : null;
  return {
    id,
    name: options.name,
    tags: options.tags,
    schedule: (memo?.['schedule'] as string | undefined) ?? null,
    status: fields['status'] as CrawlStatus,
    error: fields['error'] ?? null,
    counts: { total: number('total'), done: number('done'), pending: number('total') - number('done') },
    outcomes: counters('outcome:'),
    changes: counters('change:'),
    held: heldOf(fields['alarm'], counters('held:')),
    stoppedBy,
    leftOut,
    failedSitemaps: failedSitemaps.slice(0, SITEMAPS_SHOWN),
    urls,
    urlCount,
    options,
    plugins: fields['plugins'] && fields['plugins'] !== ANY_PLUGINS ? fields['plugins'].split(',') : [],
    createdAt: new Date(number('createdAt')).toISOString(),
    finishedAt: fields['finishedAt'] ? new Date(number('finishedAt')).toISOString() : null,
    pausedAt: fields['pausedAt'] ? new Date(number('pausedAt')).toISOString() : null,
    idleMs: number('idle'),
  };
}
