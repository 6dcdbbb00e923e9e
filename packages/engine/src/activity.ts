import { originOfLane, specOf } from '@gleaner/frontier';
import { type Activity, type LaneReport, resolveSpeed } from '@gleaner/schema';
import type { Backend } from './backend.ts';
import { isLive, type Located } from './locate.ts';
import { RobotsCache } from './robots-cache.ts';

const SHOWN_LANES = 100;

/** What a crawl is doing, and what holds each of its lanes back. */
export async function readActivity({ frontier, limiter, connection }: Backend, crawl: Located): Promise<Activity> {
  if (!isLive(crawl)) return { inWork: 0, retrying: 0, laneCount: 0, lanes: [] };
  const { speed, maxConcurrency } = specOf(crawl).options;
  const { lanes, ...counts } = await frontier.read.lanes(crawl.id, SHOWN_LANES);
  const robots = new RobotsCache(connection);
  const capped = maxConcurrency !== null && counts.inWork >= maxConcurrency;

  const reports = lanes.map(async ({ name, length, dueInMs }): Promise<LaneReport> => {
    const origin = originOfLane(name);
    const [host, { failures, fetching }] = await Promise.all([
      limiter.inspect({ hostname: new URL(origin).hostname, speed: resolveSpeed(speed) }),
      robots.read(origin),
    ]);
    const waitingFor =
      (crawl.status === 'paused' && 'resume') ||
      ((fetching || failures.length > 0) && 'robots.txt') ||
      (capped && 'maxConcurrency') ||
      host.waitingFor ||
      (dueInMs > 0 ? 'rate' : 'worker');
    return { origin, queued: length, open: host.open, rate: host.rate, waitingFor, dueInMs };
  });
  return { ...counts, lanes: await Promise.all(reports) };
}
