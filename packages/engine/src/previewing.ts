import { type CrawlRequestInput, parseCrawlRequest, type Survey } from '@gleaner/schema';
import { survey } from '@gleaner/survey';
import type { Backend } from './backend.ts';
import { submit, type SubmitOptions } from './submit.ts';
import { viewOf } from './viewing.ts';
import { watchCrawl } from './watching.ts';

const PAGES = 24;
const PATIENCE_MS = 30_000;
/** So many URLs show a site's folders. */
const MAX_URLS = 20_000;

export interface PreviewOptions extends Pick<SubmitOptions, 'exclusive' | 'allow' | 'plugins'> {
  signal?: AbortSignal | undefined;
  /** Starts a worker for the crawl, where no fleet will. */
  work?: (id: string) => Promise<{ stop(graceMs: number): Promise<void> }>;
}

/** Runs the crawl itself as far as its first pages, so that a preview follows the same rules. */
export async function preview(
  backend: Backend,
  request: CrawlRequestInput,
  { signal, work, ...how }: PreviewOptions,
  remove: (id: string) => Promise<void>,
): Promise<Survey> {
  const { limit, urls } = parseCrawlRequest(request);
  // It posts, stores and compares nothing.
  const harmless = { webhook: null, files: null, attachments: {}, baseline: null };
  const id = await submit(
    backend,
    { ...request, ...harmless, urls: urls.slice(0, MAX_URLS), limit: Math.min(limit, MAX_URLS) },
    { ...how, window: PAGES },
  );
  let worker: Awaited<ReturnType<NonNullable<typeof work>>> | undefined;
  try {
    worker = await work?.(id);
    const patience = AbortSignal.timeout(PATIENCE_MS);
    for await (const { counts } of watchCrawl(backend, id, signal ? AbortSignal.any([signal, patience]) : patience))
      if (counts.done >= PAGES) break;
    signal?.throwIfAborted();
    // This gives each URL that was found, and not read, a record.
    await backend.frontier.control.upkeep(id, 'cancelled');
    return await survey(await viewOf(backend, id));
  } finally {
    await worker?.stop(0);
    await remove(id);
  }
}
