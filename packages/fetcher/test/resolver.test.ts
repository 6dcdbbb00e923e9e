import { createSocket } from 'node:dgram';
import dns from 'node:dns';
import { once } from 'node:events';
import { afterEach, expect, jest, test } from '@jest/globals';
import { AddressGuard } from '../src/index.ts';
import { createResolver, parseHosts } from '../src/resolver.ts';

const cleanups: (() => unknown)[] = [() => jest.restoreAllMocks()];
afterEach(() => cleanups.splice(0).forEach((cleanup) => cleanup()));

test('with only loopback allowed, localhost has both families and no query leaves the machine', async () => {
  const { Resolver } = dns.promises;
  const queries = [
    jest.spyOn(dns.promises, 'lookup'),
    jest.spyOn(Resolver.prototype, 'resolve4'),
    jest.spyOn(Resolver.prototype, 'resolve6'),
  ];
  for (const query of queries) query.mockImplementation(() => Promise.reject(new Error('no queries')));
  const guard = new AddressGuard({ allowPublic: false, allow: ['localhost:80', '127.0.0.0/8'] });
  expect((await guard.resolve('localhost', 80)).map(({ address }) => address)).toEqual(['127.0.0.1', '::1']);
  await expect(guard.resolve('example.com', 80)).rejects.toMatchObject({ outcome: 'blocked_address' });
  await expect(guard.resolve('gone.invalid', 80)).rejects.toMatchObject({ outcome: 'network_error' });
  for (const query of queries) expect(query).not.toHaveBeenCalled();
});

/** A name server that gives `fast.test` an A record, denies `gone.test` and ignores every other query. */
async function resolverWithServer() {
  const asked: string[] = [];
  const server = createSocket('udp4').on('message', (query, { port, address }) => {
    const end = query.indexOf(0, 12) + 5;
    const label = query.toString('latin1', 13, 17).toLowerCase();
    const found = label === 'fast' && query.readUInt16BE(end - 4) === 1;
    if (found) asked.push(label);
    else if (label !== 'gone') return;
    const header = Buffer.from(found ? '81800001000100000000' : '81830001000000000000', 'hex');
    const answer = Buffer.from(found ? 'c00c000100010000003c00047f000001' : '', 'hex');
    server.send([query.subarray(0, 2), header, query.subarray(12, end), answer], port, address);
  });
  await once(server.bind(0, '127.0.0.1'), 'listening');
  const nameServers = new dns.promises.Resolver({ timeout: 30_000, tries: 1 });
  nameServers.setServers([`127.0.0.1:${server.address().port}`]);
  cleanups.push(
    () => nameServers.cancel(),
    () => server.close(),
  );
  return { asked, resolve: createResolver(nameServers, async () => [{ address: '127.0.0.9', family: 4 }]) };
}

test('names that get no answer do not hold up another, which is asked for once', async () => {
  const { resolve, asked } = await resolverWithServer();
  const slow = Array.from({ length: 50 }, (_, index) => resolve(`slow${index}.test`));
  expect(await Promise.race([...slow, resolve('fast.test')])).toEqual([{ address: '127.0.0.1', family: 4 }]);
  await resolve('fast.test');
  expect(asked).toEqual(['fast']);
});

test("short names and names that DNS denies go to the system's resolver", async () => {
  const { resolve } = await resolverWithServer();
  for (const name of ['wiki', 'gone.test']) expect(await resolve(name)).toEqual([{ address: '127.0.0.9', family: 4 }]);
});

test('the hosts file gives each alias its addresses', () => {
  const hosts = parseHosts('# note\r\n127.0.0.5\tWiki wiki.test # old\r\n::1 wiki\nbad line');
  expect([...hosts.keys()]).toEqual(['wiki', 'wiki.test']);
  expect(hosts.get('wiki')?.map(({ family }) => family)).toEqual([4, 6]);
});
