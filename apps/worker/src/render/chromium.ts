import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '@gleaner/schema';
import { type Browser, type CDPSession, chromium } from 'playwright-core';
import { startKeeper } from './keeper.ts';
import { SWITCHES, UNWANTED_DEFAULTS } from './switches.ts';

const LAUNCH_MS = 60_000;
const MEMORY_CHECK_MS = 250;
/** V8's own limit covers neither array buffers nor the DOM. */
const MAX_PAGE_KB = 1024 * 1024;
/** The worker's other variables hold its secrets. */
const PASSED_VARIABLES = /^(?:PATH|HOME|LANG|LC_\w+|TZ|LD_LIBRARY_PATH|FONTCONFIG_\w+|CHROME_DEVEL_SANDBOX)$/;

export interface Program {
  path: string;
  sandbox: boolean;
}

export interface Chromium {
  browser: Browser;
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
  try {
    // Only a persistent context lets its folder be chosen. No page is opened in it.
    const home = await chromium.launchPersistentContext(join(folder, 'profile'), {
      executablePath: path,
      chromiumSandbox: sandbox,
      args: SWITCHES,
      ignoreDefaultArgs: UNWANTED_DEFAULTS,
      artifactsDir: folder,
      env: { ...Object.fromEntries(variables), TMPDIR: folder, XDG_CONFIG_HOME: folder, XDG_CACHE_HOME: folder },
      timeout: LAUNCH_MS,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
    const browser = home.browser()!;
    const session = await browser.newBrowserCDPSession();
    keeper.watch((await processesOf(session, 'browser'))[0]!);
    const watch = setInterval(() => void killOversized(session).catch(() => {}), MEMORY_CHECK_MS).unref();
    return {
      browser,
      async end() {
        clearInterval(watch);
        // Playwright waits for the process, which the keeper kills rather than asks: it has nothing to save.
        await Promise.allSettled([keeper.end(), browser.close()]);
      },
    };
  } catch (error) {
    await keeper.end();
    throw new LaunchError(explain(messageOf(error)));
  }
}

async function processesOf(session: CDPSession, kind: 'browser' | 'renderer'): Promise<number[]> {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return processInfo.filter(({ type, id }) => type === kind && id > 1).map(({ id }) => id);
}

/** No two pages share a renderer process, so only the page that is to blame crashes. Needs Linux's /proc. */
async function killOversized(session: CDPSession): Promise<void> {
  for (const pid of await processesOf(session, 'renderer')) {
    const status = await readFile(`/proc/${pid}/status`, 'latin1').catch(() => '');
    if (Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1]) > MAX_PAGE_KB) process.kill(pid, 'SIGKILL');
  }
}

function explain(log: string): string {
  if (/sandboxing failed|No usable sandbox|SUID sandbox|Failed to move to new namespace/i.test(log)) {
    return "It was not rendered, since Chromium's sandbox cannot start here: allow unprivileged user namespaces, or install Chromium's setuid helper (chromium-sandbox).";
  }
  const said = [...log.matchAll(/\[err\] (.+)/g)].map((match) => match[1]!);
  const cause = said.find((line) => line.includes('FATAL')) ?? said.at(-1) ?? log.split('\n', 1)[0]!;
  return `It was not rendered, since Chromium did not start (${cause.slice(0, 300)}).`;
}
