import { cleanUp, startRedis } from '@gleaner/testing';
import { type PlainApi, startProcesses } from '@gleaner/testing/chaos';
import { table } from '../figures.ts';
import type { Measurement } from './measurement.ts';
import { startSites, urlsOn } from './sites.ts';

const SECONDS = 15;

const CASES = [
  { crawls: 1, rate: 10, concurrency: 8, latencyMs: 20 },
  { crawls: 5, rate: 10, concurrency: 8, latencyMs: 20 },
  { crawls: 1, rate: 2, concurrency: 3, latencyMs: 20 },
  { crawls: 1, rate: 100, concurrency: 32, latencyMs: 20 },
  { crawls: 1, rate: 100, concurrency: 4, latencyMs: 500 },
  { crawls: 5, rate: 100, concurrency: 4, latencyMs: 500 },
];

interface Seen {
  /** In any sliding second. */
  most: number;
  maxOpen: number;
  /** Of the requests a second that rate and concurrency allow. */
  share: number;
}

function mostInASecond(arrivals: number[]): number {
  let [most, from] = [0, 0];
  for (const [index, at] of arrivals.entries()) {
    while (at - arrivals[from]! >= 1000) from++;
    most = Math.max(most, index - from + 1);
  }
  return most;
}

async function watch(http: PlainApi, { crawls, rate, concurrency, latencyMs }: (typeof CASES)[0]): Promise<Seen> {
  const sites = await startSites({ hosts: 1, latencyMs: [latencyMs, latencyMs] });
  const allowed = Math.min(rate, (1000 * concurrency) / latencyMs);
  await Promise.all(
    Array.from({ length: crawls }, async (_, crawl) => {
      const urls = urlsOn(sites.origins, (allowed * SECONDS) / crawls, `crawl-${crawl}`);
      await http.ended((await http.submit({ urls, sitemaps: false, speed: { rate, concurrency } })).id);
    }),
  );
  const { arrivals, maxOpen } = (await sites.sightings())[0]!;
  // Requests come in waves where concurrency is the limit, so the last wave is left out.
  const counted = arrivals.slice(1, -concurrency + 1 || undefined);
  const share = (1000 * (counted.length - 1)) / (counted.at(-1)! - counted[0]!) / allowed;
  return { most: mostInASecond(arrivals), maxOpen, share };
}

/** What one site sees of one worker and of four. */
export async function measurePoliteness(): Promise<Measurement> {
  const rows: (string | number)[][] = [];
  let met = true;
  for (const workers of [1, 4]) {
    const { http } = await startProcesses({ redisUrl: (await startRedis()).url, workers });
    for (const each of CASES) {
      const { crawls, rate, concurrency, latencyMs } = each;
      const { most, maxOpen, share } = await watch(http, each);
      met &&= most <= Math.ceil((rate * 11) / 10) && maxOpen <= concurrency && share >= 0.95;
      rows.push([workers, crawls, rate, concurrency, latencyMs, most, maxOpen, `${(100 * share).toFixed(1)}%`]);
      console.error(rows.at(-1)!.join(' '));
    }
    await cleanUp();
  }
  const head = [
    'Workers',
    'Crawls',
    'Rate',
    'Concurrency',
    'Site ms',
    'Most in a second',
    'Most open',
    'Of the allowed',
  ];
  return { report: table(head, rows, 0), met };
}
