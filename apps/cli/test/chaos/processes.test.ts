import { renameSync } from 'node:fs';
import { join } from 'node:path';
import type { CrawlRequestInput, PageRecord } from '@gleaner/schema';
import {
  Child,
  cleanUp,
  delayed,
  eventually,
  links,
  serve,
  type Site,
  startLocalRedis,
  startRedis,
  temporaryFolder,
} from '@gleaner/testing';
import {
  auditRecords,
  fleetSettings,
  type FleetOptions,
  GrowingSite,
  Role,
  startProcesses,
} from '@gleaner/testing/chaos';
import { afterEach, expect, jest, test } from '@jest/globals';

jest.setTimeout(240_000);
afterEach(cleanUp);

const FREELY = { speed: { rate: 1000, concurrency: 32 }, sitemaps: false } satisfies Partial<CrawlRequestInput>;
const WHOLLY = { scope: 'host', depth: 1000, sitemaps: true, speed: { rate: 50, concurrency: 8 } } as const;

const fleet = async (options: Omit<FleetOptions, 'redisUrl'>) =>
  startProcesses({ redisUrl: (await startRedis()).url, ...options });
const urlsOn = (site: Site, count: number): string[] =>
  Array.from({ length: count }, (_, page) => `${site.url}/${page}`);
const asked = (site: Site): string[] => site.requests.map(({ path }) => path).filter((path) => path !== '/robots.txt');
const okUrls = (records: PageRecord[]): string[] =>
  records.flatMap(({ url, outcome }) => (outcome === 'ok' ? [url] : [])).sort();

/** A site that answers no page until it is opened. */
async function gatedSite(address = '127.0.0.1'): Promise<{ site: Site; open: () => void }> {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  const site = await serve((request, response) => opened.then(() => links()(request, response)), { address });
  site.routes['/robots.txt'] = '';
  return { site, open };
}

test('a crawl sent over plain HTTP is shared by two worker processes, with one record for each URL', async () => {
  const { http } = await fleet({ workers: 2, env: { GLEANER_WORKER_SLOTS: '4' } });
  const site = await serve(delayed(links(), 50));
  const urls = urlsOn(site, 120);
  const { id } = await http.ended((await http.submit({ urls, ...FREELY })).id);

  expect(okUrls(await http.records(id))).toEqual(urls.toSorted());
  expect(asked(site)).toHaveLength(120);
  await eventually(async () => {
    const [first, second] = (await http.workers()).map(({ outcomes }) => outcomes.ok ?? 0);
    expect(first + second).toBe(120);
    expect(Math.min(first, second)).toBeGreaterThan(0);
  });
});

test('a page that kills its worker every time fails alone, however often others die with it', async () => {
  const {
    http,
    workers: [worker],
  } = await fleet({ workers: 1 });
  let deaths = 0;
  // The others are slow enough to be in work at each of the first three deaths.
  const site = await serve((request, response) => deaths >= 3 && delayed(links(), 1500)(request, response));
  site.routes['/robots.txt'] = '';
  const die = (): void => {
    deaths++;
    void worker.process.kill().then(() => worker.start());
  };
  site.routes['/deadly'] = () => setTimeout(die, deaths === 2 ? 5000 : 300);
  const urls = urlsOn(site, 4);
  const { id } = await http.submit({ urls: [...urls, `${site.url}/deadly`], ...FREELY });

  expect((await http.ended(id, 220_000)).outcomes).toEqual({ ok: 4, unreadable: 1 });
  expect((await http.records(id)).find(({ outcome }) => outcome === 'unreadable')).toMatchObject({
    url: `${site.url}/deadly`,
    reason: `${deaths} workers died while they had it in work.`,
  });
});

test('a worker that was suspended past its lease changes no record, and then works on', async () => {
  const {
    http,
    workers: [sleeper],
  } = await fleet({ workers: 1 });
  const { site, open } = await gatedSite();
  const { id } = await http.submit({ urls: urlsOn(site, 5), ...FREELY });
  await eventually(() => asked(site).length === 5);
  sleeper.process.signal('SIGSTOP');
  open();
  const other = await sleeper.twin().start();
  await http.ended(id);
  const records = await http.records(id);
  expect(okUrls(records)).toEqual(urlsOn(site, 5));

  await other.process.stop();
  sleeper.process.signal('SIGCONT');
  const later = await http.submit({ urls: [`${site.url}/later`], ...FREELY });
  expect((await http.ended(later.id)).outcomes).toEqual({ ok: 1 });
  expect(await http.records(id)).toEqual(records);
});

test('SIGTERM lets each role finish what it has in hand, and then exit with 0', async () => {
  const {
    http,
    api,
    workers: [worker],
    schedulers: [scheduler],
    roles,
  } = await fleet({ workers: 1 });
  const { site, open } = await gatedSite();
  const { id } = await http.submit({ urls: urlsOn(site, 20), sitemaps: false, speed: { rate: 1000, concurrency: 6 } });
  const other = await gatedSite('127.0.0.2');
  const step = http.call('/api/v1/steps/web_crawl', { records: [{ url: other.site.url }] }).catch(String);
  await eventually(() => asked(other.site).length === 1 && asked(site).length === 6);

  for (const role of [api, worker, scheduler]) role.process.signal('SIGTERM');
  // A caller who waits is told where to collect the reply.
  const [, location] = /503 .*"location":"(.*?)"/.exec(String(await step))!;
  await worker.process.waitForOutput(/"msg":"stopping"/);
  open();
  other.open();
  for (const { process } of roles) expect((await process.exited).code).toBe(0);

  await api.start();
  expect(await http.call(location)).toMatchObject({ records: [{ crawl: { outcome: 'ok' } }] });
  expect((await http.get(id)).counts.done).toBe(6);
  await worker.start();
  expect((await http.ended(id)).outcomes).toEqual({ ok: 20 });
  expect(asked(site)).toHaveLength(20);
});

test('an accepted crawl survives kill -9 of the embedded Redis, at once and in mid-crawl', async () => {
  const { env, http } = await fleetSettings();
  await new Role('serve', env).start();
  const socket = join(env['GLEANER_DATA_DIR'], 'redis', 'redis.sock');
  const redisPid = async (): Promise<number> =>
    Number(/process_id:(\d+)/.exec(await new Child('redis-cli', ['-s', socket, 'info', 'server']).succeeded())![1]);
  const [site, first] = [await GrowingSite.start('embedded', '127.0.0.1'), await redisPid()];

  const { id } = await http.submit({ urls: [site.start], ...WHOLLY });
  process.kill(first, 'SIGKILL');
  await http.until(id, ({ counts }) => counts.done > 30);
  process.kill(await redisPid(), 'SIGKILL');
  site.finish();
  await http.ended(id);
  expect(auditRecords(site.expected(), await http.records(id))).toEqual([]);
});

test("two schedulers take back a dead worker's pages and archive the crawl once", async () => {
  const { http, workers, schedulers } = await fleet({ workers: 2, schedulers: 2 });
  const site = await GrowingSite.start('two schedulers', '127.0.0.1');
  const { id } = await http.submit({ urls: [site.start], ...WHOLLY });
  await http.until(id, ({ counts }) => counts.done > 30);
  await Promise.all(workers.map(({ process }) => process.kill()));
  site.finish();
  await workers[0].start();

  const archivings = (): number => schedulers.flatMap(({ log }) => log.match(/crawl archived/g) ?? []).length;
  await eventually(() => archivings() > 0, { timeoutMs: 120_000 });
  expect(auditRecords(site.expected(), await http.records(id))).toEqual([]);
  await Promise.all(schedulers.map(({ process }) => process.stop()));
  expect(archivings()).toBe(1);
});

test('while the disk store is away the API says so, and does not deny an archived crawl', async () => {
  const folder = temporaryFolder();
  const { http, schedulers } = await fleet({ workers: 1, env: { GLEANER_DATA_DIR: folder } });
  const { id } = await http.submit({ urls: [(await serve(links())).url], ...FREELY });
  await schedulers[0].process.waitForOutput(/crawl archived/, 120_000);

  renameSync(join(folder, 'store'), join(folder, 'away'));
  await expect(http.get(id)).rejects.toMatchObject({ status: 503 });
  await expect(http.call('/readyz')).rejects.toMatchObject({ status: 503 });
  renameSync(join(folder, 'away'), join(folder, 'store'));
  expect((await http.get(id)).outcomes).toEqual({ ok: 1 });
});

test('a Redis that runs out of memory refuses new crawls, and the running one goes on once it has room', async () => {
  const redis = await startLocalRedis();
  const { http, workers } = await startProcesses({ redisUrl: redis.url, workers: 1 });
  const limitTo = (bytes: string): Promise<string> =>
    new Child('redis-cli', ['-p', `${redis.port}`, 'config', 'set', 'maxmemory', bytes]).succeeded();
  const site = await GrowingSite.start('memory', '127.0.0.1');
  const { id } = await http.submit({ urls: [site.start], ...WHOLLY });
  await http.until(id, ({ counts }) => counts.done > 30);

  await limitTo('1');
  await workers[0].process.waitForOutput(/OOM/);
  await expect(http.submit({ urls: [site.start] })).rejects.toMatchObject({ status: 503 });
  await limitTo('0');
  site.finish();
  await http.ended(id);
  expect(auditRecords(site.expected(), await http.records(id))).toEqual([]);
});
