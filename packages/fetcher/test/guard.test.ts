import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { AddressGuard } from '../src/index.ts';
import { client, guardAllowing, serve } from './servers.ts';

/** `refusal` only compares: nothing is looked up or connected to. */
function refusal(address: string, allow: string[] = [], allowPublic = true): string | null {
  return new AddressGuard({ allowPublic, allow }).refusal(address, address, 80);
}

test.each([
  [
    'loopback',
    '127.0.0.1 127.255.0.9 127.1 0x7f.1 0177.0.0.1 2130706433 ::1 [::1] 0:0:0:0:0:0:0:1 ::ffff:127.0.0.1 ::ffff:7f00:1',
  ],
  ['private', '10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 100.64.0.1 fc00::1 fd12::1 ::ffff:10.0.0.1'],
  ['link-local', '169.254.1.1 fe80::1 fe80::1%eth0'],
  ['multicast', '224.0.0.1 ff02::1'],
  [
    'reserved',
    '0.0.0.0 0.1.2.3 192.0.0.8 192.0.2.1 198.18.0.1 240.0.0.1 255.255.255.255 :: fec0::1 2001:db8::1 2001::1',
  ],
  [
    'reserved',
    '::127.0.0.1 ::ffff:0:10.0.0.1 64:ff9b::7f00:1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:7f00:1:: 2002:c0a8:101::1',
  ],
])('%s addresses are refused in every spelling, with the way to allow them', (kind, addresses) => {
  for (const address of addresses.split(' ')) {
    const message = refusal(address) ?? `${address} was allowed`;
    expect(message).toContain(`is a ${kind} address; allow it with GLEANER_ALLOW_NETWORKS or --allow-network`);
    expect(refusal(address, [message.slice(message.lastIndexOf(' ') + 1, -1)])).toBeNull();
  }
});

test.each(['11.0.0.1', '172.32.0.1', '2600::1', '::ffff:11.0.0.1', '64:ff9b::11.0.0.1', '2002:b00:1::'])(
  '%s is public',
  (address) => {
    expect(refusal(address)).toBeNull();
    expect(refusal(address, [], false)).toContain('GLEANER_ALLOW_PUBLIC');
  },
);

test('an allowed range opens its own addresses and no others', () => {
  const allow = ['10.1.2.3/16', 'fd00::/8', '::ffff:192.168.0.0/112', '11.0.0.1'];
  const addresses = [
    '10.1.9.9',
    '::ffff:10.1.0.1',
    'fd00::1',
    '192.168.5.5',
    '11.0.0.1',
    '10.2.0.1',
    'fc00::1',
    '11.0.0.2',
    'name',
  ];
  expect(addresses.filter((address) => refusal(address, allow, false) === null)).toEqual(addresses.slice(0, 5));
  expect(() => refusal('10.0.0.1', ['10.0.0.0/33'])).toThrow('10.0.0.0/33');
});

test('a typed host and port is allowed alone, and only on loopback', () => {
  const guard = guardAllowing('localhost:8080', '[::1]:81', 'app.test:82');
  expect(guard.refusal('127.0.0.1', 'localhost', 8080)).toBeNull();
  expect(guard.refusal('::1', '::1', 81)).toBeNull();
  expect(guard.refusal('127.0.0.1', 'localhost', 8081)).toMatch(/^localhost resolves to 127.0.0.1, a loopback address/);
  expect(guard.refusal('127.0.0.1', 'other.test', 8080)).not.toBeNull();
  expect(guard.refusal('10.0.0.1', 'app.test', 82)).not.toBeNull();
});

test('every form that carries an IPv4 address is refused exactly when that address is', () => {
  fc.assert(
    fc.property(fc.ipV4(), (address) => {
      const hex = Buffer.from(address.split('.').map(Number)).toString('hex');
      const forms = [
        `0x${hex}`,
        `::ffff:${address}`,
        `64:ff9b::${address}`,
        `2002:${hex.slice(0, 4)}:${hex.slice(4)}::1`,
      ];
      expect(forms.map((form) => refusal(form) === null)).toEqual(forms.map(() => refusal(address) === null));
    }),
    { seed: 11, numRuns: 500 },
  );
});

test.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'site.test'])(
  'a server that is not allowed sees no connection as %s',
  async (host) => {
    const site = await serve((_, response) => response.end());
    await expect(client({ guard: guardAllowing() }).get(`http://${host}:${site.port}`)).rejects.toMatchObject({
      outcome: 'blocked_address',
      transient: false,
      connected: false,
    });
    expect(site.sockets).toEqual([]);
  },
);

test('each connection goes to the answer that was checked for it', async () => {
  const site = await serve((_, response) => response.writeHead(200, { connection: 'close' }).end('ok'));
  const answers = [['127.0.0.2', '127.0.0.1'], ['127.0.0.2']];
  const guard = new AddressGuard({ allowPublic: false, allow: ['127.0.0.1'] }, async () =>
    (answers.shift() ?? []).map((address) => ({ address, family: 4 })),
  );
  const { text } = client({ guard });
  const url = `http://site.test:${site.port}`;
  expect(await text(url)).toBe('ok');
  await expect(text(url)).rejects.toMatchObject({ outcome: 'blocked_address' });
  await expect(text(url)).rejects.toMatchObject({
    outcome: 'network_error',
    message: 'The name site.test was not found (ENOTFOUND).',
  });
});
