import { X509Certificate } from 'node:crypto';
import http2, { type ServerHttp2Stream } from 'node:http2';
import https from 'node:https';
import net from 'node:net';
import type { Writable } from 'node:stream';
import { text as readText } from 'node:stream/consumers';
import tls from 'node:tls';
import { gzipSync } from 'node:zlib';
import { type Certificate, certificate, certificateBundle, cleanUp, startHttpProxy } from '@gleaner/testing';
import { afterAll, describe, expect, test } from '@jest/globals';
import { FAILS, useChromium } from './chromium.ts';
import { client, guardAllowing, listen, serve, until } from './servers.ts';

const root = certificate('Root', { authority: true });
const inChromium = useChromium(root);
afterAll(cleanUp);

const trusting = (options = {}) => client({ certificateAuthority: root.cert, ...options });
const PLAIN = { 'content-type': 'text/plain' };

async function serveSecure(server: tls.Server) {
  const site = await listen(server);
  return { ...site, url: `https://127.0.0.1:${site.port}` };
}

/** What Gleaner reads directly and through a proxy, and what Chromium does. */
async function readings(url: string) {
  const proxy = await startHttpProxy();
  const read = (options = {}) =>
    trusting(options)
      .text(url)
      .catch((error) => (error.name === 'FetchError' ? FAILS : error));
  return [await read(), await read({ proxies: { crawls: proxy.url } }), await inChromium(url)];
}
const all = (text: string) => [text, text, text];

describe('a server that speaks only HTTP/2', () => {
  const own = certificate('Site', { issuer: root });
  const serveHttp2 = (answer: (stream: ServerHttp2Stream, headers: http2.IncomingHttpHeaders) => unknown) =>
    serveSecure(
      http2
        .createSecureServer(own)
        .on('stream', (stream, headers) => answer(stream.on('error', () => {}) as ServerHttp2Stream, headers)),
    );
  const hello = (stream: ServerHttp2Stream) => {
    stream.respond({ ...PLAIN, 'content-encoding': 'gzip', 'x-n': ['1', '2'] });
    stream.end(gzipSync('hello'));
  };

  test('is read, over one connection once it is known', async () => {
    const site = await serveHttp2(hello);
    const { get, text } = trusting();
    expect((await get(site.url)).headerLines('x-n')).toEqual(['1', '2']);
    expect(await Promise.all([text(site.url), text(site.url), text(site.url)])).toEqual(all('hello'));
    expect(site.sockets).toHaveLength(2);
    expect(await readings(site.url)).toEqual(all('hello'));
  });

  test('is read if it accepts the handshake for HTTP/1.1 all the same', async () => {
    const inner = http2.createServer().on('stream', hello);
    const contexts = { ...own, ALPNProtocols: ['h2'] };
    const [agreeing, silent] = [tls.createServer(contexts), tls.createServer(own)];
    agreeing.on('secureConnection', (socket) => inner.emit('connection', socket));
    silent.on('secureConnection', (socket) =>
      socket.on('error', () => {}).end(Buffer.from('000000040000000000', 'hex')),
    );
    let connections = 0;
    const front = await listen(net.createServer());
    front.server.on('connection', (socket) => (connections++ === 0 ? silent : agreeing).emit('connection', socket));
    expect(await trusting().text(`https://127.0.0.1:${front.port}`)).toBe('hello');
  });

  test('is read if it refuses HTTP/1.1 with a status, which stands if it has nothing better', async () => {
    const answer = (
      request: { httpVersion: string },
      response: { writeHead(status: number, headers?: typeof PLAIN): Writable },
    ) =>
      request.httpVersion === '2.0' ? response.writeHead(200, PLAIN).end('hello') : response.writeHead(505).end('no');
    const site = await serveSecure(http2.createSecureServer({ ...own, allowHTTP1: true }, answer));
    expect(await readings(site.url)).toEqual(all('hello'));
    const response = await trusting().get((await serveSecure(https.createServer(own, answer))).url);
    expect([response.status, String(await response.bytes(9))]).toEqual([505, 'no']);
  });

  test('gets the method, target, headers and body, and may answer without a body or with a long one', async () => {
    const site = await serveHttp2(async (stream, headers) => {
      if (headers[':path'] === '/none') return stream.respond({ ':status': 304 }, { endStream: true });
      const body = await readText(stream);
      stream.respond();
      stream.end(`${headers[':method']} ${headers[':path']} ${headers['user-agent']} ${headers['cookie']} ${body}`);
    });
    const { text } = trusting();
    const body = 'x'.repeat(3_000_000);
    const sent = { method: 'POST', body, headers: { cookie: 'a=b', connection: 'close' } };
    expect((await text(`${site.url}/a?`, sent)) === `POST /a? Test/1 a=b ${body}`).toBe(true);
    expect(await text(`${site.url}/none`)).toBe('');
  });

  test.each<[string, (stream: ServerHttp2Stream, drop: () => void) => void]>([
    ['resets the stream', (stream) => stream.destroy(new Error('gone'))],
    ['resets the stream, and names no error', (stream) => stream.destroy()],
    ['ends the session', (stream) => stream.session!.destroy()],
    ['drops the connection', (_stream, drop) => drop()],
  ])('fails if it %s in the middle of a body', async (_name, cut) => {
    let open: ServerHttp2Stream;
    const site = await serveHttp2((stream) => {
      stream.respond(PLAIN);
      stream.write('half');
      open = stream;
    });
    const body = (await trusting().get(site.url)).stream(99)[Symbol.asyncIterator]();
    await body.next();
    cut(open!, () => site.sockets.forEach((socket) => socket.destroy()));
    await expect(body.next()).rejects.toMatchObject({ outcome: 'network_error', transient: true });
  });

  test('is read after it has closed its session, and is let go of at the deadline', async () => {
    let waiting: ServerHttp2Stream | undefined;
    const site = await serveHttp2((stream, headers) => {
      if (headers[':path'] === '/never') return (waiting = stream);
      hello(stream);
      return stream.session!.close();
    });
    const { text } = trusting();
    for (let count = 0; count < 5; count++) expect(await text(site.url)).toBe('hello');
    await expect(text(`${site.url}/never`, { timeoutMs: 1500 })).rejects.toMatchObject({ outcome: 'timeout' });
    await until(() => waiting?.destroyed ?? true);
  });

  test('must have a good certificate', async () => {
    const site = await serveHttp2(hello);
    await expect(client().get(site.url)).rejects.toMatchObject({ message: expect.stringContaining('not trusted') });
    await expect(trusting().get(`https://other.test:${site.port}`)).rejects.toMatchObject({
      message: expect.stringContaining('another name'),
    });
  });
});

describe('a chain that lacks its intermediate', () => {
  const der = ({ cert }: Certificate) => new X509Certificate(cert).raw;
  let names = 0;
  const authority = (issuer?: Certificate, issuerUrl?: string) =>
    certificate(`Authority ${++names}`, { issuer, issuerUrl, authority: true });

  async function publish(file: string | Buffer) {
    const asked: unknown[] = [];
    const site = await serve((request, response) => {
      asked.push(request.headers['cookie']);
      if (request.url === '/moved') response.writeHead(301, { location: '/' }).end();
      else response.end(file);
    });
    return { ...site, asked };
  }

  async function serveUnder(issuer: Certificate, issuerUrl: string, sent = '') {
    const { key, cert } = certificate('Site', { issuer, issuerUrl });
    const requests: unknown[] = [];
    const server = https.createServer({ key, cert: cert + sent }, (request, response) => {
      requests.push(request.url);
      response.writeHead(200, PLAIN).end('hello');
    });
    return { ...(await serveSecure(server)), requests };
  }

  test.each([
    ['DER', der, ''],
    ['PEM', ({ cert }: Certificate) => cert, ''],
    ['a bundle', (issuer: Certificate) => certificateBundle(root, issuer), ''],
    ['DER behind a redirect', der, '/moved'],
  ])('is completed from %s', async (_name, encode, path) => {
    const issuer = authority(root);
    const site = await serveUnder(issuer, (await publish(encode(issuer))).url + path);
    expect(await readings(site.url)).toEqual(all('hello'));
  });

  test.each([false, true])('is completed over two steps, the first of them sent: %s', async (isSent) => {
    const upper = authority(root);
    const lower = authority(upper, (await publish(der(upper))).url);
    const site = await serveUnder(lower, (await publish(der(lower))).url, isSent ? lower.cert : '');
    expect(await readings(site.url)).toEqual(all('hello'));
  });

  test('is completed for a server that speaks only HTTP/2', async () => {
    const issuer = authority(root);
    const own = certificate('Site', { issuer, issuerUrl: (await publish(der(issuer))).url });
    const server = http2.createSecureServer(own, (_, response) => response.writeHead(200, PLAIN).end('hello'));
    expect(await readings((await serveSecure(server)).url)).toEqual(all('hello'));
  });

  test("is fetched once, without the caller's headers, and the name is still checked", async () => {
    const issuer = authority(root);
    const store = await publish(der(issuer));
    const site = await serveUnder(issuer, store.url);
    const { text } = trusting();
    const read = () => text(site.url, { headers: { cookie: 'secret' } });
    expect(await Promise.all([read(), read(), read()])).toEqual(all('hello'));
    expect(store.asked).toEqual([undefined]);
    await expect(text(`https://other.test:${site.port}`)).rejects.toMatchObject({
      message: expect.stringContaining('another name'),
    });
  });

  test('is fetched through the guard', async () => {
    const issuer = authority(root);
    const store = await publish(der(issuer));
    const site = await serveUnder(issuer, store.url);
    await expect(trusting({ guard: guardAllowing(`127.0.0.1:${site.port}`) }).get(site.url)).rejects.toMatchObject({
      outcome: 'network_error',
      transient: false,
      message: expect.stringMatching(/not trusted.*loopback address/),
    });
    expect(store.sockets).toEqual([]);
  });

  test.each<[string, () => Certificate | Promise<Certificate>]>([
    ['signs itself', () => authority()],
    ['only claims the trusted root as its issuer', () => authority(certificate('Root', { authority: true }))],
    ["is another site's certificate", () => certificate('Other', { issuer: root })],
    [
      "looks like a root, and was signed with another site's key",
      async () => {
        const issuer = certificate('Other', { issuer: root });
        return certificate('Other', { issuer, issuerUrl: (await publish(der(issuer))).url, authority: true });
      },
    ],
  ])('stays untrusted if what is fetched %s', async (_name, make) => {
    const issuer = await make();
    const site = await serveUnder(issuer, (await publish(der(issuer))).url);
    expect(await readings(site.url)).toEqual(all(FAILS));
    expect(site.requests).toEqual([]);
  });
});
