import { getEventListeners } from 'node:events';
import { text as readText } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { AddressGuard } from '../src/index.ts';
import { MAX_IDLE_SOCKETS } from '../src/pool.ts';
import { client, serve, serveRaw, serveTls, until } from './servers.ts';

const OK = 'HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok';

test("the URL is sent as written, with our name and the caller's headers", async () => {
  const site = await serve(({ url, headers }, response) => response.end(JSON.stringify({ url, ...headers })));
  const { text } = client();
  expect(
    JSON.parse(await text(`http://site.test:${site.port}//Red/%zz/?docId=Q7#top`, { headers: { Accept: 'a/b' } })),
  ).toMatchObject({
    url: '//Red/%zz/?docId=Q7',
    host: `site.test:${site.port}`,
    'user-agent': 'Test/1',
    accept: 'a/b',
  });
  expect(JSON.parse(await text(`${site.url}/a?`))).toMatchObject({
    url: '/a?',
    accept: expect.stringContaining('html'),
  });
});

test.each([302, 404, 503])('a %d is one request and an ordinary response', async (status) => {
  let requests = 0;
  const site = await serve((_, response) =>
    response.writeHead(status, { location: '/b', 'x-n': [`${++requests}`, 'b'] }).end('why'),
  );
  const response = await client().get(site.url);
  expect([response.status, response.headers.location, String(await response.bytes(9))]).toEqual([status, '/b', 'why']);
  expect(response.headerLines('x-n')).toEqual(['1', 'b']);
  expect(requests).toBe(1);
});

test('a POST is sent with its body or without one', async () => {
  const site = await serve(
    (request, response) => void readText(request).then((body) => response.end(`${request.method} ${body}`)),
  );
  const { text } = client();
  expect(await text(site.url, { method: 'POST', body: 'é' })).toBe('POST é');
  expect(await text(site.url, { method: 'post' })).toBe('POST ');
});

test.each([
  ['bare line feeds', 'HTTP/1.1 200 OK\nContent-Length: 2\n\nok'],
  ['a control byte in a header', 'HTTP/1.1 200 OK\r\nSet-Cookie: a=\x01\r\nContent-Length: 2\r\n\r\nok'],
  ['40 kB of headers', `HTTP/1.1 200 OK\r\nX: ${'a'.repeat(40_000)}\r\nContent-Length: 2\r\n\r\nok`],
  ['early hints', `HTTP/1.1 103 Early Hints\r\n\r\n${OK}`],
  ['bytes past its length', `${OK} and more`],
  ['no length', 'HTTP/1.0 200 OK\r\n\r\nok'],
])('a response with %s is read', async (_name, answer) => {
  const site = await serveRaw((socket) => socket.end(answer));
  const response = await client().get(site.url);
  await until(() => site.sockets[0]?.destroyed);
  expect(String(await response.bytes(2))).toBe('ok');
});

test.each([
  ['nothing', '', /closed before/],
  ['another protocol', 'SSH-2.0-server\r\n', /not valid HTTP/],
  ['an upgrade', 'HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n', /not valid HTTP/],
  ['endless headers', `HTTP/1.1 200 OK\r\nX: ${'a'.repeat(200_000)}`, /too large/],
  ['less than its length', 'HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nok', /closed before/],
  ['no last chunk', 'HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nok\r\n', /closed before/],
  ['a bad chunk', 'HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nok\r\nzz\r\n', /not valid HTTP/],
])('a server that sends %s is a network error', async (_name, answer, cause) => {
  const site = await serveRaw((socket) => socket.end(answer));
  await expect(client().text(site.url)).rejects.toMatchObject({
    outcome: 'network_error',
    connected: true,
    message: expect.stringMatching(cause),
  });
});

test('a reset in a body without a length is no success', async () => {
  const site = await serveRaw((socket) => socket.write('HTTP/1.0 200 OK\r\n\r\nhalf'));
  const response = await client().get(site.url);
  site.sockets[0]?.resetAndDestroy();
  await expect(response.bytes(99)).rejects.toMatchObject({ outcome: 'network_error', transient: true });
});

test('a server that has stopped is a transient error with no connection', async () => {
  const site = await serve(() => {});
  site.server.close();
  await expect(client().get(site.url)).rejects.toMatchObject({
    outcome: 'network_error',
    transient: true,
    connected: false,
    message: `The connection to 127.0.0.1:${site.port} was refused (ECONNREFUSED).`,
  });
});

test('a header that cannot be sent fails for good, without showing its value', async () => {
  const site = await serve((_, response) => response.end());
  await expect(client().get(site.url, { headers: { cookie: 'secret\r\nx: y' } })).rejects.toMatchObject({
    transient: false,
    message: expect.not.stringContaining('secret'),
  });
});

test('one deadline covers the lookup, the wait for headers and a dripping body', async () => {
  const site = await serve((request, response) => {
    if (request.url !== '/drip') return;
    const timer = setInterval(() => response.write('.'), 5);
    response.on('close', () => clearInterval(timer));
  });
  const guard = new AddressGuard({ allowPublic: false, allow: ['127.0.0.1'] }, () => new Promise(() => {}));
  const { text } = client({ guard });
  const failures = await Promise.all(
    [`http://site.test:${site.port}`, site.url, `${site.url}/drip`].map((url) =>
      text(url, { timeoutMs: 700 }).catch((error) => error),
    ),
  );
  expect(failures).toMatchObject([
    { outcome: 'timeout', transient: true, connected: false },
    { outcome: 'timeout', connected: true, message: expect.stringMatching(/^No response.*700 ms\.$/) },
    { outcome: 'timeout', connected: true, message: expect.stringMatching(/^The body/) },
  ]);
  await until(() => site.sockets.every((socket) => socket.destroyed));
});

test("an abort rejects with the signal's reason, before, during and after the headers", async () => {
  const site = await serve((request, response) => request.url === '/body' && response.write('.'));
  const { get } = client();
  const controller = new AbortController();
  const { signal } = controller;
  const waiting = [get(site.url, { signal }), (await get(`${site.url}/body`, { signal })).bytes(9)];
  const reason = new Error('lease lost');
  controller.abort(reason);
  const results = await Promise.allSettled([...waiting, get(site.url, { signal })]);
  expect(results).toEqual(Array(3).fill({ status: 'rejected', reason }));
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

test('closing the fetcher fails what is under way', async () => {
  const site = await serve(() => {});
  const { get, fetcher } = client();
  const waiting = get(site.url);
  fetcher.close();
  await expect(waiting).rejects.toMatchObject({ outcome: 'network_error', transient: true });
});

test('requests in a row share one connection', async () => {
  const site = await serveTls((_, response) => response.end('ok'));
  const { text } = client();
  for (let count = 0; count < 20; count++) expect(await text(site.url)).toBe('ok');
  expect(site.sockets).toHaveLength(1);
});

test("stale keep-alive sockets are not the page's failure, but a POST is never sent twice", async () => {
  const used = new Set();
  const site = await serveRaw((socket) => (used.has(socket) ? socket.destroy() : used.add(socket) && socket.write(OK)));
  const { text } = client();
  await Promise.all([text(site.url), text(site.url), text(site.url)]);
  expect(await text(site.url)).toBe('ok');
  await expect(text(site.url, { method: 'POST' })).rejects.toMatchObject({ transient: true });
  expect(site.sockets).toHaveLength(4);
});

test("the excess of one response is not the next page's failure", async () => {
  const used = new Set();
  const site = await serveRaw((socket) => socket.write(used.has(socket) ? '</html>' : used.add(socket) && OK));
  const { text } = client();
  expect([await text(site.url), await text(site.url)]).toEqual(['ok', 'ok']);
});

test('idle sockets stay bounded over many hosts', async () => {
  const site = await serveRaw((socket) => socket.write(OK));
  const { text } = client();
  for (let host = 0; host < MAX_IDLE_SOCKETS + 40; host++) await text(`http://h${host}.test:${site.port}`);
  await until(() => site.sockets.slice(0, 40).every((socket) => socket.destroyed));
  expect(site.sockets.filter((socket) => !socket.destroyed)).toHaveLength(MAX_IDLE_SOCKETS);
});

test('TLS is verified, and a bad certificate is not worth a retry', async () => {
  const site = await serveTls((_, response) => response.end('ok'));
  const plain = await serve(() => {});
  const failure = (cause: RegExp) => ({
    outcome: 'network_error',
    transient: false,
    message: expect.stringMatching(cause),
  });
  expect(await client().text(`https://site.test:${site.port}`)).toBe('ok');
  await expect(client({ certificateAuthority: undefined }).get(site.url)).rejects.toMatchObject(failure(/not trusted/));
  await expect(client().get(`https://other.test:${site.port}`)).rejects.toMatchObject(failure(/another name/));
  await expect(client().get(`https://127.0.0.1:${plain.port}`)).rejects.toMatchObject(failure(/plain http/));
});
