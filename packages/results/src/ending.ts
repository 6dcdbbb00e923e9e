import { type Crawl, type CrawlService, nullOn } from '@gleaner/schema';

/** The crawl once it has ended, or as it is when `signal` aborts. */
export async function waitForEnd(service: CrawlService, id: string, signal?: AbortSignal): Promise<Crawl> {
  let last: Crawl | undefined;
  for await (const crawl of service.watch(id, signal)) last = crawl;
  return last && !signal?.aborted ? last : service.get(id);
}

/** As `waitForEnd`, for at most `ms`. */
export function waitAtMost(service: CrawlService, id: string, ms: number, signal: AbortSignal): Promise<Crawl> {
  return within(ms, signal, (limited) => waitForEnd(service, id, limited));
}

/** Gives `work` a signal that aborts with `signal`, or after `ms`. No timer or listener outlives the work. */
export async function within<Result>(
  ms: number,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const limited = new AbortController();
  const stop = (): void => limited.abort();
  if (signal.aborted) stop();
  const timer = setTimeout(stop, ms);
  signal.addEventListener('abort', stop);
  try {
    return await work(limited.signal);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
  }
}

export async function cancelUnlessEnded(service: CrawlService, id: string): Promise<void> {
  await service.cancel(id).catch(nullOn('conflict'));
}
