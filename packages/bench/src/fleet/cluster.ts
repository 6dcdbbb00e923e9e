import { setTimeout as sleep } from 'node:timers/promises';
import { Child, startRedisCluster } from '@gleaner/testing';
import { auditRecords, GrowingSite, startProcesses } from '@gleaner/testing/chaos';
import { table } from '../figures.ts';
import type { Measurement } from './measurement.ts';

const OUTAGE_MS = 8000;

/** A whole crawl on three Redis nodes, through the death of a worker and of each node, and into the archive. */
export async function measureCluster(): Promise<Measurement> {
  const { url, nodes } = await startRedisCluster({ args: ['--appendonly', 'yes'] });
  const { http, workers, schedulers } = await startProcesses({ redisUrl: url, workers: 2 });
  const sites = await Promise.all(
    Array.from({ length: 6 }, (_, host) => GrowingSite.start(`${host}`, `127.0.6.${host + 1}`)),
  );
  const urls = sites.map(({ start }) => start);
  const { id } = await http.submit({ urls, scope: 'host', depth: 1000, sitemaps: true, speed: 'fast' });
  await http.until(id, ({ counts }) => counts.done > 200);
  await workers[0]!.process.kill();
  for (const node of nodes) {
    const before = (await http.until(id, () => true)).counts.done;
    await node.kill();
    await sleep(OUTAGE_MS);
    await node.restart();
    await http.until(id, ({ counts }) => counts.done > before + 200);
  }
  for (const site of sites) site.finish();
  await schedulers[0]!.process.waitForOutput(/crawl archived/, 120_000);

  const records = await http.records(id);
  const problems = auditRecords(new Map(sites.flatMap((site) => [...site.expected()])), records);
  const scripts = await Promise.all(
    nodes.map(async ({ port }) => {
      const stats = await new Child('redis-cli', ['-p', `${port}`, 'info', 'commandstats']).succeeded();
      return Number(/cmdstat_evalsha:calls=(\d+)/.exec(stats)?.[1] ?? 0);
    }),
  );
  const summary = table(
    ['Records', 'Lost, doubled or wrong', 'Scripts on each node since its restart'],
    [[records.length, problems.length, scripts.join(', ')]],
    0,
  );
  return { report: [summary, ...problems.slice(0, 10)].join('\n'), met: problems.length === 0 };
}
