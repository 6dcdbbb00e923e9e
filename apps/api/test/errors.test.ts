import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { cleanUp, startRedis } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import * as z from 'zod';
import { createApp } from '../src/http/app.ts';
import { MAX_BODY_BYTES, parseJson } from '../src/http/json-body.ts';
import { listen } from '../src/http/listen.ts';
import { idleUrls, send, type Sent } from './requests.ts';
import { startServer, type TestServer } from './server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startServer((await startRedis()).url);
});
afterAll(cleanUp);

const CRAWLS = '/api/v1/crawls';
const urls = idleUrls(1);
const json = JSON.stringify({ urls });

test.each<[string, string, Sent, number, RegExp]>([
  ['a value out of range', CRAWLS, { body: { urls, depth: -1 } }, 400, /^depth: .* 0 to 1000/],
  ['a value that is no choice', CRAWLS, { body: { urls, scope: 'all' } }, 400, /^scope: .*path.*host.*domain.*any/],
  ['an unknown key', CRAWLS, { body: { urls, retry: { tries: 1 } } }, 400, /^retry\.tries: .*maxAttempts/],
  ['a missing body', CRAWLS, { method: 'POST' }, 400, /needs a JSON body/],
  ['broken JSON', CRAWLS, { body: '{"urls": [' }, 400, /not valid JSON/],
  ['UTF-16', CRAWLS, { body: Buffer.from(`\ufeff${json}`, 'utf16le') }, 400, /not UTF-8/],
  ['millions of values', CRAWLS, { body: `[${'{},'.repeat(2e6)}0]` }, 413, /more than 2000000 values/],
  ['deep nesting', CRAWLS, { body: '['.repeat(1e6) }, 400, /deeper than 100/],
  ['another content type', CRAWLS, { body: json, headers: { 'content-type': 'text/plain' } }, 415, /application\/json/],
  ['a broken content type', CRAWLS, { body: json, headers: { 'content-type': 'json' } }, 415, /application\/json/],
  ['a compressed body', CRAWLS, { body: json, headers: { 'content-encoding': 'gzip' } }, 415, /Content-Encoding/],
  ['an empty Idempotency-Key', CRAWLS, { body: json, headers: { 'idempotency-key': '' } }, 400, /Idempotency-Key/],
  ['an unknown query key', `${CRAWLS}?page=2`, {}, 400, /^page: .*cursor, limit/],
  ['a limit that is no number', `${CRAWLS}?limit=ten`, {}, 400, /^limit: .* 1 to 1000/],
  ['a repeated query key', `${CRAWLS}?limit=1&limit=2`, {}, 400, /^limit: /],
  ['an unknown outcome', `${CRAWLS}/x/pages?outcome=fine`, {}, 400, /^outcome: .*http_error/],
  ['options for an action', `${CRAWLS}/x/retry`, { body: { urls } }, 400, /^urls: is not expected/],
  ['an unknown crawl', `${CRAWLS}/x/events`, {}, 404, /no crawl "x"/],
  ['an unknown route', '/api/v1/crawl', { body: '{' }, 404, /no route/],
  ['a wrong method', CRAWLS, { method: 'PUT' }, 405, /GET, HEAD, POST/],
  ['a broken escape', `${CRAWLS}/%zz`, {}, 400, /percent escape/],
  ['a very long id', `${CRAWLS}/${'x'.repeat(3000)}`, {}, 414, /too long/],
  ['very large headers', CRAWLS, { headers: { cookie: 'x'.repeat(20_000) } }, 431, /too large/],
])('%s gets a problem document that names the cause', async (_name, path, sent, status, detail) => {
  const answer = await send(server.url + path, sent);
  expect(answer.status).toBe(status);
  expect(answer.headers['content-type']).toContain('application/problem+json');
  expect(answer.json).toMatchObject({ type: 'about:blank', status, detail: expect.stringMatching(detail) });
});

test('every wrong field is listed by its path', async () => {
  const { json } = await send(server.url + CRAWLS, { body: { urls: [1], speed: { rate: 0 } } });
  expect(json.errors.map(({ field }: { field: string }) => field)).toEqual(['urls[0]', 'speed.rate']);
});

test('JSON with a byte-order mark and Windows line ends is accepted', async () => {
  expect((await send(server.url + CRAWLS, { body: `\ufeff${json}\r\n` })).status).toBe(202);
});

test('any JSON within the limits is read as JSON.parse reads it', () => {
  const bracketed = fc.string({ unit: fc.constantFrom('[', '{', '"', '\\'), maxLength: 600, size: 'max' });
  const property = fc.property(fc.tuple(bracketed, fc.jsonValue(), bracketed), (value) => {
    expect(parseJson(Buffer.from(JSON.stringify(value)))).toEqual(JSON.parse(JSON.stringify(value)));
  });
  fc.assert(property, { seed: 1 });
});

test('a body that is announced as too large is refused before it is sent', async () => {
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
  const head = `Host: localhost\r\nContent-Type: application/json\r\nContent-Length: ${MAX_BODY_BYTES + 1}`;
  socket.write(`POST ${CRAWLS} HTTP/1.1\r\n${head}\r\nConnection: close\r\n\r\n`);
  expect(await text(socket)).toMatch(/^HTTP\/1.1 413 .*32 MiB/s);
});

test('a caller who sends too large a body anyway gets to read the reason', async () => {
  const body = Buffer.alloc(MAX_BODY_BYTES + 1, ' ');
  const headers = { 'content-type': 'application/json' };
  expect((await fetch(server.url + CRAWLS, { method: 'POST', headers, body })).status).toBe(413);
  expect((await send(server.url + CRAWLS, { body, headers: { 'transfer-encoding': 'chunked' } })).status).toBe(413);
});

test("a request's secrets reach no reply and no log, even when it is refused", async () => {
  const secrets = { headers: { 'x-token': 'hush' }, cookies: { id: 'hush' }, proxy: 'http://u:hush@127.0.0.1:9' };
  const bodies = [
    { urls: ['http://u:hush@127.0.0.1:9/'], ...secrets },
    { urls, headers: { 'x-token': 'hush\n' }, proxy: 'hush', basicAuth: { username: 'hush:', password: 1 } },
    '{"headers": {"x-token": hush}}',
    '{"urls": [], "limit": 10, "cookies": {"id": "hush", "x": }, "depth": 2, "scope": "any"}',
    'hush',
  ];
  const answers = await Promise.all(bodies.map((body) => send(server.url + CRAWLS, { body })));
  expect(answers.map(({ status }) => status)).toEqual([202, 400, 400, 400, 400]);
  answers.push(await send(`${server.url}/nowhere?key=hush`), await send(server.url + CRAWLS));
  expect(answers.map((answer) => answer.text).join() + server.logs.join()).not.toContain('hush');
  expect(server.logs.join()).toContain('"level":"debug","method":"GET","path":"/nowhere","status":404');
});

test('a group of routes can give its errors another shape, and a crash is logged but not shown', async () => {
  const { engine } = server;
  const settings = { ...engine.settings, apiKeys: ['key'] };
  const { api, shutdown } = createApp({ ...engine, settings });
  api.renderErrors('/other', ({ status, detail }) => ({ failed: status, why: detail }));
  const handle = () => Promise.reject(new Error('inner workings'));
  api.route({ method: 'POST', path: '/other/a', tag: 'T', summary: 'S', body: z.object({ n: z.int() }), handle });
  const url = await listen(api.app, settings);

  const headers = { authorization: 'Bearer key' };
  const answers = await Promise.all([
    send(`${url}/other/a`, { body: {} }),
    send(`${url}/other/a`, { body: {}, headers }),
    send(`${url}/other/b`, { headers }),
    send(`${url}/other/a`, { body: { n: 1 }, headers }),
    send(`${url}/otherwise`, { headers }),
  ]);
  await shutdown.stop();
  expect(answers.map(({ json }) => json.failed)).toEqual([401, 400, 404, 500, undefined]);
  expect(answers[3].text).not.toContain('inner workings');
  expect(server.logs.filter((line) => line.includes('"level":"error"')).join()).toContain('inner workings');
});
