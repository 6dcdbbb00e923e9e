import { setTimeout as sleep } from 'node:timers/promises';
import { cleanUp, startRedis } from '@gleaner/testing';
import { startProcesses } from '@gleaner/testing/chaos';
import { table } from '../figures.ts';
import type { Measurement } from './measurement.ts';
import { startSites, urlsOn } from './sites.ts';

const [WARM_UP_MS, WINDOW_MS] = [10_000, 30_000];

async function pagesASecond(workers: number): Promise<number> {
  const { origins } = await startSites({ hosts: 100, latencyMs: [2000, 4000] });
  const { http } = await startProcesses({ redisUrl: (await startRedis()).url, workers });
  const { id } = await http.submit({ urls: urlsOn(origins, 20_000), sitemaps: false, speed: 'fast' });
  const readAfter = async (ms: number): Promise<{ ok: number; at: number }> => {
    await sleep(ms);
    return { ok: (await http.get(id)).outcomes.ok ?? 0, at: performance.now() };
  };
  const [first, last] = [await readAfter(WARM_UP_MS), await readAfter(WINDOW_MS)];
  await cleanUp();
  return (1000 * (last.ok - first.ok)) / (last.at - first.at);
}

/** Four workers against one, on sites so slow that the workers' slots are the limit. */
export async function measureScaling(): Promise<Measurement> {
  const [one, four] = [await pagesASecond(1), await pagesASecond(4)];
  const row = [one.toFixed(1), four.toFixed(1), (four / one).toFixed(2)];
  return { report: table(['Pages a second, 1 worker', '4 workers', 'Ratio'], [row], 0), met: four / one >= 3.6 };
}
