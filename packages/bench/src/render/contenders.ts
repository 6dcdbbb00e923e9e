import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { startGleaner } from '@gleaner/testing';
import { markerOf, RENDER_PEERS } from './site.ts';

export interface Setup {
  browser: string;
  slots: string;
  /** For all that the browser writes. */
  folder: string;
}

export interface Run {
  pid: number;
  /** A line of JSON for each page. */
  output: Promise<string>;
}

export function runGleaner(start: string, { browser, slots, folder }: Setup): Run {
  const env = {
    GLEANER_BROWSER_PATH: browser,
    GLEANER_BROWSER_SLOTS: slots,
    GLEANER_BROWSER_AS_ROOT: 'true',
    TMPDIR: folder,
  };
  const limits = ['--rate', '100000', '--concurrency', '32', '--limit', '100000'];
  const child = startGleaner(['crawl', start, '--scope', 'host', '--json', ...limits], { env });
  return { pid: child.pid, output: child.succeeded() };
}

export function runCrawlee(start: string, { browser, slots, folder }: Setup): Run {
  const options = { cwd: RENDER_PEERS, env: { ...process.env, TMPDIR: folder }, maxBuffer: 1 << 28 };
  const running = promisify(execFile)(process.execPath, ['crawlee.mjs', browser, start, slots], options);
  return { pid: running.child.pid!, output: running.then(({ stdout }) => stdout) };
}

/** The pages that hold their own marker, and no other page's. */
export function countRight(output: string): number {
  const records = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { url: string; markdown: string | null });
  return records.filter(({ url, markdown }) => {
    const markers = new Set(markdown?.match(/marker\d+x/g));
    return markers.size === 1 && markers.has(markerOf(url.split('/').at(-1)!));
  }).length;
}
