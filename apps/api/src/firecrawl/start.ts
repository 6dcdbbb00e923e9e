import type { Engine } from '@gleaner/engine';
import { inTheirNames, type Job, memoOf, type View } from '@gleaner/firecrawl';
import { type Crawl, hasEnded, nullOn } from '@gleaner/schema';
import type { FastifyRequest } from 'fastify';

/** How many of a series' crawls are remembered, since the newest may still run, and for how long. */
const SERIES_LENGTH = 10;
const SERIES_SECONDS = 400 * 86_400;

/** Where the caller reaches this server. The result goes only into that caller's own replies and job. */
export function originOf({ headers, host }: FastifyRequest): string {
  const first = (name: string): string | undefined => headers[name]?.toString().split(',')[0]?.trim();
  return `${first('x-forwarded-proto') === 'https' ? 'https' : 'http'}://${first('x-forwarded-host') || host}`;
}

/** Submits a job. With `changeTracking`, the last ended crawl of its series is its baseline. */
export async function startJob(
  engine: Engine,
  job: Job,
  origin: string,
  idempotencyKey?: string,
): Promise<{ crawl: Crawl; view: View }> {
  const key = job.series && `gleaner:firecrawl:series:${job.series}`;
  const earlier = key ? await lastEnded(engine, key, idempotencyKey) : undefined;
  const view: View = { ...job.view };
  if (earlier) view.previousScrapeAt = earlier.createdAt;
  if (job.request.extras?.includes('screenshot')) view.origin = origin;
  try {
    const request = { ...job.request, baseline: earlier?.id ?? null };
    const crawl = await engine.crawls.submit(request, { idempotencyKey, memo: memoOf(view) });
    if (key) await remember(engine, key, JSON.stringify([crawl.id, idempotencyKey]));
    return { crawl, view };
  } catch (error) {
    throw inTheirNames(error);
  }
}

async function lastEnded(
  { connection, crawls }: Engine,
  key: string,
  idempotencyKey?: string,
): Promise<Crawl | undefined> {
  const entries = await connection.call((redis) => redis.zrevrange(key, 0, -1));
  const series = entries.map((entry) => JSON.parse(entry) as [id: string, idempotencyKey: string | null]);
  // A repeated request must get the baseline that it got at first, or it would count as another request.
  const repeated = series.findIndex(([, itsKey]) => itsKey === idempotencyKey);
  for (const [id] of series.slice(repeated + 1)) {
    const crawl = await crawls.get(id).catch(nullOn('not_found'));
    if (crawl && hasEnded(crawl.status)) return crawl;
  }
  return undefined;
}

/** With equal scores the entries sort by their ids, and so by age. */
async function remember({ connection }: Engine, key: string, entry: string): Promise<void> {
  await connection.call((redis) =>
    redis
      .multi()
      .zadd(key, 0, entry)
      .zremrangebyrank(key, 0, -SERIES_LENGTH - 1)
      .expire(key, SERIES_SECONDS)
      .exec(),
  );
}
