import { randomBytes } from 'node:crypto';
import { setImmediate as tick, setTimeout as sleep } from 'node:timers/promises';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { client, serve, serveRaw, until } from './servers.ts';

const PAGE = Buffer.from(Array.from({ length: 30_000 }, (_, index) => index).join(' '));
const CODINGS: [string, (bytes: Uint8Array) => Uint8Array][] = [
  ['identity', (bytes) => bytes],
  ['gzip', gzipSync],
  ['X-GZIP', gzipSync],
  ['deflate', deflateSync],
  ['deflate', deflateRawSync],
  ['br', brotliCompressSync],
  ['deflate, gzip', (bytes) => gzipSync(deflateSync(bytes))],
];

function serveEncoded(coding: string, bytes: Uint8Array) {
  return serve((_, response) =>
    response.writeHead(200, { 'content-encoding': coding, 'content-length': bytes.length }).end(bytes),
  );
}

test.each(CODINGS)(
  'a %s body is decoded, its head can be seen first, and the socket is kept',
  async (coding, encode) => {
    const site = await serveEncoded(coding, encode(PAGE));
    const { get, text } = client();
    const response = await get(site.url);
    expect(String(await response.head())).toBe(String(PAGE.subarray(0, 4096)));
    expect(await response.head()).toHaveLength(4096);
    expect((await response.bytes(PAGE.length)).equals(PAGE)).toBe(true);
    await text(site.url);
    expect(site.sockets).toHaveLength(1);
  },
);

test('any body, in any coding and pieces, arrives whole or is too large', async () => {
  let current = { coding: '', bytes: new Uint8Array() as Uint8Array, size: 1 };
  const site = await serve((_, response) => {
    const { coding, bytes, size } = current;
    response.writeHead(200, { 'content-encoding': coding });
    void (async () => {
      for (let start = 0; start < bytes.length; start += size)
        await tick(response.write(bytes.subarray(start, start + size)));
      response.end();
    })();
  });
  const { get } = client();
  await fc.assert(
    fc.asyncProperty(
      fc.uint8Array({ maxLength: 60, size: 'max' }),
      fc.constantFrom(...CODINGS),
      fc.integer({ min: 1, max: 40 }),
      fc.nat(90),
      fc.boolean(),
      async (body, [coding, encode], size, cap, peek) => {
        current = { coding, bytes: encode(body), size };
        const response = await get(site.url);
        if (peek) await response.head();
        const result = await response.bytes(cap).then(
          (bytes) => [...bytes],
          (error) => error.outcome,
        );
        expect(result).toEqual(body.length > cap ? 'too_large' : [...body]);
      },
    ),
    { seed: 10, numRuns: 150 },
  );
});

test('a declared length over the cap is refused before the body comes', async () => {
  const site = await serveRaw((socket) => socket.write('HTTP/1.1 200 OK\r\nContent-Length: 1000001\r\n\r\n'));
  await expect((await client().get(site.url)).bytes(1_000_000)).rejects.toMatchObject({
    outcome: 'too_large',
    transient: false,
    message: 'The body is 1000001 bytes, over the limit of 1000000 bytes.',
  });
  await until(() => site.sockets[0]?.destroyed);
});

test('a body that inflates to 4 GB stops at the cap', async () => {
  const site = await serveEncoded(
    'gzip, gzip',
    gzipSync(Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(1 << 22))))),
  );
  const response = await client().get(site.url);
  await expect(response.bytes(1 << 20)).rejects.toMatchObject({ outcome: 'too_large' });
});

test('the cap counts decoded bytes, even where encoding made the body longer', async () => {
  const site = await serveEncoded('gzip', gzipSync(randomBytes(1000)));
  expect(await (await client().get(site.url)).bytes(1000)).toHaveLength(1000);
});

test('an empty body and a HEAD response are empty, whatever their headers say', async () => {
  const [empty, large] = await Promise.all([serveEncoded('gzip', Buffer.alloc(0)), serveEncoded('br', PAGE)]);
  const { get, text } = client();
  expect(await text(empty.url)).toBe('');
  expect(await (await get(large.url, { method: 'HEAD' })).bytes(1)).toHaveLength(0);
});

test.each([
  [
    'gzip',
    Buffer.concat([gzipSync(PAGE).subarray(0, 9000), Buffer.alloc(60_000, 0xff), gzipSync(PAGE)]),
    /gzip body is damaged/,
  ],
  ['gzip', PAGE, /gzip body is damaged/],
  ['br', PAGE, /br body is damaged/],
  ['zstd', PAGE, /zstd body is damaged/],
  ['gzip,gzip,gzip,gzip', PAGE, /more than 3/],
])('a bad %s body fails while the server still holds the connection open', async (coding, bytes, cause) => {
  const site = await serve((_, response) => response.writeHead(200, { 'content-encoding': coding }).write(bytes));
  await expect(client().text(site.url)).rejects.toMatchObject({
    outcome: 'unreadable',
    transient: false,
    message: expect.stringMatching(cause),
  });
  await until(() => site.sockets[0]?.destroyed);
});

test.each(CODINGS.slice(1))('half a %s body is never a success', async (coding, encode) => {
  const whole = encode(PAGE.subarray(0, 9000));
  const half = whole.subarray(0, whole.length / 2);
  const head = Buffer.from(`HTTP/1.0 200 OK\r\nContent-Encoding: ${coding}\r\n\r\n`);
  const [cut, damaged] = await Promise.all([
    serveRaw((socket) => socket.end(Buffer.concat([head, half]))),
    serveEncoded(coding, half),
  ]);
  await expect(client().text(cut.url)).rejects.toMatchObject({ outcome: 'network_error', transient: true });
  await expect(client().text(damaged.url)).rejects.toMatchObject({ outcome: 'unreadable' });
});

test('padding after a gzip stream is ignored', async () => {
  const site = await serveEncoded('gzip', Buffer.concat([gzipSync('ok'), Buffer.alloc(8)]));
  expect(await client().text(site.url)).toBe('ok');
});

test.each(CODINGS.slice(0, 2))(
  'discarding a small %s body keeps the socket, at any time and any number of times',
  async (coding, encode) => {
    const site = await serveEncoded(coding, encode(PAGE.subarray(0, 9000)));
    const { get } = client();
    for (const before of ['nothing', 'head', 'bytes', 'nothing']) {
      const response = await get(site.url);
      if (before === 'head') await response.head();
      if (before === 'bytes') await response.bytes(9000);
      response.discard();
      response.discard();
      await expect(response.bytes(9000)).rejects.toThrow(/already been read or discarded/);
      await sleep(10);
    }
    expect(site.sockets).toHaveLength(1);
  },
);

test('discarding during a read fails that read', async () => {
  const site = await serveRaw((socket) => socket.write('HTTP/1.1 200 OK\r\nContent-Length: 4\r\n\r\nha'));
  const response = await client().get(site.url);
  const reading = response.bytes(9);
  await tick();
  response.discard();
  site.sockets[0]?.write('lf');
  await expect(reading).rejects.toMatchObject({ outcome: 'network_error' });
});

test.each(CODINGS.slice(0, 2))(
  'a slow reader holds an endless %s body back, and leaving closes the socket',
  async (coding, encode) => {
    const piece = encode(randomBytes(1 << 16));
    let sent = 0;
    const site = await serve((_, response) => {
      const more = () => sent++ < 2000 && response.write(piece, more);
      response.writeHead(200, { 'content-encoding': coding });
      more();
    });
    for await (const _chunk of (await client().get(site.url)).stream(Infinity)) {
      await sleep(300);
      break;
    }
    expect(sent).toBeLessThan(400);
    await until(() => site.sockets[0]?.destroyed);
  },
);
