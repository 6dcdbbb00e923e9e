// scripts/bench render [--pages N] [--slots N]
// Crawls a client-rendered site on loopback with the built command, and watches its memory and its processes. Linux only.
import { readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { cleanUp, eventually, startGleaner, temporaryFolder } from '@gleaner/testing';
import { median, table } from '../figures.ts';
import { UsageMeter } from '../usage.ts';
import { serveApplication } from './site.ts';

const PARTS = 5;

const { values } = parseArgs({
  options: { pages: { type: 'string', default: '500' }, slots: { type: 'string', default: '4' } },
});
const pages = Number(values.pages);

function read(pid: number | string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    return '';
  }
}

/** Proportional set size, in which memory that processes share counts once. */
const megabytesOf = (pid: number | string): number =>
  Number(/^Pss:\s*(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0) / 1024;

const folder = temporaryFolder();
const browserProcesses = (): string[] =>
  readdirSync('/proc').filter((pid) => Number(pid) && read(pid, 'cmdline').includes(`${folder}/gleaner-browser-`));

const site = await serveApplication(pages);
const env = { GLEANER_BROWSER_SLOTS: values.slots, GLEANER_BROWSER_AS_ROOT: 'true', TMPDIR: folder };
const limits = ['--rate', '100000', '--concurrency', '32'];
const began = performance.now();
const child = startGleaner(['crawl', `${site.url}/0`, '--scope', 'host', '--json', ...limits], { env });
const meter = new UsageMeter([child.pid], 100);
const samples = Array.from({ length: PARTS }, () => ({ worker: [] as number[], browser: [] as number[] }));
const sampler = setInterval(() => {
  const rendered = site.requests.filter(({ path }) => path.startsWith('/api/')).length;
  const part = samples[Math.floor((rendered / pages) * PARTS)];
  part?.worker.push(megabytesOf(child.pid));
  part?.browser.push(browserProcesses().reduce((sum, pid) => sum + megabytesOf(pid), 0));
}, 1000);

const stdout = await child.succeeded();
const seconds = (performance.now() - began) / 1000;
clearInterval(sampler);
meter.stop();
const records = stdout
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as { outcome: string; rendered?: boolean });
const good = records.filter(({ outcome, rendered }) => outcome === 'ok' && rendered).length;
await eventually(() => browserProcesses().length === 0, { timeoutMs: 2000 }).catch(() => {});
const left = browserProcesses().length;
const folders = readdirSync(folder).filter((name) => /gleaner-browser|playwright|chromium/.test(name)).length;
const bundles = site.requests.filter(({ path }) => path === '/app.js').length;

console.log(`${good} of ${pages} pages rendered in ${seconds.toFixed(0)} s: ${(good / seconds).toFixed(1)} a second`);
console.log(`${Math.round(meter.cpuMs / pages)} ms of CPU a page; requests for the bundle: ${bundles}`);
console.log(`Left behind: ${left} processes, ${folders} folders\n`);
const rows = samples.map(({ worker, browser }, part) => [
  `${(part * pages) / PARTS + 1} to ${((part + 1) * pages) / PARTS}`,
  ...[worker, browser].map((each) => Math.round(median(each))),
]);
console.log(table(['Pages', 'Worker, median MB', 'Browser, median MB'], rows));
await cleanUp();
if (good < pages || left > 0 || folders > 0) process.exitCode = 1;
