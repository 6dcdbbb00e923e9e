import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Certificate, temporaryFolder } from '@gleaner/testing';
import { afterAll, beforeAll } from '@jest/globals';
import { type Browser, chromium, type Page } from 'playwright-core';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const LOOPBACK_ONLY = ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

export const FAILS = 'fails';

/** A home folder whose certificate database, which Chromium reads on Linux, trusts the authority. */
function homeTrusting({ cert }: Certificate): string {
  const home = temporaryFolder();
  const database = join(home, '.pki', 'nssdb');
  mkdirSync(database, { recursive: true });
  execFileSync('certutil', ['-d', `sql:${database}`, '-N', '--empty-password']);
  execFileSync('certutil', ['-d', `sql:${database}`, '-A', '-a', '-n', 'root', '-t', 'C,,'], { input: cert });
  return home;
}

/** One browser for a test file. Gives the text that it shows for a URL, or FAILS if it reports an error. */
export function useChromium(authority?: Certificate): (url: string) => Promise<string> {
  let browser: Browser;
  let idle: Page | undefined;
  beforeAll(async () => {
    const folders = process.env['PATH']!.split(delimiter);
    const executablePath = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
    const env = { ...process.env, ...(authority && { HOME: homeTrusting(authority) }) };
    browser = await chromium.launch({ executablePath, env, args: ['--disable-gpu', ...LOOPBACK_ONLY] });
  });
  afterAll(() => browser.close());

  return async (url) => {
    const page = idle ?? (await browser.newPage());
    idle = undefined;
    const ended = new Promise<'finished' | 'failed'>((resolve) => {
      page.on('requestfinished', (request) => request.isNavigationRequest() && resolve('finished'));
      page.on('requestfailed', (request) => request.isNavigationRequest() && resolve('failed'));
    });
    await page.goto(url, { waitUntil: 'commit' }).catch(() => {});
    if ((await ended) === 'failed') {
      // Its error page would come in the middle of the next visit.
      await page.close();
      return FAILS;
    }
    await page.waitForLoadState();
    idle = page;
    return page.evaluate<string>('document.body.innerText');
  };
}
