import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Crawl } from '@gleaner/schema';
import {
  Child,
  cleanUp,
  eventually,
  flatSite,
  GLEANER_PATH,
  serve,
  type Site,
  startLocalRedis,
  temporaryFolder,
} from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { FAST, filesIn, idOf, recordsOf, User } from './user.ts';

afterEach(cleanUp);

const PAGES = 40;

/** A crawl that has fetched some of its pages. */
async function underWay(
  user = new User(),
  rate = '10',
): Promise<{ user: User; site: Site; command: Child; id: string }> {
  const site = await serve(flatSite(PAGES));
  const command = user.start('crawl', site.url, '--out', 'out', '--rate', rate, '--no-sitemaps');
  const id = await idOf(command);
  await eventually(() => site.requests.length > 5);
  return { user, site, command, id };
}

function expectEveryPageOnce(user: User): void {
  const urls = recordsOf(user.read('out', 'pages.jsonl')).map(({ url }) => url);
  expect([urls.length, new Set(urls).size, user.files('out').length]).toEqual([PAGES, PAGES, PAGES + 1]);
}

test('Ctrl-C pauses a crawl, and resume finishes the same folder from anywhere', async () => {
  const { user, site, command, id } = await underWay();
  command.signal('SIGINT');
  expect(await command.exited).toMatchObject({ code: 1, stderr: expect.stringContaining(`gleaner resume ${id}`) });
  expect(user.redisPid()).toBeNull();
  expect(recordsOf<Crawl>((await user.run('list', '--json')).stdout)).toMatchObject([{ id, status: 'paused' }]);

  expect((await new User(user.dataDir).run('resume', id)).code).toBe(0);
  expectEveryPageOnce(user);
  expect(site.requests.filter(({ path }) => path === '/')).toHaveLength(1);
  expect(await user.run('status', id)).toMatchObject({ code: 1, stderr: expect.stringContaining('There is no crawl') });
});

test("after kill -9 Redis goes too, and resume survives a damaged end of Redis's file", async () => {
  const { user, command, id } = await underWay();
  await command.kill();
  await eventually(() => user.redisPid() === null);
  const log = filesIn(user.dataDir).find((name) => name.endsWith('.incr.aof'))!;
  appendFileSync(join(user.dataDir, log), Buffer.alloc(700));

  expect((await user.run('status', id)).stderr).toMatch(/damaged.*gleaner resume/s);
  expect((await user.run('resume', id)).code).toBe(0);
  expectEveryPageOnce(user);
});

test('a crawl outlives a crash of the embedded Redis', async () => {
  const { user, command } = await underWay();
  process.kill(user.redisPid()!, 'SIGKILL');
  await command.succeeded();
  expectEveryPageOnce(user);
  expect(user.redisPid()).toBeNull();
});

test("a crawl outlives a restart of the fleet's Redis", async () => {
  const redis = await startLocalRedis();
  const { user, command } = await underWay(
    new User(undefined, { GLEANER_REDIS_URL: redis.url, GLEANER_ALLOW_NETWORKS: '127.0.0.1' }),
  );
  await redis.kill();
  await command.waitForOutput(/Waiting: Redis/);
  await redis.restart();
  expect((await command.exited).code).toBe(0);
  expectEveryPageOnce(user);
});

test('another command can pause and resume a running crawl, which its own command then delivers', async () => {
  const { user, site, command, id } = await underWay(new User(), '5');
  expect((await user.run('pause', id)).stdout).toMatch(/Status +paused/);
  expect((await user.run('crawl', site.url, '--out', 'out')).stderr).toContain('Another command is writing');
  expect((await user.run('resume', id)).stderr).toContain('still running');
  await command.succeeded();
  expectEveryPageOnce(user);
});

test('a cancelled crawl is delivered as far as it got, with status 1', async () => {
  const { user, command, id } = await underWay(new User(), '4');
  await user.run('cancel', id);
  expect(await command.exited).toMatchObject({ code: 1, stderr: expect.stringContaining('was cancelled') });
  expect(recordsOf(user.read('out', 'pages.jsonl'))).toHaveLength(PAGES);
});

test('output that cannot be written is not lost', async () => {
  const site = await serve(flatSite(3));
  const user = new User();
  const script = `"$0" "$1" scrape ${site.url}/p1 ${site.url}/p0 --json --speed fast 1</dev/null`;
  const shell = new Child('sh', ['-c', script, process.execPath, GLEANER_PATH], {
    env: { ...user.env, GLEANER_ALLOW_PUBLIC: 'false' },
  });
  expect(await shell.exited).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Nothing is lost.*gleaner resume/s),
  });
  const { stdout } = await user.run('resume', await idOf(shell));
  expect(recordsOf(stdout).map(({ title }) => title)).toEqual(['Page /p1', 'Page /p0']);
});

test('commands that start together share one Redis, even in a folder too deep for a socket', async () => {
  const dataDir = join(temporaryFolder(), 'long name?#'.repeat(12));
  const sites = await Promise.all([2, 3, 4, 5].map((pages) => serve(flatSite(pages))));
  const exits = await Promise.all(sites.map((site) => new User(dataDir).run('map', site.url, ...FAST)));
  expect(exits.map(({ code, stdout }) => [code, stdout.trim().split('\n').length])).toEqual([
    [0, 2],
    [0, 3],
    [0, 4],
    [0, 5],
  ]);
  await eventually(() => new User(dataDir).redisPid() === null);
});

test('a missing redis-server says how to install it', async () => {
  const { code, stderr } = await new User(undefined, { PATH: temporaryFolder() }).run('list');
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('apt install redis-server') });
});
