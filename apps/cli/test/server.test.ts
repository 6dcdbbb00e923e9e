import type { Crawl } from '@gleaner/schema';
import { type Child, cleanUp, eventually, flatSite, links, serve, status } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { FAST, idOf, recordsOf, User } from './user.ts';

afterEach(cleanUp);

const ALLOW = ['--allow-network', '127.0.0.0/8'];
const addressOf = async (server: Child): Promise<string> => (await server.waitForOutput(/^http\S+$/m))[0];

test('--server crawls on a server, which keeps the crawl for the commands that manage it', async () => {
  const site = await serve({ ...flatSite(3), '/p1': status(500) });
  const server = new User(undefined, { GLEANER_API_KEYS: 'sesame' }).start('serve', '--port', '0', ...ALLOW);
  const url = await addressOf(server);
  expect(await new User().run('list', '--server', url)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/key/i),
  });

  const user = new User(undefined, { GLEANER_API_KEY: 'sesame' });
  const run = (...args: string[]) => user.run(...args, '--server', url);
  const id = /Crawl (\w+)/.exec((await run('crawl', site.url, '-o', 'out', '--attempts', '1', ...FAST)).stderr)![1]!;
  expect(user.files('out')).toEqual(['index.md', 'p0.md', 'pages.jsonl']);
  expect((await run('list')).stdout).toMatch(new RegExp(`${id} +completed +3/3`));

  site.routes['/p1'] = links();
  expect((await run('retry', id, '--out', 'retried')).stderr).toContain('3 ok');
  expect(recordsOf((await run('export', id)).stdout)).toHaveLength(3);
  expect((await run('export', id, '--format', 'sitemap.xml')).stdout).toContain(`<loc>${site.url}/p1</loc>`);
  await run('export', id, '--out', 'exported');
  expect(user.files('exported')).toEqual(user.files('retried'));
  expect((await run('crawl', site.url, '-o', 'out', ...FAST)).stderr).toContain('3 unchanged');
  await run('delete', id);
  expect((await run('status', id)).code).toBe(1);

  expect(await server.stop()).toMatchObject({ code: 0, stdout: `${url}\n` });
});

test("with its server gone, a crawl's failed pages can be retried by the command alone, and the crawl stays", async () => {
  const site = await serve({ ...flatSite(2), '/p0': status(500) });
  const user = new User();
  const server = user.start('serve', '--port', '0', ...ALLOW);
  const command = user.start(
    'crawl',
    site.url,
    '--json',
    '--attempts',
    '1',
    '--server',
    await addressOf(server),
    ...FAST,
  );
  const id = await idOf(command);
  await command.succeeded();
  await server.stop();

  expect(await user.run('resume', id)).toMatchObject({ code: 1, stderr: expect.stringContaining('cannot be resumed') });
  site.routes['/p0'] = links();
  const { stdout } = await user.run('retry', id, '--json', ...ALLOW);
  expect(recordsOf<Crawl>(stdout)).toMatchObject([{ status: 'completed', outcomes: { ok: 2 } }]);
});

test('separate roles share the embedded Redis, which outlives the one that started it', async () => {
  const site = await serve(flatSite(31));
  const operator = new User();
  const scheduler = operator.start('scheduler');
  await scheduler.waitForOutput(/"ready"/);
  const [api, worker] = [operator.start('api', '--port', '0'), operator.start('worker', ...ALLOW)];
  const url = await addressOf(api);

  const user = new User();
  const command = user.start('map', site.url, '--server', url, '--rate', '15');
  const id = await idOf(command);
  await eventually(() => site.requests.length > 3);
  command.signal('SIGINT');
  expect((await command.exited).stderr).toContain(`gleaner resume ${id} --server ${url}`);
  expect(recordsOf<Crawl>((await operator.run('status', id, '--json')).stdout)).toMatchObject([{ status: 'paused' }]);

  const pid = operator.redisPid();
  expect((await scheduler.stop()).code).toBe(0);
  expect((await user.run('resume', id, '--server', url)).stdout.trim().split('\n')).toHaveLength(31);
  expect(operator.redisPid()).toBe(pid);
  expect([(await worker.stop()).code, (await api.stop()).code, operator.redisPid()]).toEqual([0, 0, null]);
});
