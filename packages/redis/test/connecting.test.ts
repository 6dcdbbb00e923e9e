import { readFileSync } from 'node:fs';
import { type AddressInfo, connect as dial, createServer, type Server, type Socket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { cleanUp, eventually, freePort, track } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { connect, Connection, showAddress } from '../src/index.ts';
import { newAuthority, reports, startSentinel, startServer, startTlsCluster } from '@gleaner/testing/redis-servers';

afterEach(cleanUp);

async function open(url: string) {
  const client = await connect(url);
  return track(client, async () => client.disconnect());
}

const KEYS = 'abcdefgh';

/** Writes keys of many slots, and reads them back by a duplicate of the client, as BullMQ makes. */
async function roundTrip(url: string): Promise<string> {
  const client = await open(url);
  const twin = (client as { duplicate(): typeof client }).duplicate();
  track(twin, async () => twin.disconnect());
  for (const key of KEYS) await client.set(key, key);
  return (await Promise.all(KEYS.split('').map((key) => twin.get(key)))).join('');
}

async function listen(server: Server): Promise<number> {
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  track(server, async () => void server.close());
  return (server.address() as AddressInfo).port;
}

function relay(socket: Socket, port: number, rewrite = (text: string) => text): void {
  const upstream = dial(port, '127.0.0.1');
  socket.on('error', () => {}).pipe(upstream);
  upstream.on('data', (bytes) => socket.write(rewrite(bytes.toString('latin1')), 'latin1'));
  upstream.on('error', () => {}).on('close', () => socket.destroy());
}

test.each([
  ['5.0.7', false],
  ['6.0.16', false],
  ['6.2.0', true],
  ['10.0.0', true],
])('a server that says that it is version %s is accepted: %s', async (version, accepted) => {
  const { port } = await startServer();
  // Of the same length, which the reply has already stated.
  const claim = (text: string) =>
    text.replace(/redis_version:\S+\r\nredis_git_sha1:\w+/, (old) =>
      `redis_version:${version}\r\nx:`.padEnd(old.length, '0'),
    );
  const opening = roundTrip(`redis://127.0.0.1:${await listen(createServer((socket) => relay(socket, port, claim)))}`);
  const expected = accepted ? KEYS : `is version ${version}, and Gleaner needs 6.2 or later`;
  expect(await opening.catch((error) => error.message)).toContain(expected);
});

test('a server that cannot serve is refused with the cause, and no password is shown', async () => {
  const { master, replica, sentinel } = await startSentinel({ password: 'hunter2', sentinelPassword: 'hunter3' });
  await master.ask('acl', 'setuser', 'mute', 'on', '>hunter2', '~*', 'resetchannels', '+@all');
  const sentinels = `redis+sentinel://:hunter2@127.0.0.1:${sentinel.port}`;
  const causes = {
    [`redis://:hunter2@127.0.0.1:${replica.port}`]: /is a replica/,
    [`redis://:hunter3@127.0.0.1:${sentinel.port}`]: /is a Sentinel.*redis\+sentinel:/,
    [`redis://127.0.0.1:${master.port}`]: /NOAUTH.*password/,
    [`redis://:hunter1@127.0.0.1:${master.port}`]: /WRONGPASS/,
    [`redis://mute:hunter2@127.0.0.1:${master.port}`]: /NOPERM.*&gleaner/,
    [`redis://:hunter2@127.0.0.1:${master.port}/99`]: /DB index/,
    [`redis://:hunter#2@127.0.0.1:${master.port}`]: /%23/,
    [`redis://:hunter%@127.0.0.1:${master.port}`]: /%25/,
    [`${sentinels}/main`]: /NOAUTH.*sentinelPassword/,
    [`${sentinels}/other?sentinelPassword=hunter3`]: /no master of that name/,
    [sentinels]: /MASTER_NAME/,
    [`redis+sentinel://127.0.0.1:${await freePort()}/main`]: /failed to connect to sentinel/,
  };
  for (const [url, cause] of Object.entries(causes)) {
    const message = await open(url).then(
      () => `${url} opened`,
      (error) => error.message,
    );
    expect(message).toMatch(cause);
    expect(message).not.toContain('hunter');
  }
  expect(showAddress('redis+sentinel://a/main?sentinelPassword=hunter@hunter')).not.toContain('hunter');
});

test('after a failover that leaves the old master up, writes go to the new one', async () => {
  const [old, next] = [await startServer(), await startServer()];
  let current = old;
  const url = `redis://127.0.0.1:${await listen(createServer((socket) => relay(socket, current.port)))}`;
  const connection = new Connection(await open(url), url, false);
  current = next;
  await old.ask('replicaof', '127.0.0.1', next.port);
  const write = () => connection.call((redis) => redis.eval("return redis.call('SET', KEYS[1], 1)", 1, 'key'));
  await expect(write()).rejects.toMatchObject({ code: 'unavailable' });
  await eventually(write);
  expect(await next.ask('get', 'key')).toBe('1\n');
});

test('the name in the URL is sent by SNI, and an address is not', async () => {
  const { ca, cert, key } = newAuthority()('localhost', '127.0.0.1');
  const { port } = await startServer();
  const names = new Set<unknown>();
  const front = await listen(
    createTlsServer({ cert: readFileSync(cert), key: readFileSync(key) }, (socket) => {
      names.add(socket.servername);
      relay(socket, port);
    }),
  );
  expect(await roundTrip(`rediss://localhost:${front}?ca=${ca}`)).toBe(KEYS);
  expect([...names]).toEqual(['localhost']);
  expect(await roundTrip(`rediss://127.0.0.1:${front}?ca=${ca}`)).toBe(KEYS);
  expect([...names]).toEqual(['localhost', false]);
});

test('a certificate is verified, and what is missing is named', async () => {
  const issue = newAuthority();
  const [tls, own] = [issue('localhost'), issue('gleaner')];
  const { port } = await startServer({ tls, config: ['tls-auth-clients yes'] });
  const login = `cert=${own.cert}&key=${own.key}`;
  await expect(open(`rediss://localhost:${port}?${login}`)).rejects.toThrow('private certificate authority');
  await expect(open(`rediss://127.0.0.1:${port}?ca=${tls.ca}&${login}`)).rejects.toThrow('another name');
  await expect(open(`rediss://localhost:${port}?ca=${tls.ca}`)).rejects.toThrow('client certificate');
  await expect(open(`rediss://localhost:${port}?ca=/nothing.pem`)).rejects.toThrow('/nothing.pem');
  await expect(open(`redis://localhost:${port}`)).rejects.toThrow('rediss://');
  expect(await roundTrip(`rediss://localhost:${port}?ca=${tls.ca}&${login}`)).toBe(KEYS);
});

test("every node of a cluster is reached by TLS, with a certificate for its own host or the URL's", async () => {
  const issue = newAuthority();
  const [named, numbered] = [issue('localhost'), issue('127.0.0.1')];
  const [seed] = await startTlsCluster([named, named, numbered]);
  expect(await roundTrip(`rediss://localhost:${seed!.port}?ca=${named.ca}`)).toBe(KEYS);
});

test('a node of a cluster that announces a name is checked by that name', async () => {
  const issue = newAuthority();
  const [both, named] = [issue('localhost', '127.0.0.1'), issue('localhost')];
  const config = ['cluster-announce-hostname localhost', 'cluster-preferred-endpoint-type hostname'];
  const [seed] = await startTlsCluster([both, named], config);
  await eventually(async () => !(await seed!.ask('cluster', 'slots')).includes('?'));
  expect(await roundTrip(`rediss://127.0.0.1:${seed!.port}?ca=${named.ca}`)).toBe(KEYS);
});

test('a node of a cluster with a wrong certificate stops the start', async () => {
  const issue = newAuthority();
  const good = issue('localhost');
  const [seed, bad] = await startTlsCluster([good, issue('elsewhere.test')]);
  // A cluster's client asks a node that it picks at random.
  for (let start = 0; start < 12; start++)
    await expect(open(`rediss://localhost:${seed!.port}?ca=${good.ca}`)).rejects.toThrow(
      new RegExp(`:${bad!.port} .*another name`),
    );
});

test('Sentinels are asked in turn, with TLS, passwords and a database, and followed to a new master', async () => {
  const tls = newAuthority()('localhost');
  const { replica, sentinel } = await startSentinel({ tls, password: 'p@ss/1', sentinelPassword: 'two' });
  const hosts = `localhost:${await freePort()},localhost:${sentinel.port}`;
  const url = `rediss+sentinel://:p%40ss%2F1@${hosts}/main/3?sentinelPassword=two&ca=${tls.ca}`;
  expect(await roundTrip(url)).toBe(KEYS);
  const client = await open(url);
  await sentinel.ask('sentinel', 'failover', 'main');
  await reports(replica, 'role', 'master');
  await eventually(
    async () => (await client.incr('count')) > 0 && (await replica.ask('-n', 3, 'get', 'count')) !== '\n',
  );
});
