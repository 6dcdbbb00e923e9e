import { connect, createServer } from 'node:net';
import { cleanUp, eventually, freePort, links, runGleaner, serve, track } from '@gleaner/testing';
import { auditRecords, GrowingSite, startProcesses } from '@gleaner/testing/chaos';
import { afterEach, expect, test } from '@jest/globals';
import { newAuthority, reports, startSentinel, startServer, startTlsCluster } from '@gleaner/testing/redis-servers';

afterEach(cleanUp);

const WHOLLY = { scope: 'host', depth: 1000, sitemaps: true, speed: { rate: 50, concurrency: 8 } } as const;

test.each(['SIGKILL', 'SIGSTOP'] as const)(
  'a crawl ends whole when Sentinel replaces a master that got %s with a replica that lags',
  async (signal) => {
    const { master, replica, sentinel } = await startSentinel();
    const { http } = await startProcesses({ redisUrl: `redis+sentinel://127.0.0.1:${sentinel.port}/main`, workers: 1 });
    const site = await GrowingSite.start('failover', '127.0.0.1');
    const { id } = await http.submit({ urls: [site.start], ...WHOLLY });
    await http.until(id, ({ counts }) => counts.done > 20);
    const replicated = await http.records(id);
    await master.ask('set', 'mark', 1);
    await eventually(async () => (await replica.ask('get', 'mark')) === '1\n');

    // The replica is locked out, so that what the worker commits from here on is lost.
    await replica.ask('config', 'set', 'masteruser', 'nobody', 'masterauth', 'wrong');
    await master.ask('client', 'kill', 'type', 'replica');
    const { total } = (await http.get(id)).counts;
    await http.until(id, ({ counts }) => counts.total > total + 20);
    master.process.signal(signal);
    await sentinel.process.waitForOutput(/\+switch-master/, 60_000);

    site.finish();
    expect((await http.ended(id)).status).toBe('completed');
    const records = await http.records(id);
    expect(auditRecords(site.expected(), records)).toEqual([]);
    const fetches = (pages) => pages.map(({ url, fetchedAt }) => `${url} ${fetchedAt}`);
    expect(fetches(records)).toEqual(expect.arrayContaining(fetches(replicated)));
  },
  240_000,
);

test('a user with just the documented rights crawls on when its master turns into a replica and stays up', async () => {
  const config = ['user crawler on >secret ~gleaner:* &gleaner:* +@all -@admin'];
  const old = await startServer({ config });
  const next = await startServer({ config: [...config, `replicaof 127.0.0.1 ${old.port}`] });
  await reports(next, 'info replication', 'master_link_status:up');
  // Stands for a managed Redis's name: new connections go to the current master, and open ones stay where they are.
  let current = old;
  const port = await freePort();
  const name = createServer((socket) => {
    const upstream = connect(current.port, '127.0.0.1').on('error', () => socket.destroy());
    socket
      .on('error', () => upstream.destroy())
      .pipe(upstream)
      .pipe(socket);
  });
  track(name.listen(port, '127.0.0.1'), async () => name.close());

  const { http } = await startProcesses({ redisUrl: `redis://crawler:secret@127.0.0.1:${port}`, workers: 1 });
  const site = await GrowingSite.start('readonly', '127.0.0.1');
  const { id } = await http.submit({ urls: [site.start], ...WHOLLY });
  await http.until(id, ({ counts }) => counts.done > 20);
  await next.ask('replicaof', 'no', 'one');
  await old.ask('replicaof', '127.0.0.1', next.port);
  await reports(old, 'info errorstats', 'READONLY');
  current = next;

  site.finish();
  expect((await http.ended(id)).status).toBe('completed');
  expect(auditRecords(site.expected(), await http.records(id))).toEqual([]);
  expect(await next.ask('acl', 'log')).toBe('\n');
}, 240_000);

test('a command crawls on a cluster whose private authority is in NODE_EXTRA_CA_CERTS', async () => {
  const tls = newAuthority()('localhost');
  const [seed] = await startTlsCluster([tls, tls, tls]);
  const site = await serve({ '/': links('/a'), '/a': links() });
  const env = { GLEANER_REDIS_URL: `rediss://localhost:${seed!.port}`, GLEANER_ALLOW_NETWORKS: '127.0.0.0/8' };
  const refused = await runGleaner(['map', site.url], { env });
  expect(refused.stderr).toContain('NODE_EXTRA_CA_CERTS');
  const trusted = await runGleaner(['map', site.url], { env: { ...env, NODE_EXTRA_CA_CERTS: tls.ca } });
  expect(trusted).toMatchObject({ code: 0, stdout: expect.stringContaining('/a') });
});
