import { ANY_PLUGINS, originOfLane, specOf } from '@gleaner/frontier';
import { type Activity, type LaneReport, resolveSpeed, type WorkerReport } from '@gleaner/schema';
import type { Backend } from './backend.ts';
import { isLive, type Located } from './locate.ts';
import { RobotsCache } from './robots-cache.ts';

const SHOWN_LANES = 100;

/** What a crawl is doing, and what holds each of its lanes back. */
export async function readActivity(
  { frontier, limiter, connection, fleet }: Backend,
  crawl: Located,
): Promise<Activity> {
  if (!isLive(crawl)) return { inWork: 0, retrying: 0, laneCount: 0, lanes: [] };
  const { speed, maxConcurrency } = specOf(crawl).options;
  const { lanes, ...counts } = await frontier.read.lanes(crawl.id, SHOWN_LANES);
  const robots = new RobotsCache(connection);
  const capped = maxConcurrency !== null && counts.inWork >= maxConcurrency;
  const awaitsReader = Number(crawl.fields['done'] ?? 0) + counts.inWork >= Number(crawl.fields['window'] ?? Infinity);
  const lacksPlugins = crawl.audience !== 'command' && !suitsAny(crawl.fields['plugins'] ?? '', await fleet.workers());

  const reports = lanes.map(async ({ name, length, dueInMs }): Promise<LaneReport> => {
    const origin = originOfLane(name);
    const [host, { failures, fetching }] = await Promise.all([
      limiter.inspect({ hostname: new URL(origin).hostname, speed: resolveSpeed(speed) }),
      robots.read(origin),
    ]);
    const waitingFor =
      (crawl.status === 'paused' && 'resume') ||
      (lacksPlugins && 'plugins') ||
      (awaitsReader && 'reader') ||
      ((fetching || failures.length > 0) && 'robots.txt') ||
      (capped && 'maxConcurrency') ||
      host.waitingFor ||
      (dueInMs > 0 ? 'rate' : 'worker');
    return { origin, queued: length, open: host.open, rate: host.rate, waitingFor, dueInMs };
  });
  return { ...counts, lanes: await Promise.all(reports) };
}

/** With no worker at all, that is what the crawl waits for. */
function suitsAny(signature: string, workers: WorkerReport[]): boolean {
  return (
    signature === ANY_PLUGINS || workers.length === 0 || workers.some(({ plugins }) => plugins.join() === signature)
  );
}
