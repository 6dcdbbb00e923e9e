import { readdirSync } from 'node:fs';
import { findBrowser } from '@gleaner/render';
import { Browsers, LIFE } from '@gleaner/render/browsers';
import { launch } from '@gleaner/render/chromium';
import { asked, cleanUp, eventually, serve, startGleaner, temporaryFolder, track } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { startFleet } from './fleet.ts';
import { BROWSER, plain, processesIn, said, shell } from './render-sites.ts';

afterEach(cleanUp);

const isRoot = process.getuid?.() === 0;
const profilesIn = (folder: string) =>
  readdirSync(folder).filter((name) => /^(gleaner-browser|playwright|\.?org\.chromium)/.test(name));
const mainProcessIn = (folder: string) =>
  processesIn(folder).find(
    // Debian starts the headless shell from a script, which stays as its parent.
    ({ command }) => command.includes('--remote-debugging-pipe') && !/--type=|^\/bin\/sh/.test(command),
  )!;
const expectNothingIn = (folder: string) =>
  eventually(() => expect([...processesIn(folder), ...profilesIn(folder)]).toEqual([]), { intervalMs: 200 });

/** A worker in a process of its own, with a page open in its browser until `/data` is given a route. */
async function startRendering() {
  const fleet = await startFleet({ workers: 0 });
  const folder = temporaryFolder();
  const site = await serve({ '/': shell(`say(await text('/data'))`), '/data': () => {} });
  const env = {
    ...BROWSER,
    GLEANER_REDIS_URL: fleet.url,
    GLEANER_DATA_DIR: fleet.settings.dataDir,
    GLEANER_ALLOW_NETWORKS: '127.0.0.0/8',
    TMPDIR: folder,
  };
  const worker = startGleaner(['worker'], { env });
  const { id } = await fleet.submit({ urls: [site.url], timeoutMs: 100_000 });
  await eventually(() => asked(site).includes('/data'), { timeoutMs: 50_000 });
  return { fleet, folder, site, worker, id };
}

test('the sandbox is on for all but root, and a worker that is killed leaves no process or file', async () => {
  const { folder, worker } = await startRendering();
  expect(mainProcessIn(folder).command.includes('--no-sandbox')).toBe(isRoot);
  expect(profilesIn(folder)).toHaveLength(1);
  // A browser that is stuck would not notice that its worker has gone.
  process.kill(mainProcessIn(folder).pid, 'SIGSTOP');
  await worker.kill();
  await expectNothingIn(folder);
}, 120_000);

test('a worker that is stopped hands its page back, and leaves no process or file', async () => {
  const { fleet, folder, worker, id } = await startRendering();
  worker.signal('SIGTERM');
  expect((await worker.exited).code).toBe(0);
  expect(profilesIn(folder)).toEqual([]);
  await expectNothingIn(folder);
  expect((await fleet.crawls.get(id)).counts.pending).toBe(1);
}, 120_000);

test('a page whose browser dies is read by the next one', async () => {
  const { fleet, folder, site, id } = await startRendering();
  site.routes['/data'] = plain('second browser');
  process.kill(mainProcessIn(folder).pid, 'SIGKILL');
  const { pages } = await fleet.finish(id);
  expect([said(pages['/']), pages['/']!.attempts]).toEqual(['second browser', 2]);
  await eventually(() => expect(profilesIn(folder)).toHaveLength(1));
}, 120_000);

test('cancelling a crawl ends the requests of its open pages', async () => {
  const { fleet, site, id } = await startRendering();
  await fleet.crawls.cancel(id);
  await eventually(() => expect(site.requests.at(-1)).toMatchObject({ path: '/data', endedAt: expect.any(Number) }));
}, 120_000);

test('a browser is replaced after its share of pages, once the last of them is done, and closed when idle', async () => {
  const path = findBrowser(undefined)!;
  const browsers = new Browsers(() => launch({ path, sandbox: !isRoot }), { ...LIFE, pages: 2, idleMs: 500 });
  track(browsers, () => browsers.close());
  const { signal } = new AbortController();
  const use = (until?: Promise<unknown>) =>
    browsers.use(signal, async ({ chromium: { browser } }) => {
      await until;
      await browser.send('Browser.getVersion');
      return browser;
    });

  let finish = () => {};
  const held = use(new Promise<void>((resolve) => (finish = resolve)));
  const [first, second] = [await use(), await use()];
  expect(second).not.toBe(first);
  finish();
  expect(await held).toBe(first);
  await eventually(() => expect([first.isClosed, second.isClosed]).toEqual([true, true]));
}, 120_000);

test('root renders nothing unless the operator opts in, and other users need not', async () => {
  const site = await serve({ '/': shell('say(1)') });
  const { pages } = await (await startFleet({ env: { GLEANER_BROWSER_SLOTS: '1' } })).crawl({ urls: [site.url] });
  const refused = { outcome: 'needs_javascript', reason: expect.stringContaining('GLEANER_BROWSER_AS_ROOT') };
  expect(pages['/']).toMatchObject(isRoot ? refused : { outcome: 'ok' });
});
