// scripts/bench scale [--pages N] [--hosts N] [--workers N]
// One crawl of generated pages by separate processes, from its submission to the archive.
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { hasEnded } from '@gleaner/schema';
import { Child, cleanUp, startLocalRedis } from '@gleaner/testing';
import { startProcesses } from '@gleaner/testing/chaos';
import { median, table } from '../figures.ts';
import { UsageMeter } from '../usage.ts';
import { GeneratedWeb } from './web.ts';

const SAMPLE_MS = 1000;

interface Sample {
  done: number;
  pending: number;
  workerBytes: number;
  redisBytes: number;
  cpuMs: number;
  load: number;
}

const { values } = parseArgs({
  options: {
    pages: { type: 'string', default: '100000' },
    hosts: { type: 'string', default: '1000' },
    workers: { type: 'string', default: '1' },
  },
});
const web = new GeneratedWeb(Number(values.pages), Math.min(Number(values.hosts), Number(values.pages)));
const megabytes = (bytes: number): number => Math.round(bytes / 2 ** 20);

try {
  await web.listen();
  const redis = await startLocalRedis({ args: ['--appendfsync', 'everysec'] });
  const redisBytes = async (): Promise<number> => {
    const report = await new Child('redis-cli', ['-p', `${redis.port}`, 'info', 'memory']).succeeded();
    return Number(/used_memory:(\d+)/.exec(report)![1]);
  };
  const { http, roles, schedulers } = await startProcesses({ redisUrl: redis.url, workers: Number(values.workers) });
  const parts = [
    ...roles.map(({ name, process }) => ({ name, pid: process.pid })),
    { name: 'Redis', pid: redis.pid },
  ].map(({ name, pid }) => ({ name, meter: new UsageMeter([pid], 250) }));
  const workers = parts.filter(({ name }) => name === 'worker');
  const cpuMs = (): number => parts.reduce((sum, { meter }) => sum + meter.cpuMs, 0);
  const [emptyBytes, began] = [await redisBytes(), performance.now()];

  let crawl = await http.submit({
    urls: Array.from({ length: web.hosts }, (_, page) => web.urlOf(page)),
    scope: 'host',
    sitemaps: false,
    depth: 1000,
    limit: web.pages,
    speed: 'fast',
  });
  const samples: Sample[] = [];
  while (!hasEnded(crawl.status)) {
    await sleep(SAMPLE_MS);
    crawl = await http.get(crawl.id);
    const workerBytes = Math.max(...workers.map(({ meter }) => meter.bytes));
    const sample = {
      ...crawl.counts,
      workerBytes,
      redisBytes: await redisBytes(),
      cpuMs: cpuMs(),
      load: loadavg()[0]!,
    };
    if (samples.push(sample) % 30 === 0)
      console.error(
        `${sample.done} done, ${sample.pending} queued, worker ${megabytes(workerBytes)} MB, ` +
          `Redis ${megabytes(sample.redisBytes)} MB, ${sample.cpuMs} CPU ms`,
      );
  }
  const ended = performance.now();
  await schedulers[0]!.process.waitForOutput(/crawl archived/, 3_600_000);
  const archived = performance.now();
  for (const { meter } of parts) meter.stop();

  const seen = new Uint8Array(web.pages);
  let records = 0;
  for await (const pages of http.batches(crawl.id)) {
    records += pages.length;
    for (const { url, outcome, title, markdown } of pages) {
      const page = web.pageOf(url);
      if (outcome === 'ok' && markdown && title === `Article ${page}`) seen[page]!++;
    }
  }
  const whole = seen.filter((count) => count === 1).length;
  if (whole !== web.pages || records !== web.pages) process.exitCode = 1;

  let before = { done: 0, cpuMs: 0 };
  const tenths = Array.from({ length: 10 }, (_, tenth) =>
    samples.filter(({ done }) => Math.ceil((10 * done) / web.pages) === tenth + 1),
  ).filter((each) => each.length > 0);
  const rows = tenths.map((each) => {
    const end = each.at(-1)!;
    const cost = (end.cpuMs - before.cpuMs) / (end.done - before.done);
    before = end;
    const workerBytes = Math.max(...each.map((sample) => sample.workerBytes));
    return [end.done, end.pending, megabytes(workerBytes), megabytes(end.redisBytes), cost.toFixed(2)];
  });
  console.log(`${table(['Done', 'Queued', 'Worker MB, at most', 'Redis MB', 'CPU ms a page'], rows, 0)}\n`);
  const shares = parts.map(({ name, meter }) => [
    name,
    (meter.cpuMs / web.pages).toFixed(3),
    megabytes(meter.peakBytes),
  ]);
  console.log(`${table(['Process', 'CPU ms a page', 'Peak MB'], shares)}\n`);

  // All of Redis's growth is charged to the queue, although it includes the finished pages and the hosts' state.
  const longest = samples.reduce((most, sample) => (sample.pending > most.pending ? sample : most));
  const last = samples.findLast(({ pending }) => pending > 0)!;
  const restingBytes = await redisBytes();
  const figures = [
    ['Pages, hosts', `${web.pages}, ${web.hosts}`],
    ['Records; pages with exactly one, whole', `${records}; ${whole}`],
    ['Pages fetched more than once', web.hits.filter((count) => count > 1).length],
    ['CPU ms a page, all processes', (cpuMs() / web.pages).toFixed(2)],
    [
      `Redis bytes per queued URL, at ${longest.pending}`,
      Math.round((longest.redisBytes - emptyBytes) / longest.pending),
    ],
    [`Redis bytes per finished page, at ${last.done}`, Math.round((last.redisBytes - restingBytes) / last.done)],
    ['Pages a second', Math.round((1000 * web.pages) / (ended - began))],
    ['Seconds from the end to the archive', ((archived - ended) / 1000).toFixed(1)],
    ['Redis MB afterwards', megabytes(restingBytes)],
    ['Load average, median', median(samples.map(({ load }) => load)).toFixed(1)],
  ];
  console.log(table(['Figure', 'Value'], figures));
} finally {
  await cleanUp();
}
process.exit();
