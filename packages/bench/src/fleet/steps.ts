import { setTimeout as sleep } from 'node:timers/promises';
import { startRedis } from '@gleaner/testing';
import { startProcesses } from '@gleaner/testing/chaos';
import { median, table } from '../figures.ts';
import type { Measurement } from './measurement.ts';
import { startSites, urlsOn } from './sites.ts';

const SITE_MS = 300;
const STEPS = 20;

/** How much longer than the site a one-record step takes, while a huge crawl fills every slot of the only worker. */
export async function measureSteps(): Promise<Measurement> {
  const { origins } = await startSites({ hosts: 100 + STEPS, latencyMs: [SITE_MS, SITE_MS] });
  const [crawled, fresh] = [origins.slice(STEPS), origins.slice(0, STEPS)];
  const { http } = await startProcesses({ redisUrl: (await startRedis()).url, workers: 1 });
  const wide = await http.submit({ urls: urlsOn(crawled, 100_000), sitemaps: false, speed: 'fast' });
  // This one asks for all that its host allows.
  const deep = await http.submit({ urls: urlsOn(crawled.slice(0, 1), 10_000, 'deep'), sitemaps: false, speed: 'fast' });
  await http.until(wide.id, ({ counts }) => counts.done > 500);

  const rows: (string | number)[][] = [];
  let met = true;
  for (const [where, hosts] of Object.entries({
    'A host not seen before': fresh,
    'The busiest host': crawled.slice(0, 1),
  })) {
    const extraMs: number[] = [];
    for (const url of urlsOn(hosts, STEPS, 'step')) {
      await sleep(200);
      const began = performance.now();
      const { records } = await http.call<{ records: { crawl: { outcome: string } }[] }>('/api/v1/steps/web_crawl', {
        records: [{ url }],
      });
      extraMs.push(performance.now() - began - SITE_MS);
      met &&= records[0]!.crawl.outcome === 'ok' && extraMs.at(-1)! < 1000;
    }
    rows.push([where, Math.round(median(extraMs)), Math.round(Math.max(...extraMs))]);
  }
  for (const { id } of [wide, deep]) met &&= (await http.get(id)).status === 'running';
  return { report: table([`${STEPS} steps on`, "Ms beyond the site's own, median", 'Longest'], rows), met };
}
