import { writeFileSync } from 'node:fs';
import http, { type RequestListener } from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { certificate, cleanUp, file, flatSite, serve, startHttpProxy, temporaryFolder, track } from '@gleaner/testing';
import { afterEach, describe, expect, test } from '@jest/globals';
import { FAST, recordsOf, User } from './user.ts';

afterEach(cleanUp);

const root = certificate('Company', { authority: true });
const own = certificate('Server', { issuer: root });

function trusting(env: Record<string, string> = {}): User {
  const path = join(temporaryFolder(), 'company.pem');
  writeFileSync(path, root.cert);
  return new User(undefined, { NODE_EXTRA_CA_CERTS: path, ...env });
}

/** Ends TLS in front of a plain server, as nginx or a load balancer does. Gives its own port. */
async function behindTls(inner: string, { keepsHost = true, shown = own } = {}): Promise<number> {
  const forward: RequestListener = (request, response) => {
    const { host, ...rest } = request.headers;
    const headers = { ...rest, 'x-forwarded-proto': 'https', ...(keepsHost ? { host } : { 'x-forwarded-host': host }) };
    const onward = http.request(inner + request.url, { method: request.method, headers, agent: false }, (reply) => {
      response.writeHead(reply.statusCode!, reply.headers).flushHeaders();
      reply.pipe(response);
    });
    request.pipe(onward.on('error', () => response.destroy()));
  };
  const server = https.createServer(shown, forward);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  track(server, async () => server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

async function crawl(user: User, url: string) {
  const { stderr } = await user.run('crawl', url, '-o', 'out', '--attempts', '1', ...FAST);
  const records = user.files('out').includes('pages.jsonl') ? recordsOf(user.read('out', 'pages.jsonl')) : [];
  return { stderr, outcomes: records.map(({ outcome }) => outcome), reason: records[0]?.reason };
}

const ALL_READ = { outcomes: ['ok', 'ok', 'ok'] };

describe('an HTTPS site under a private authority', () => {
  const secureSite = async () => behindTls((await serve(flatSite(3))).url);

  test('is crawled once the authority is trusted, and until then the reason says how', async () => {
    const url = `https://127.0.0.1:${await secureSite()}`;
    expect(await crawl(trusting(), url)).toMatchObject(ALL_READ);
    expect((await crawl(new User(), url)).reason).toContain('NODE_EXTRA_CA_CERTS');
  });

  test('is crawled if its chain lacks the intermediate', async () => {
    const issuer = certificate('Department', { issuer: root, authority: true });
    const site = await serve({ ...flatSite(3), '/issuer': file(issuer.cert, 'application/x-pem-file') });
    const shown = certificate('Server', { issuer, issuerUrl: `${site.url}/issuer` });
    const user = trusting({ GLEANER_ALLOW_NETWORKS: '127.0.0.1' });
    expect(await crawl(user, `https://127.0.0.1:${await behindTls(site.url, { shown })}`)).toMatchObject(ALL_READ);
  });

  test.each([
    ['plain', undefined],
    ['TLS', own],
  ])('is crawled through the %s proxy of HTTPS_PROXY', async (_name, tls) => {
    const [port, proxy, other] = [await secureSite(), await startHttpProxy(tls), await startHttpProxy()];
    const user = trusting({ HTTPS_PROXY: proxy.url, HTTP_PROXY: other.url });
    expect(await crawl(user, `https://127.0.0.1:${port}`)).toMatchObject(ALL_READ);
    expect([...new Set(proxy.seen), ...other.seen]).toEqual([`CONNECT 127.0.0.1:${port}`]);
  });

  test('is crawled by a name that only the proxy can resolve, once that is allowed', async () => {
    const [url, proxy] = [`https://site.invalid:${await secureSite()}`, await startHttpProxy()];
    expect((await crawl(trusting({ HTTPS_PROXY: proxy.url }), url)).reason).toContain('GLEANER_PROXY_RESOLVES');
    expect(proxy.seen).toEqual([]);
    const user = trusting({ HTTPS_PROXY: proxy.url, GLEANER_PROXY_RESOLVES: 'site.invalid' });
    expect(await crawl(user, url)).toMatchObject(ALL_READ);
  });
});

test('http_proxy carries a plain site, unless no_proxy names it', async () => {
  const [site, proxy] = [await serve(flatSite(3)), await startHttpProxy()];
  const direct = new User(undefined, { http_proxy: proxy.url, no_proxy: 'intranet, 127.0.0.1' });
  expect(await crawl(direct, site.url)).toMatchObject(ALL_READ);
  expect(proxy.seen).toEqual([]);
  site.requests.length = 0;
  expect(await crawl(new User(undefined, { http_proxy: proxy.url }), site.url)).toMatchObject(ALL_READ);
  expect(proxy.seen).toHaveLength(site.requests.length);
});

test('a proxy that cannot be used stops the command, and nothing goes round it', async () => {
  const site = await serve(flatSite(3));
  const { code, stderr } = await new User(undefined, { HTTP_PROXY: 'socks5://u:hush@127.0.0.1:9' }).run(
    'crawl',
    site.url,
  );
  expect(code).not.toBe(0);
  expect(stderr).toMatch(/HTTP_PROXY.*http or https proxy/);
  expect(stderr).not.toContain('hush');
  expect(site.requests).toEqual([]);
});

test.each([true, false])('the API works behind a TLS proxy (that keeps Host: %s)', async (keepsHost) => {
  const site = await serve(flatSite(3));
  const operator = new User(undefined, { GLEANER_API_KEYS: 'sesame', GLEANER_ALLOW_NETWORKS: '127.0.0.1' });
  const [inner] = await operator.start('serve', '--port', '0').waitForOutput(/^http\S+$/m);
  const front = `https://127.0.0.1:${await behindTls(inner, { keepsHost })}`;

  const user = trusting({ GLEANER_API_KEY: 'sesame' });
  await user.run('crawl', site.url, '-o', 'out', '--server', front, ...FAST);
  expect(user.files('out')).toEqual(['index.md', 'p0.md', 'p1.md', 'pages.jsonl']);

  const post = async (path: string, body: object, more: object) => {
    const headers = { 'content-type': 'application/json', authorization: `Basic ${btoa(':sesame')}`, ...more };
    const reply = await new Promise<http.IncomingMessage>((resolve, reject) =>
      https
        .request(front + path, { method: 'POST', headers, ca: root.cert, agent: false }, resolve)
        .on('error', reject)
        .end(JSON.stringify(body)),
    );
    return { status: reply.statusCode, location: reply.headers.location, body: JSON.parse(await text(reply)) };
  };
  const fromPageAt = (origin: string, site: string) => ({ origin, 'sec-fetch-site': site });
  const created = await post('/api/v1/crawls', { urls: [site.url] }, fromPageAt(front, 'same-origin'));
  expect(new URL(created.location!, front).href).toBe(`${front}/api/v1/crawls/${created.body.id}`);
  const foreign = await post('/api/v1/crawls', { urls: [site.url] }, fromPageAt('https://other.test', 'cross-site'));
  expect(foreign.status).toBe(403);
  const { body } = await post('/v2/crawl', { url: site.url }, {});
  expect(body.url).toBe(`${front}/v2/crawl/${body.id}`);
});
