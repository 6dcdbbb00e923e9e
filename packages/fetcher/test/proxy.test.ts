import type { IncomingMessage } from 'node:http';
import { connect, type Socket } from 'node:net';
import { expect, test } from '@jest/globals';
import { AddressGuard } from '../src/index.ts';
import { client, guardAllowing, serve, serveRaw, serveTls, until } from './servers.ts';

const CREDENTIALS = `Basic ${btoa('ann:p@ss')}`;

/** A proxy that answers http requests itself, and leads every tunnel to one https site. */
async function proxied(serveProxy = serve) {
  const site = await serveTls((request, response) => response.end(JSON.stringify(request.headers)));
  const seen: string[] = [];
  const admits = (request: IncomingMessage) =>
    seen.push(`${request.method} ${request.url}`) && request.headers['proxy-authorization'] === CREDENTIALS;
  const proxy = await serveProxy((request, response) =>
    response.writeHead(admits(request) ? 200 : 407).end(request.headers.host),
  );
  proxy.server.on('connect', (request: IncomingMessage, socket: Socket) => {
    if (!admits(request)) return socket.end('HTTP/1.1 407 No\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket
      .on('error', () => {})
      .pipe(connect(site.port, '127.0.0.1').on('error', () => {}))
      .pipe(socket);
  });
  const host = `site.test:${site.port}`;
  return { site, proxy, seen, host, proxyUrl: proxy.url.replace('//', '//ann:p%40ss@') };
}

test.each([
  ['http', serve],
  ['https', serveTls],
])(
  'http and https pages come through an %s proxy, and the site never sees its credentials',
  async (_name, serveProxy) => {
    const { seen, host, proxyUrl } = await proxied(serveProxy);
    const { text } = client({ proxies: { crawls: proxyUrl } });
    expect(await text('http://other.test:81/a?b#c')).toBe('other.test:81');
    for (let count = 0; count < 3; count++) {
      const headers = JSON.parse(await text(`https://${host}/`));
      expect([headers.host, headers['proxy-authorization']]).toEqual([host, undefined]);
    }
    expect(seen).toEqual(['GET http://other.test:81/a?b', `CONNECT ${host}`]);
  },
);

test('TLS is verified through the tunnel', async () => {
  const { site, proxyUrl } = await proxied();
  await expect(client({ proxies: { crawls: proxyUrl } }).get(`https://other.test:${site.port}`)).rejects.toMatchObject({
    transient: false,
    message: expect.stringContaining('another name'),
  });
  await expect(
    client({ proxies: { crawls: proxyUrl }, certificateAuthority: undefined }).get(site.url),
  ).rejects.toMatchObject({
    message: expect.stringContaining('not trusted'),
  });
  expect(await client({ proxies: { crawls: proxyUrl } }).text(site.url)).toContain('127.0.0.1');
});

test.each(['http', 'https'])(
  'for an %s page the target is guarded, and the proxy too unless it is trusted',
  async (scheme) => {
    const { proxy, host, proxyUrl } = await proxied();
    const url = `${scheme}://${host}`;
    const blocked = { outcome: 'blocked_address' };
    const mixed = new AddressGuard({ allowPublic: false, allow: ['127.0.0.1'] }, async () =>
      ['127.0.0.1', '127.0.0.2'].map((address) => ({ address, family: 4 })),
    );
    await expect(
      client({ proxies: { operators: { http: proxyUrl, https: proxyUrl } }, guard: guardAllowing() }).get(url),
    ).rejects.toMatchObject(blocked);
    await expect(client({ proxies: { crawls: proxyUrl }, guard: mixed }).get(url)).rejects.toMatchObject(blocked);
    await expect(client({ proxies: { crawls: proxyUrl }, guard: guardAllowing(host) }).get(url)).rejects.toMatchObject(
      blocked,
    );
    await expect(
      client({ proxies: { crawls: `http://proxy.test:${proxy.port}` }, guard: guardAllowing(host) }).get(url),
    ).rejects.toMatchObject(blocked);
    expect(proxy.sockets).toEqual([]);
    expect(
      await client({ proxies: { operators: { http: proxyUrl, https: proxyUrl } }, guard: guardAllowing(host) }).text(
        url,
      ),
    ).toContain(host);
  },
);

test.each(['http', 'https'])(
  'a wrong password or a stopped proxy is named for an %s page, without the credentials',
  async (scheme) => {
    const { proxy, host, proxyUrl } = await proxied();
    await expect(
      client({ proxies: { crawls: proxyUrl.replace('ann', 'bob') } }).get(`${scheme}://${host}`),
    ).rejects.toMatchObject({
      transient: false,
      message: `The proxy 127.0.0.1:${proxy.port} wants a valid user name and password (HTTP 407).`,
    });
    proxy.server.close();
    await expect(client({ proxies: { crawls: proxyUrl } }).get(`${scheme}://${host}`)).rejects.toMatchObject({
      transient: true,
      message: `The connection to the proxy 127.0.0.1:${proxy.port} was refused (ECONNREFUSED).`,
    });
  },
);

test('the deadline closes a tunnel that never opens', async () => {
  const proxy = await serveRaw(() => {});
  await expect(
    client({ proxies: { crawls: proxy.url } }).get(`https://site.test:${proxy.port}`, { timeoutMs: 300 }),
  ).rejects.toMatchObject({ outcome: 'timeout', connected: false });
  await until(() => proxy.sockets[0]?.destroyed);
});
