import { type Audience, type NewCrawl, type Spec, specOf } from '@gleaner/frontier';
import { requireRoom } from '@gleaner/redis';
import { type CrawlRequest, hasEnded, invalidField, optionsOf, parseCrawlRequest } from '@gleaner/schema';
import { writeArchive } from './archiving.ts';
import type { Backend } from './backend.ts';
import { sweep } from './content/sweeping.ts';
import { newCrawlId } from './crawl-id.ts';
import { withChunkIds } from './feed.ts';
import { idFor } from './idempotency.ts';
import { isLive, lookUp, statusOf } from './locate.ts';
import { readStart } from './start-urls.ts';

/** A crawl that cannot grow past this many pages goes to the slots kept for small requests. */
const SMALL_CRAWL = 100;
const REDIS_BYTES_PER_URL = 250;

export interface SubmitOptions {
  idempotencyKey?: string | undefined;
  /** Only the caller's own worker works on the crawl, as for a command on the embedded Redis. */
  exclusive?: boolean | undefined;
  /** Networks that the crawl may fetch beyond the workers' settings. Never take these from a remote caller. */
  allow?: string[] | undefined;
  memo?: Spec['memo'];
  /** The signature of the caller's own plug-ins: only workers that have the same take the crawl's pages. */
  plugins?: string | undefined;
  /** The crawl stops at this many records until `readUpTo` is called. */
  window?: number | undefined;
}

export function audienceOf({ options, urlCount }: Spec, exclusive = false): Audience {
  if (exclusive) return 'command';
  const grows = (options.follow && options.depth > 0) || options.sitemaps;
  return (grows ? options.limit : urlCount) <= SMALL_CRAWL ? 'urgent' : 'fleet';
}

/** Resolves to the crawl's id once it is safely in Redis. */
export async function submit(backend: Backend, input: unknown, how: SubmitOptions): Promise<string> {
  const request = parseCrawlRequest(input);
  await checkAgainstSetup(backend, request);
  const { shown, moreHosts, ...start } = await readStart(request);

  const id = how.idempotencyKey === undefined ? newCrawlId() : await idFor(backend, how.idempotencyKey, request);
  const earlier = how.idempotencyKey === undefined ? null : await lookUp(backend, id);
  // The first call may have died before it announced the crawl.
  if (earlier && isLive(earlier)) await announce(backend, id, earlier.audience);
  if (earlier) return id;

  const { headers, logins, login, cookieFile, proxy, webhook } = start.secrets;
  const spec: Spec = {
    options: optionsOf(request),
    urls: shown,
    urlCount: request.urls.length,
    moreHosts,
    allow: how.allow ?? [],
    hasSecrets: Boolean(proxy ?? login ?? cookieFile) || Object.keys({ ...headers, ...logins }).length > 0,
    hasWebhook: webhook !== null,
    memo: how.memo,
  };
  const audience = audienceOf(spec, how.exclusive);
  const baseline = await readBaseline(backend, request);
  await requireRoom(backend.connection, request.urls.length * REDIS_BYTES_PER_URL);
  if (request.baseline !== null) await inherit(backend, id, request.baseline);

  await backend.frontier.index.add(id, audience);
  await backend.frontier.control.create({
    id,
    spec,
    audience,
    baseline,
    plugins: how.plugins,
    window: how.window,
    ...start,
  });
  await announce(backend, id, audience);
  if (audience !== 'command') {
    // The scheduler adds the job if this fails.
    backend.queues.addCrawl({ crawlId: id, run: 1 }, shown[0]!).catch(() => {});
    backend.log.info({ crawl: id, urls: request.urls.length }, 'crawl accepted');
  }
  return id;
}

/** Throws what `submit` would for a wrong request, and starts nothing. */
export async function check(backend: Backend, input: unknown): Promise<void> {
  const request = parseCrawlRequest(input);
  await checkAgainstSetup(backend, request);
  await readStart(request);
}

/** Tells the workers that a crawl has work. The index entry is renewed, in case it was swept while the crawl was built. */
export async function announce({ frontier, notices, resting }: Backend, id: string, audience: Audience): Promise<void> {
  notices.publish(audience, id);
  await Promise.all([resting.wake(id), frontier.index.add(id, audience)]);
}

async function checkAgainstSetup(
  { store, settings }: Backend,
  { files, selectors, fields, webhook, extras, render }: CrawlRequest,
): Promise<void> {
  if (files?.destination === 's3' && store.kind !== 's3') {
    throw invalidField('files.destination', '"s3" needs the GLEANER_S3_* settings; "documents" works without them');
  }
  if (extras.includes('screenshot') && render === 'never') {
    throw invalidField('extras', '"screenshot" needs a browser, which `render: never` forbids');
  }
  if (webhook?.format === 'gleaner' && !webhook.secret && !settings.webhookSecret) {
    throw invalidField('webhook.secret', 'is required, unless the server has GLEANER_WEBHOOK_SECRET');
  }
  if (selectors.keep.length + selectors.drop.length > 0 || fields) {
    const { checkSelectors } = await import('@gleaner/extraction/selectors');
    checkSelectors(selectors, fields);
  }
}

/** From here on, the pages that the baseline points to are kept for the new crawl, whatever is deleted. */
async function inherit(backend: Backend, id: string, baseline: string): Promise<void> {
  await backend.archive.families.join(id, baseline);
  // An earlier call with the same key may have made the crawl meanwhile.
  if ((await lookUp(backend, baseline)) || (await backend.frontier.read.state(id))) return;
  const founder = await backend.archive.delete(id);
  if (founder) await sweep(backend, founder);
  throw invalidField('baseline', 'must be the id of a crawl that has ended; this one has just been deleted');
}

async function readBaseline(backend: Backend, { baseline, chunks }: CrawlRequest): Promise<NewCrawl['baseline']> {
  if (baseline === null) return null;
  const crawl = await lookUp(backend, baseline);
  if (!crawl || !hasEnded(statusOf(crawl))) {
    const found = crawl ? `this one is ${statusOf(crawl)}` : 'there is none with this id';
    throw invalidField('baseline', `must be the id of a crawl that has ended; ${found}`);
  }
  const versions = backend.archive.versions(await writeArchive(backend, crawl));
  return chunks && specOf(crawl).options.chunks ? withChunkIds(backend.store, versions) : versions;
}
