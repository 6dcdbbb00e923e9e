import { readdirSync, readFileSync } from 'node:fs';
import { eventually } from '@gleaner/testing';
import { median, table } from '../figures.ts';
import { countRight, runGleaner, type Setup } from './contenders.ts';
import { type App, APPS, bundleOf, serveApplication } from './site.ts';

const PARTS = 5;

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

/** The keeper and the main process name the folder, and the other processes are in the main one's group. */
function browserProcesses(folder: string, groups: Set<string>): string[] {
  const groupOf = (pid: string): string =>
    read(pid, 'stat')
      .replace(/^.*\) /s, '')
      .split(' ')[2] ?? '';
  const pids = readdirSync('/proc').filter((pid) => Number(pid) && read(pid, 'cmdline') !== '');
  for (const pid of pids) if (read(pid, 'cmdline').includes(`${folder}/gleaner-browser-`)) groups.add(groupOf(pid));
  groups.delete('');
  return pids.filter((pid) => groups.has(groupOf(pid)));
}

/** Crawls one application, and watches Gleaner's memory and processes. */
export async function watchMemory(app: App, pages: number, setup: Setup): Promise<void> {
  const site = await serveApplication(bundleOf(app), pages);
  const groups = new Set<string>();
  const processes = (): string[] => browserProcesses(setup.folder, groups);
  const { pid, output } = runGleaner(`${site.url}/0`, setup);
  const samples = Array.from({ length: PARTS }, () => ({ worker: [] as number[], browser: [] as number[] }));
  const sampler = setInterval(() => {
    const rendered = site.requests.filter(({ path }) => path.startsWith('/api/')).length;
    const part = samples[Math.floor((rendered / pages) * PARTS)];
    part?.worker.push(megabytesOf(pid));
    part?.browser.push(processes().reduce((sum, each) => sum + megabytesOf(each), 0));
  }, 500);
  const right = countRight(await output.finally(() => clearInterval(sampler)));

  await eventually(() => processes().length === 0, { timeoutMs: 2000 }).catch(() => {});
  const left = processes().length;
  const folders = readdirSync(setup.folder).filter((name) => /gleaner-browser|chromium/.test(name)).length;
  console.log(`${APPS[app]}: ${right} of ${pages} pages right. Left behind: ${left} processes, ${folders} folders\n`);
  const rows = samples.map(({ worker, browser }, part) => [
    `${(part * pages) / PARTS + 1} to ${((part + 1) * pages) / PARTS}`,
    ...[worker, browser].map((each) => Math.round(median(each))),
  ]);
  console.log(table(['Pages', 'Worker, median MB', 'Browser, median MB'], rows));
  if (right < pages || left > 0 || folders > 0) process.exitCode = 1;
}
