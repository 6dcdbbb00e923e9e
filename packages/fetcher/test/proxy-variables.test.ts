import { readSettings } from '@gleaner/schema';
import { cleanUp, startHttpProxy } from '@gleaner/testing';
import { afterAll, expect, test } from '@jest/globals';
import { AddressGuard } from '../src/index.ts';
import { hostMatcher } from '../src/proxy/host-list.ts';
import { client, serve } from './servers.ts';

afterAll(cleanUp);

const [A, B] = ['http://a.test:1/', 'http://b.test:2/'];

test.each([
  [
    { HTTP_PROXY: A, HTTPS_PROXY: B },
    { http: A, https: B },
  ],
  [{ HTTPS_PROXY: A, https_proxy: B, http_proxy: '' }, { https: B }],
  [
    { HTTP_PROXY: ' a.test:1 ', NO_PROXY: 'x, .y;z' },
    { http: A, except: ['x', '.y', 'z'] },
  ],
  [{ HTTP_PROXY: 'socks5://a.test', no_proxy: '*' }, {}],
  [
    { GLEANER_PROXY_URL: A, HTTPS_PROXY: B, NO_PROXY: '*' },
    { http: A, https: A },
  ],
])('%j is read as %j', (variables, expected) => {
  const defaults = { except: [], resolves: [] };
  expect({ ...defaults, ...readSettings(variables).proxy }).toEqual({ ...defaults, ...expected });
});

test.each([
  ['corp.test', 'http://corp.test', true],
  ['.CORP.test', 'http://corp.test.', true],
  ['*.corp.test', 'https://a.b.corp.test', true],
  ['corp.test', 'http://notcorp.test', false],
  ['bücher.test', 'http://xn--bcher-kva.test', true],
  ['corp.test:443', 'https://corp.test', true],
  ['corp.test:443', 'http://corp.test', false],
  ['10.0.0.0/8', 'http://10.2.3.4', true],
  ['10.0.0.0/8', 'http://11.2.3.4', false],
  ['3.4', 'http://10.2.3.4', false],
  ['::1', 'http://[::1]:81', true],
  ['[::1]:80', 'http://[::1]', true],
  ['[::1]:80', 'http://[::1]:81', false],
])('whether %s takes in %s: %s', (entry, url, expected) => {
  expect(hostMatcher([entry])(new URL(url))).toBe(expected);
});

test('leaving names to the proxy opens nothing that the guard can see is refused', async () => {
  const [{ port }, proxy] = [await serve((_, response) => response.end('hello')), await startHttpProxy()];
  const guard = new AddressGuard({ allowPublic: false, allow: [] }, async (name) =>
    name === 'known.test' ? [{ address: '127.0.0.1', family: 4 }] : [],
  );
  const { text } = client({ guard, proxies: { operators: { http: proxy.url, resolves: ['*'] } } });
  for (const host of ['known.test', '127.0.0.1'])
    await expect(text(`http://${host}:${port}`)).rejects.toMatchObject({ outcome: 'blocked_address' });
  expect(proxy.seen).toEqual([]);
  expect(await text(`http://unknown.test:${port}`)).toBe('hello');
});
