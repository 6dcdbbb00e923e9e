import { count, elapsed } from '@gleaner/results/wording';
import type { Activity, LaneReport } from '@gleaner/schema';

const CAUSES: Record<LaneReport['waitingFor'], string> = {
  worker: 'a free worker',
  plugins: 'a worker with its plug-ins',
  resume: 'resume',
  reader: 'the program that reads it',
  maxConcurrency: '--max-concurrency',
  'robots.txt': 'robots.txt',
  retryAfter: 'Retry-After',
  crawlDelay: 'Crawl-delay',
  hostLimit: 'GLEANER_HOST_LIMITS',
  slowdown: 'a slowdown after 429 or 503',
  concurrency: 'open requests',
  rate: 'the rate limit',
};

/** Why a crawl is not moving; empty if nothing tells. */
export function whyWaiting({ lanes: [lane], inWork, retrying }: Activity): string {
  if (lane) {
    const due = lane.dueInMs >= 1000 ? ` (${elapsed(lane.dueInMs)})` : '';
    return `waiting for ${CAUSES[lane.waitingFor]}${due} at ${new URL(lane.origin).host}`;
  }
  if (inWork > 0) return `waiting for ${count(inWork, 'page')} in work`;
  return retrying > 0 ? `waiting to retry ${count(retrying, 'page')}` : '';
}
