import { connect, createServer } from 'node:net';
import { cleanUp, freePort, links, runGleaner, serve, track } from '@gleaner/testing';
import { auditRecords, GrowingSite, startProcesses } from '@gleaner/testing/chaos';
import { afterEach, expect, test } from '@jest/globals';
import {
  newAuthority,
  reports,
  type Server,
  startSentinel,
  startServer,
  startTlsCluster,
} from '@gleaner/testing/redis-servers';

afterEach(cleanUp);

const WHOLLY = { scope: 'host', depth: 1000, sitemaps: true, speed: { rate: 50, concurrency: 8 } } as const;

/** Crawls through a failover to a replica that lags. Resolves to what is wrong with the records. */
async function crawlThrough(redisUrl: string, master: Server, replica: Server, failOver: () => Promise<unknown>) {
  const { http } = await startProcesses({ redisUrl, workers: 1 });
  const site = await GrowingSite.start('failover', '127.0.0.1');
  const { id } = await http.submit({ urls: [site.start], ...WHOLLY });
  await http.until(id, ({ counts }) => counts.done > 20);
  const replicated = await http.records(id);
  await master.ask('set', 'mark', 1);
  await reports(replica, 'keys mark', 'mark');

  // The replica is locked out, so that what the worker commits from here on is lost.
  await replica.ask('config', 'set', 'masteruser', 'nobody');
  await replica.ask('config', 'set', 'masterauth', 'wrong');
  await master.ask('client', 'kill', 'type', 'replica');
  const { total } = (await http.get(id)).counts;
  await http.until(id, ({ counts }) => counts.total > total + 20);
  await failOver();

  site.finish();
  const { status } = await http.ended(id);
  const records = await http.records(id);
  const fetches = new Set(records.map(({ url, fetchedAt }) => `${url} ${fetchedAt}`));
  const replaced = replicated.filter(({ url, fetchedAt }) => !fetches.has(`${url} ${fetchedAt}`));
  return { status, faults: auditRecords(site.expected(), records), replaced };
}

const WHOLE = { status: 'completed', faults: [], replaced: [] };

test.each(['SIGKILL', 'SIGSTOP'] as const)(
  'a crawl ends whole when Sentinel replaces a master that got %s with a replica that lags',
  async (signal) => {
    const { master, replica, sentinel } = await startSentinel();
    const result = await crawlThrough(`redis+sentinel://127.0.0.1:${sentinel.port}/main`, master, replica, () => {
      master.process.signal(signal);
      return sentinel.process.waitForOutput(/\+switch-master/, 60_000);
    });
    expect(result).toEqual(WHOLE);
  },
  240_000,
);

test("a crawl ends whole when a replica that lags takes over from a cluster's master, which stays up", async () => {
  const tls = newAuthority()('127.0.0.1');
  const [master] = await startTlsCluster([tls]);
  const bus = await freePort();
  const replica = await startServer({ tls, config: ['cluster-enabled yes', `cluster-port ${bus}`] });
  await master.ask('cluster', 'meet', '127.0.0.1', replica.port, bus);
  await reports(replica, `cluster replicate ${(await master.ask('cluster', 'myid')).trim()}`, 'OK');
  await reports(replica, 'info replication', 'master_link_status:up');
  const result = await crawlThrough(`rediss://127.0.0.1:${master.port}?ca=${tls.ca}`, master, replica, async () => {
    await replica.ask('cluster', 'failover', 'takeover');
    await reports(master, 'role', 'slave');
  });
  expect(result).toEqual(WHOLE);
}, 240_000);

test('a user with just the documented rights crawls on when its master turns into a replica and stays up', async () => {
  const config = ['user crawler on >secret ~gleaner:* resetchannels &gleaner:* +@all -@admin +client|setname'];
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
