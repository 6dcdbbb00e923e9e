import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { file, links, ownHost, prose, serve, startRedis, status } from '@gleaner/testing';
import { startProcesses } from '@gleaner/testing/chaos';
import { table } from '../figures.ts';
import { UsageMeter } from '../usage.ts';
import type { Measurement } from './measurement.ts';
import { urlsOn } from './sites.ts';

const READERS = 40;
const PAGES = 300;
const PAGE_CHARS = 100_000;
const STALL_MS = 6000;
const HANGING = 100;

const REPLIES = [
  '/api/v1/crawls/ID/export?format=jsonl',
  '/api/v1/crawls/ID/export?format=csv',
  '/api/v1/crawls/ID/export?format=zip',
  '/api/v1/crawls/ID/pages?limit=1000',
  '/api/v1/crawls/ID/events',
  '/v2/crawl/ID?limit=1000',
];

/** How much a new API process grows while many callers ask for a large reply and read none of it. */
export async function measureStalledReaders(): Promise<Measurement> {
  // Each page has its own text, so that none is folded as a duplicate.
  const site = await serve((request, response) => {
    const paragraphs = Array.from({ length: 1000 }, (_, index) => prose(`${request.url} ${index}`));
    return file(paragraphs.join('\n\n').slice(0, PAGE_CHARS), 'text/plain')(request, response);
  });
  site.routes['/robots.txt'] = status(404);
  const { http, api } = await startProcesses({ redisUrl: (await startRedis()).url, workers: 1 });
  const { id } = await http.submit({ urls: urlsOn([site.url], PAGES), follow: false, speed: 'fast' });
  await http.ended(id);

  const rows: (string | number)[][] = [];
  let met = true;
  for (const reply of REPLIES) {
    await api.process.kill();
    await api.start();
    const meter = new UsageMeter([api.process.pid], 100);
    const before = meter.bytes;
    const readers = Array.from({ length: READERS }, () => {
      const socket = connect(Number(new URL(http.url).port), '127.0.0.1').pause();
      socket.write(`GET ${reply.replace('ID', id)} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n`);
      return socket;
    });
    // Until the API has filled every connection, and rests.
    for (let cpuMs = -Infinity; meter.cpuMs - cpuMs > STALL_MS / 20; await sleep(STALL_MS / 2)) cpuMs = meter.cpuMs;
    meter.stop();
    const other = await (await fetch(`${http.url}/api/v1/crawls/${id}/export`)).text();
    for (const reader of readers) reader.destroy();
    const grownMb = Math.round((meter.peakBytes - before) / 1e6);
    met &&= grownMb < 250 && other.split('\n').length === PAGES + 1;
    rows.push([`\`${reply}\``, grownMb]);
  }
  return { report: table([`${READERS} stalled readers of`, 'Peak growth, MB'], rows), met };
}

/** How long a scrape takes while other callers' URLs hang. */
export async function measureHangingUrls(): Promise<Measurement> {
  const { http } = await startProcesses({ redisUrl: (await startRedis()).url, workers: 1 });
  const rows: number[][] = [];
  for (const hosts of [1, HANGING]) {
    for (const requests of [1, HANGING]) {
      const sites = await Promise.all(Array.from({ length: hosts }, () => serve(() => {}, ownHost())));
      for (const site of sites) site.routes['/robots.txt'] = status(404);
      const urls = urlsOn(
        sites.map(({ url }) => url),
        HANGING,
      );
      const ids: string[] = [];
      while (urls.length > 0)
        ids.push((await http.submit({ urls: urls.splice(0, HANGING / requests), follow: false, speed: 'fast' })).id);
      await sleep(200);

      const { url } = await serve(links(), ownHost());
      const began = performance.now();
      await http.call('/v2/scrape', { url });
      rows.push([hosts, requests, Math.round(performance.now() - began)]);
      for (const id of ids) await http.cancel(id);
    }
  }
  return {
    report: table(['Hanging hosts', 'Requests', 'Ms of the scrape'], rows),
    met: rows.every((row) => row[2]! < 5000),
  };
}
