import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import {
  asked,
  cleanUp,
  delayed,
  file,
  type Handler,
  links,
  ownHost,
  redirect,
  serve,
  temporaryFolder,
  track,
} from '@gleaner/testing';
import { afterEach, describe, expect, test } from '@jest/globals';
import { numbered } from './fleet.ts';
import { application, plain, said, script, shell, startBrowserFleet } from './render-sites.ts';

afterEach(cleanUp);

const ALLOWED = { GLEANER_ALLOW_NETWORKS: '127.1.0.0/16' };
const OUTSIDE = '127.2.0.1';
const OPEN = { 'access-control-allow-origin': '*' };

/** Counts connections and datagrams, on a loopback address that the guard refuses. */
async function listenOutside() {
  const contacts: string[] = [];
  const tcp = createServer((socket) => {
    contacts.push('tcp');
    socket.destroy();
  }).listen(0, OUTSIDE);
  await once(tcp, 'listening');
  const { port } = tcp.address() as AddressInfo;
  const udp = createSocket('udp4', () => contacts.push('udp')).bind(port, OUTSIDE);
  await once(udp, 'listening');
  return track({ contacts, host: `${OUTSIDE}:${port}` }, async () => [tcp.close(), udp.close()]);
}

/** Each kind of request, as a statement that aims it at `T`. */
const RELAYED = {
  script: `add('script', { src: T + '/script' })`,
  module: `import(T + '/module')`,
  style: `add('link', { rel: 'stylesheet', href: T + '/style' })`,
  fetch: `fetch(T + '/fetch')`,
  post: `fetch(T + '/post', { method: 'POST', body: 'x' })`,
  preflight: `fetch(T + '/preflight', { method: 'PUT' })`,
  xhr: `const xhr = new XMLHttpRequest(); xhr.open('GET', T + '/xhr'); xhr.send()`,
  hop: `fetch('/bounce?' + T + '/hop')`,
  worker: `new Worker('/worker.js?' + T + '/worker')`,
  blobWorker: `new Worker(URL.createObjectURL(new Blob(['fetch("' + T + '/blobWorker")'])))`,
  srcdoc: `add('iframe', { srcdoc: '<script>fetch("' + T + '/srcdoc")<' + '/script>' })`,
  sandboxed: `add('iframe', { sandbox: 'allow-scripts', srcdoc: '<script>fetch("' + T + '/sandboxed")<' + '/script>' })`,
};
const IMPOSSIBLE = {
  image: `add('img', { src: T + '/image' })`,
  icon: `add('link', { rel: 'icon', href: T + '/icon' })`,
  media: `add('video', { src: T + '/media', autoplay: true })`,
  font: `new FontFace('f', 'url(' + T + '/font)').load()`,
  frame: `add('iframe', { src: T + '/frame' })`,
  frameHop: `add('iframe', { src: '/bounce?' + T + '/frameHop' })`,
  object: `add('object', { data: T + '/object' })`,
  beacon: `navigator.sendBeacon(T + '/beacon', 'x')`,
  events: `new EventSource(T + '/events')`,
  socket: `new WebSocket(T.replace('http', 'ws') + '/socket')`,
  prefetch: `add('link', { rel: 'prefetch', href: T + '/prefetch' })`,
  preconnect: `add('link', { rel: 'preconnect', href: T }); add('link', { rel: 'dns-prefetch', href: T })`,
  speculation: `add('script', { type: 'speculationrules', text: JSON.stringify({ prefetch: [{ urls: [T + '/s1'] }], prerender: [{ urls: [T + '/s2'] }] }) })`,
  popup: `open(T + '/popup'); add('a', { href: T + '/tab', target: '_blank' }).click()`,
  download: `add('a', { href: '/bounce?' + T + '/download', download: 'x' }).click()`,
  serviceWorker: `navigator.serviceWorker.register('/worker.js?' + T + '/serviceWorker')`,
  webTransport: `new WebTransport(T.replace('http', 'https'))`,
  webRtc: `const host = T.slice(7), login = { username: 'u', credential: 'c' };
    const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:' + host }, { urls: 'turn:' + host + '?transport=tcp', ...login }] });
    peer.createDataChannel('x'); peer.setLocalDescription()`,
};
const SHARED_WORKER = `new SharedWorker('/worker.js?' + T + '/sharedWorker')`;

async function tryAll(target: string, statements: string[]) {
  const site = await serve(
    {
      '/': shell(`const T = '${target}';
        const add = (name, properties) => document.body.appendChild(Object.assign(document.createElement(name), properties));
        ${statements.map((statement) => `{ ${statement} }`).join('\n')}
        say('all tried');`),
      '/bounce': (request, response) => redirect(request.url!.split('?')[1]!)(request, response),
      '/worker.js': script('fetch(location.search.slice(1))'),
    },
    ownHost(),
  );
  const { pages } = await (await startBrowserFleet(ALLOWED)).crawl({ urls: [site.url], depth: 0, renderWaitMs: 2000 });
  expect(said(pages['/'])).toBe('all tried');
}

describe('the address guard', () => {
  const statements = [...Object.values(RELAYED), ...Object.values(IMPOSSIBLE)];

  test('no kind of request reaches an address that is not allowed', async () => {
    const { contacts, host } = await listenOutside();
    await tryAll(`http://${host}`, [...statements, SHARED_WORKER]);
    expect(contacts).toEqual([]);
  });

  test('an allowed address gets the kinds that pages need, from Gleaner, and no others', async () => {
    const other = await serve(script('', OPEN), ownHost());
    await tryAll(other.url, statements);
    expect(asked(other).sort()).toEqual(
      Object.keys(RELAYED)
        .map((name) => `/${name}`)
        .sort(),
    );
    for (const { headers } of other.requests) expect(headers['user-agent']).toMatch(/^Gleaner\//);
  });

  test('a page that is empty for want of a refused address says how to allow it', async () => {
    const { contacts, host } = await listenOutside();
    const site = await serve(
      { '/': shell(`say(await text('http://${host}/data'))`), '/leave': shell(`location = 'http://${host}/'`) },
      ownHost(),
    );
    const { pages } = await (
      await startBrowserFleet(ALLOWED)
    ).crawl({ urls: [site.url, `${site.url}/leave`].map((url) => `${url}?x`) });
    expect(pages['/?x']).toMatchObject({
      outcome: 'little_content',
      reason: expect.stringContaining('--allow-network'),
    });
    expect([pages['/leave?x']!.outcome, pages['/']!.outcome]).toEqual(['redirect', 'blocked_address']);
    expect(contacts).toEqual([]);
  });

  test('a page cannot read a file', async () => {
    const path = join(temporaryFolder(), 'private.js');
    writeFileSync(path, 'window.leak = "leaked"');
    const code = `const read = await text('file://${path}').catch(() => 'refused'); say(read + ' ' + window.leak); location = 'file://${path}'`;
    const site = await serve({ '/': shell(code, `<script src="file://${path}"></script>`) });
    const { pages } = await (await startBrowserFleet()).crawl({ urls: [site.url] });
    expect(said(pages['/'])).toBe('refused undefined');
  });
});

describe('what the site sees', () => {
  test("bodies arrive whole, cookies are kept, and the caller's headers go to their own origin alone", async () => {
    const other = await serve(plain('other', OPEN), ownHost());
    const echo: Handler = async (request, response) =>
      plain((await buffer(request)).toString('hex'))(request, response);
    const code = `await text('/login'); const post = (body) => text('/echo', { method: 'POST', body });
      say([await post(new Uint8Array([0, 255, 128])), await post(new Blob(['hi'])), await text('/away')].join(' '))`;
    const site = await serve(
      {
        '/': file(shell(code), 'text/html', { 'set-cookie': ['page=1; HttpOnly', 'second=2'] }),
        '/login': plain('', { 'set-cookie': 'given=new' }),
        '/echo': echo,
        '/away': redirect(other.url),
      },
      ownHost(),
    );
    const headers = { 'X-Key': 'secret', Cookie: 'given=old; kept=1' };
    const { pages } = await (await startBrowserFleet()).crawl({ urls: [site.url], headers });
    expect(said(pages['/'])).toBe('00ff80 6869 other');
    expect(site.requests.find(({ path }) => path === '/echo')!.headers).toMatchObject({
      'x-key': 'secret',
      cookie: 'given=new; kept=1; page=1; second=2',
    });
    expect(JSON.stringify(other.requests)).not.toMatch(/secret|kept/);
  });

  test('a page cannot read another origin that does not allow it', async () => {
    const other = await serve(plain('private'), ownHost());
    const site = await serve({ '/': shell(`say(await text('${other.url}').catch(() => 'refused'))`) });
    expect(said((await (await startBrowserFleet()).crawl({ urls: [site.url] })).pages['/'])).toBe('refused');
  });

  test('no cookie, storage or script passes from one crawl to the next', async () => {
    const code = `say([document.cookie, localStorage.seen, version].join('-')); document.cookie = 'seen=1'; localStorage.seen = 1`;
    const version = (number: number) => script(`var version = ${number}`, { 'cache-control': 'max-age=9999' });
    const site = await serve({ '/': shell(code, '<script src="/v.js"></script>'), '/v.js': version(1) });
    const fleet = await startBrowserFleet();
    expect(said((await fleet.crawl({ urls: [site.url] })).pages['/'])).toBe('--1');
    site.routes['/v.js'] = version(2);
    expect(said((await fleet.crawl({ urls: [site.url] })).pages['/'])).toBe('--2');
  });

  test('frames and navigations obey robots.txt, and a reload changes nothing', async () => {
    const site = await serve({
      '/robots.txt': plain('User-agent: *\nDisallow: /private'),
      '/framed': shell(
        `onmessage = ({ data }) => say(data); document.body.insertAdjacentHTML('beforeend', '<iframe src="/private/frame"></iframe><iframe src="/frame"></iframe>')`,
      ),
      '/frame': '<script>parent.postMessage("from the frame")</script>',
      '/moves': shell(`location.replace('/target')`),
      '/target': links(),
      '/sneaks': shell(`location = '/private/page'`),
      '/reloads': shell(`say('here'); location.reload()`),
    });
    const urls = ['/framed', '/moves', '/sneaks', '/reloads'].map((path) => site.url + path);
    const { pages } = await (await startBrowserFleet()).crawl({ urls, depth: 0, render: 'always' });
    expect([said(pages['/framed']), said(pages['/reloads'])]).toEqual(['from the frame', 'here']);
    expect(pages['/moves']).toMatchObject({ outcome: 'redirect', redirectsTo: `${site.url}/target` });
    expect([pages['/target']!.outcome, pages['/private/page']!.outcome]).toEqual(['ok', 'robots_denied']);
    expect(asked(site).sort()).toEqual(['/frame', '/framed', '/moves', '/reloads', '/sneaks', '/target']);
  });

  test("scripts' requests keep to the host's concurrency, and use all of it", async () => {
    const code = `say((await Promise.all(${JSON.stringify(numbered(6, '/d?'))}.map((path) => text(path)))).join(''))`;
    const site = await serve({ '/a': shell(code), '/b': shell(code), '/d': delayed(plain('x'), 400) }, ownHost());
    const request = { urls: [`${site.url}/a`, `${site.url}/b`], speed: { rate: 1000, concurrency: 3 } };
    const { records } = await (await startBrowserFleet()).crawl({ ...request, render: 'always' });
    expect(records.map(said)).toEqual(['xxxxxx', 'xxxxxx']);
    expect(site.maxOpen).toBe(3);
  });

  test("they keep to its rate too, and the wait is not held against the page's time", async () => {
    const code = `say((await Promise.all(${JSON.stringify(numbered(14, '/d?'))}.map((path) => text(path)))).length)`;
    const site = await serve({ '/': shell(code), '/d': plain('x') }, ownHost());
    const request = { urls: [site.url], speed: { rate: 2, concurrency: 3 }, timeoutMs: 5000 };
    expect(said((await (await startBrowserFleet()).crawl(request)).pages['/'])).toBe('14');
    const times = site.requests.filter(({ path }) => path.startsWith('/d')).map(({ arrivedAt }) => arrivedAt);
    expect(times.at(-1)! - times[0]!).toBeGreaterThan(12 * 500);
  });

  test("another host's cap holds for what pages ask of it, however many pages ask", async () => {
    const api = await serve(delayed(plain('x', OPEN), 150), ownHost());
    const code = `say((await Promise.all([1, 2, 3].map((n) => text('${api.url}' + location.pathname + n)))).join(''))`;
    const site = await serve(file(shell(code), 'text/html'), ownHost());
    const fleet = await startBrowserFleet({ GLEANER_HOST_LIMITS: `${new URL(api.url).hostname}=4/1` });
    const { records } = await fleet.crawl({ urls: numbered(3).map((path) => site.url + path) });
    expect(records.map(said)).toEqual(['xxx', 'xxx', 'xxx']);
    expect([api.requests.length, api.maxOpen]).toEqual([9, 1]);
    expect(api.requests.at(-1)!.arrivedAt - api.requests[0]!.arrivedAt).toBeGreaterThan(7 * 250);
  });

  test('two capped hosts whose pages call each other do not wait for ever', async () => {
    const [one, two] = [await serve({}, ownHost()), await serve({}, ownHost())];
    Object.assign(one.routes, { '/': shell(`say(await text('${two.url}/d'))`), '/d': plain('one', OPEN) });
    Object.assign(two.routes, { '/': shell(`say(await text('${one.url}/d'))`), '/d': plain('two', OPEN) });
    const caps = [one, two].map(({ url }) => `${new URL(url).hostname}=100/1`).join(',');
    const fleet = await startBrowserFleet({ GLEANER_HOST_LIMITS: caps });
    const { records } = await fleet.crawl({ urls: [one.url, two.url], render: 'always' });
    expect(records.map(said).sort()).toEqual(['one', 'two']);
    expect([one.maxOpen, two.maxOpen]).toEqual([1, 1]);
  });

  test("a script's requests that would act are never sent, unless the crawl follows actions", async () => {
    const code = `const send = (path, method, body) => fetch(path, { method, body }).then(() => 1, () => 0);
      const graphql = (query) => send('/graphql', 'POST', JSON.stringify({ query }));
      document.body.insertAdjacentHTML('beforeend', '<iframe src="/logout"></iframe>');
      say((await Promise.all([send('/items/7', 'DELETE'), send('/items/7', 'PUT', 'x'), send('/items/7/delete'),
        graphql('mutation { wipe }'), graphql('{ items }'), send('/search', 'POST', 'q=tide')])).join(''))`;
    const site = await serve({
      '/': shell(code),
      '/empty': shell(`say(await text('/items/7', { method: 'DELETE' }))`),
    });
    const fleet = await startBrowserFleet();
    const { pages } = await fleet.crawl({ urls: [site.url, `${site.url}/empty`], depth: 0 });
    expect(said(pages['/'])).toBe('000011');
    expect([...new Set(asked(site))].sort()).toEqual(['/', '/empty', '/graphql', '/search']);
    expect(pages['/empty']!.reason).toContain('/items/7 was not sent, since it would act on the site');
    expect(said((await fleet.crawl({ urls: [site.url], depth: 0, followActions: true })).pages['/'])).toBe('111111');
  });

  test('a long poll does not starve a page on a host that allows one request at a time', async () => {
    const site = await serve(
      {
        '/': shell(`text('/never'); await pause(100); say(await text('/data'))`),
        '/never': () => {},
        '/data': plain('here'),
      },
      ownHost(),
    );
    const request = { urls: [site.url], speed: { rate: 1000, concurrency: 1 }, timeoutMs: 9000 };
    expect(said((await (await startBrowserFleet()).crawl(request)).pages['/'])).toBe('here');
  });

  test('a script that may not be stored is fetched for each page', async () => {
    const routes = application({ '/': ['/a'], '/a': [] });
    const bundle = routes['/app.js'] as Handler;
    routes['/app.js'] = (request, response) => bundle(request, response.setHeader('cache-control', 'no-store'));
    const site = await serve(routes);
    expect((await (await startBrowserFleet()).crawl({ urls: [site.url] })).outcomes).toEqual({ ok: 2 });
    expect(asked(site).filter((path) => path === '/app.js')).toHaveLength(2);
  });

  test('a response, the bytes of a page and the number of its requests are each capped', async () => {
    const count = (paths: string) =>
      shell(`let got = 0; for (const path of ${paths}) got += await fetch(path).then(() => 1, () => 0); say(got)`);
    const site = await serve({
      '/one': count(`['/21']`),
      '/total': count(`['/19?a', '/19?b', '/19?c', '/19?d']`),
      '/many': shell(`await Promise.allSettled(Array.from({ length: 520 }, (_, i) => fetch('/0?' + i))); say('done')`),
      '/21': file(Buffer.alloc(21 << 20), 'text/plain'),
      '/19': file(Buffer.alloc(19 << 20), 'text/plain'),
      '/0': plain(''),
    });
    const fleet = await startBrowserFleet();
    const render = async (path: string) =>
      said((await fleet.crawl({ urls: [site.url + path], timeoutMs: 60_000 })).pages[path]);
    expect([await render('/one'), await render('/total'), await render('/many')]).toEqual(['0', '3', 'done']);
    expect(asked(site).filter((path) => path.startsWith('/0?'))).toHaveLength(500);
  }, 120_000);
});
