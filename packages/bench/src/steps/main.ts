// scripts/bench steps [--records N] [--hosts N]: times web_crawl through the built `gleaner serve`, on loopback hosts.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { SPEED_PRESETS } from '@gleaner/schema';
import { cleanUp, html, prose, serve, type Site, startGleaner, status } from '@gleaner/testing';
import { UsageMeter } from '../usage.ts';

const WARM_UP = 10;
const ROUNDS = 50;
/** Longer than the gap between requests to one host, so that no round waits for politeness. */
const IDLE_MS = 2000 / SPEED_PRESETS.fast.rate;

const { values } = parseArgs({
  options: { records: { type: 'string', default: '10000' }, hosts: { type: 'string', default: '100' } },
});
const [recordCount, hostCount] = [Number(values.records), Number(values.hosts)];
if (![recordCount, hostCount].every((count) => Number.isInteger(count) && count > 0) || hostCount > 250)
  throw new Error('--records must be a whole number, and --hosts one from 1 to 250');

/** An article of about 10 kB. Its heading makes it differ from the others. */
const PARAGRAPHS = Array.from({ length: 20 }, (_, index) => `<p>${prose(String(index))}</p>`).join('');
const articleOf = (name: string): string =>
  `<!doctype html><title>${name}</title><nav><a href="/">Home</a></nav><main><h1>${name}</h1>${PARAGRAPHS}</main>`;

const startSite = (index: number): Promise<Site> =>
  serve(
    (request, response) =>
      (request.url === '/robots.txt' ? status(404) : html(articleOf(`${index}${request.url}`)))(request, response),
    { address: `127.0.5.${index + 1}` },
  );

/** Resolves to the milliseconds until the whole reply is in. */
async function timeStep(server: string, urls: string[], settings: object = {}): Promise<number> {
  const body = JSON.stringify({ settings, step_timeout_seconds: 280, records: urls.map((url, id) => ({ id, url })) });
  const start = performance.now();
  const headers = { 'content-type': 'application/json' };
  const text = await (await fetch(`${server}/api/v1/steps/web_crawl`, { method: 'POST', headers, body })).text();
  const ms = performance.now() - start;
  const { records } = JSON.parse(text) as { records?: { id: number; crawl: { outcome: string } }[] };
  if (records?.filter(({ id, crawl }, index) => id === index && crawl.outcome === 'ok').length !== urls.length)
    throw new Error(`Not every record came back ok and in order: ${text.slice(0, 500)}`);
  return ms;
}

async function timeOneRecord(server: string, site: Site): Promise<string> {
  const times: number[] = [];
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    await sleep(IDLE_MS);
    const ms = await timeStep(server, [`${site.url}/one/${round}`]);
    const { arrivedAt, endedAt } = site.requests.at(-1)!;
    if (round >= 0) times.push(ms - (endedAt! - arrivedAt));
  }
  times.sort((a, b) => a - b);
  const at = (share: number): string => times[Math.floor(share * ROUNDS)]!.toFixed(1);
  return `median ${at(0.5)} ms, 90th percentile ${at(0.9)} ms beyond the site's time (${ROUNDS} calls)`;
}

try {
  const sites = await Promise.all(Array.from({ length: hostCount }, (_, index) => startSite(index)));
  const gleaner = startGleaner(['serve'], { env: { GLEANER_PORT: '0', GLEANER_ALLOW_NETWORKS: '127.0.5.0/24' } });
  const [server] = await gleaner.waitForOutput(/^http:\S+$/m);

  console.log(`One record, idle server: ${await timeOneRecord(server, sites[0]!)}`);
  for (const concurrency of [4, 32]) {
    const urls = Array.from({ length: recordCount }, (_, id) => `${sites[id % hostCount]!.url}/${concurrency}/${id}`);
    const meter = new UsageMeter([gleaner.pid], 250);
    const before = meter.cpuMs;
    const ms = await timeStep(server, urls, { concurrency }).finally(() => meter.stop());
    const cost = `${((meter.cpuMs - before) / recordCount).toFixed(1)} ms of CPU a record, ${Math.round(meter.peakBytes / 1e6)} MB at most`;
    console.log(
      `${recordCount} records, ${hostCount} hosts, concurrency ${concurrency}: ${(ms / 1000).toFixed(1)} s, ${cost}`,
    );
  }
  console.log(`Politeness alone takes ${(recordCount / hostCount / SPEED_PRESETS.fast.rate).toFixed(1)} s`);
} finally {
  await cleanUp();
}
