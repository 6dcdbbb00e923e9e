import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { messageOf } from '@gleaner/schema';
import { type CpuWait, CpuWaitMeter } from './cpu-wait.ts';
import { startKeeper } from './keeper.ts';
import { Pipe } from './pipe.ts';
import { Session } from './protocol.ts';
import { SWITCHES } from './switches.ts';

const LAUNCH_MS = 60_000;
const MAX_LOG_CHARS = 65_536;
const CHECK_MS = 400;
/** V8's own limit covers neither array buffers nor the DOM. */
const MAX_PAGE_KB = 1024 * 1024;
/** The worker's other variables hold its secrets. */
const PASSED_VARIABLES = /^(?:PATH|HOME|LANG|LC_\w+|TZ|LD_LIBRARY_PATH|FONTCONFIG_\w+|CHROME_DEVEL_SANDBOX)$/;

export interface Program {
  path: string;
  sandbox: boolean;
}

export interface Chromium {
  browser: Session;
  cpuWait: CpuWait;
  /** Kills it, whatever state it is in, and removes its files. */
  end(): Promise<void>;
}

/** Its message is a sentence for the page's record. */
export class LaunchError extends Error {}

/** Throws `LaunchError` if the browser does not start. It is never tried again with less protection. */
export async function launch({ path, sandbox }: Program): Promise<Chromium> {
  const keeper = await startKeeper();
  const { folder } = keeper;
  const variables = Object.entries(process.env).filter(([name]) => PASSED_VARIABLES.test(name));
  const switches = [...SWITCHES, `--user-data-dir=${join(folder, 'profile')}`, ...(sandbox ? [] : ['--no-sandbox'])];
  const child = spawn(path, switches, {
    env: { ...Object.fromEntries(variables), TMPDIR: folder, XDG_CONFIG_HOME: folder, XDG_CACHE_HOME: folder },
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    detached: true,
  });
  if (child.pid) keeper.watch(child.pid);
  let log = '';
  child.on('error', (error) => (log += error.message));
  const stderr = child.stderr!.setEncoding('utf8').on('data', (text: string) => {
    if (log.length < MAX_LOG_CHARS) log += text;
  });
  const pipe = new Pipe(child.stdio[3] as Writable, child.stdio[4] as Readable);

  // It is killed rather than asked to close: it has nothing to save, and may be stuck.
  const end = async (): Promise<void> => {
    await keeper.end();
    pipe.close();
    stderr.destroy();
  };
  const browser = Session.ofBrowser(pipe);
  const patience = setTimeout(() => pipe.close(), LAUNCH_MS);
  try {
    await browser.send('Browser.getVersion');
    const cpuWait = new CpuWaitMeter();
    const watch = setInterval(() => void inspect(browser, cpuWait).catch(() => {}), CHECK_MS).unref();
    browser.once('closed', () => clearInterval(watch));
    return { browser, cpuWait, end };
  } catch (error) {
    await end();
    throw new LaunchError(explain(log.trim() || messageOf(error)));
  } finally {
    clearTimeout(patience);
  }
}

async function inspect(session: Session, cpuWait: CpuWaitMeter): Promise<void> {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  cpuWait.sample(processInfo);
  killOversized(processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id));
}

/** No two tabs share a renderer process, so only the page that is to blame crashes. Needs Linux's /proc. */
function killOversized(renderers: number[]): void {
  for (const pid of renderers) if (residentKb(pid) > MAX_PAGE_KB) process.kill(pid, 'SIGKILL');
}

function residentKb(pid: number): number {
  try {
    return Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'latin1'))?.[1]);
  } catch {
    return 0;
  }
}

function explain(log: string): string {
  if (/No usable sandbox|SUID sandbox|Failed to move to new namespace/i.test(log)) {
    return "It was not rendered, since Chromium's sandbox cannot start here: allow unprivileged user namespaces, or install Chromium's setuid helper (chromium-sandbox).";
  }
  const said = log.split('\n');
  const cause = said.find((line) => line.includes('FATAL')) ?? said.at(-1)!;
  return `It was not rendered, since Chromium did not start (${cause.slice(0, 300)}).`;
}
