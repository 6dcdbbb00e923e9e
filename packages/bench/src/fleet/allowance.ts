import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { runGleaner } from '@gleaner/testing';
import { median, table } from '../figures.ts';
import type { Measurement } from './measurement.ts';
import { startSites, urlsOn } from './sites.ts';

const [CONCURRENCY, LATENCY_MS, PAGES, RUNS] = [16, 100, 1600, 3];

async function bareLoops(urls: string[]): Promise<void> {
  const rest = urls.values();
  const loop = async (): Promise<void> => {
    for (const url of rest)
      await new Promise((resolve, reject) => get(url, (response) => resolve(text(response))).on('error', reject));
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, loop));
}

async function gleaner(urls: string[]): Promise<void> {
  await runGleaner(['scrape', ...urls, '--rate', '100000', '--concurrency', `${CONCURRENCY}`]);
}

/** As the site saw it, from the first page to the last. */
async function watch(client: (urls: string[]) => Promise<void>): Promise<{ rate: number; maxOpen: number }> {
  const sites = await startSites({ hosts: 1, latencyMs: [LATENCY_MS, LATENCY_MS] });
  await client(urlsOn(sites.origins, PAGES));
  const { arrivals, maxOpen } = (await sites.sightings())[0]!;
  if (arrivals.length < PAGES) throw new Error(`The site was asked for ${arrivals.length} of ${PAGES} pages`);
  return { rate: (1000 * PAGES) / (arrivals.at(-1)! - arrivals.at(-PAGES)! + LATENCY_MS), maxOpen };
}

/** How much of a host's allowed concurrency a crawl uses, against loops that do nothing but ask. */
export async function measureAllowance(): Promise<Measurement> {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push({ bare: await watch(bareLoops), ours: await watch(gleaner) });
  const bare = median(runs.map((run) => run.bare.rate));
  const ours = median(runs.map((run) => run.ours.rate));
  const maxOpen = Math.max(...runs.map((run) => run.ours.maxOpen));
  const heads = [`Requests a second: ${CONCURRENCY} bare loops`, 'Gleaner', 'Share', 'Most open at once'];
  const row = [bare.toFixed(1), ours.toFixed(1), `${((100 * ours) / bare).toFixed(1)}%`, maxOpen];
  return { report: table(heads, [row], 0), met: ours / bare >= 0.96 && maxOpen <= CONCURRENCY };
}
