import { randomBytes } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { PageRecord } from '@gleaner/schema';
import {
  buildPdf,
  cleanUp,
  file,
  flatSite,
  freePort,
  type Handler,
  links,
  pdfLines,
  prose,
  redirect,
  sequence,
  serve,
  status,
} from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import type { Fleet } from './fleet.ts';
import { application, said, shell, startBrowserFleet } from './render-sites.ts';

let fleet: Fleet;
beforeAll(async () => void (fleet = await startBrowserFleet()));
afterAll(cleanUp);

const byUrl = (records: PageRecord[]) => Object.fromEntries(records.map((record) => [record.url, record]));
const again = async (from: string, more = {}) => fleet.finish((await fleet.crawls.submit({ from, ...more })).id);
const page = (title: string) =>
  `<title>${title}</title><main><h1>${title}</h1><p>${prose(title)}</p><p class="price">7 €</p></main>`;

const needsCookie: Handler = (request, response) => {
  if (request.headers.cookie) return links()(request, response);
  return status(302, { location: '/cookie', 'set-cookie': 'seen=1' })(request, response);
};
const breaksOff: Handler = (_request, response) => {
  response.writeHead(200, { 'content-type': 'text/html', 'content-length': 99_999 });
  response.write(page('Half').padEnd(9000), () => response.destroy());
};

test('a crawl from kept responses makes no request, and gives the same records', async () => {
  const site = await serve({});
  const routes = {
    '/plain': page('Plain'),
    '/zipped': file(gzipSync(page('Zipped')), 'text/html; charset=utf-8', { 'content-encoding': 'gzip' }),
    '/tagged': file(page('Tagged'), 'text/html; charset=utf-8', { 'x-robots-tag': ['otherbot: noindex', 'nofollow'] }),
    '/moved': redirect('/target', 301),
    '/loop': redirect('/loop'),
    '/cookie': needsCookie,
    '/flaky': sequence(status(503), page('Flaky')),
    '/down': status(500),
    '/missing': status(404),
    '/reset': ((request) => request.socket.destroy()) as Handler,
    '/half': breaksOff,
    '/huge': file(page('Huge').padEnd(200_000), 'text/html'),
    '/image': file(randomBytes(100_000), 'image/png'),
    '/report.pdf': file(buildPdf([pdfLines([prose('pdf', 1)])]), 'application/pdf'),
    '/long.pdf': file(
      Buffer.concat([buildPdf([pdfLines([prose('long', 1)])]), Buffer.alloc(5_000_000, ' ')]),
      'application/pdf',
    ),
    '/private': page('Private'),
  };
  site.routes = {
    ...routes,
    '/': links(...Object.keys(routes)),
    '/target': page('Target'),
    '/listed': page('Listed'),
    '/robots.txt': file(`User-agent: *\nDisallow: /private\nSitemap: ${site.url}/map.xml`, 'text/plain'),
    '/map.xml': file(`<urlset><url><loc>${site.url}/listed</loc></url></urlset>`, 'application/xml'),
  };
  // The fleet then knows robots.txt, which the next crawl must fetch all the same.
  await fleet.crawl({ urls: [site.url], depth: 0 });
  const urls = [site.url, `http://127.0.0.1:${await freePort()}/`, 'no url'];
  const first = await fleet.crawl({
    urls,
    sitemaps: true,
    keepResponses: true,
    chunks: {},
    maxBytes: { page: 100_000 },
    maxConcurrency: 2,
  });
  expect(Object.keys(first.outcomes).sort().join(' ')).toBe(
    'http_error invalid_url network_error ok redirect robots_denied too_large too_many_redirects unsupported_type',
  );
  expect(first.pages['/listed'].outcome).toBe('ok');

  site.requests.length = 0;
  const second = await again(first.id, { speed: { rate: 0.01, concurrency: 1 }, keepResponses: true });
  expect(byUrl(second.records)).toEqual(byUrl(first.records));
  expect(second.failedSitemaps).toEqual(first.failedSitemaps);

  await fleet.crawls.delete(first.id);
  const third = await again(second.id, { selectors: { drop: ['.price'] } });
  expect(third.pages['/zipped']).toMatchObject({ outcome: 'ok', markdown: expect.not.stringContaining('€') });
  expect(third.outcomes).toEqual(first.outcomes);
  expect((await again(second.id, { fields: { price: '.price' } })).pages['/zipped'].fields).toEqual({ price: '7 €' });
  expect(site.requests).toEqual([]);
}, 60_000);

test('a rendered page is read again as the browser showed it', async () => {
  const site = await serve({
    ...application({ '/': ['/dice', '/b'], '/b': [] }),
    '/dice': shell('say(crypto.randomUUID())'),
  });
  const first = await fleet.crawl({ urls: [site.url], keepResponses: true });
  expect(said(first.pages['/dice'])).toHaveLength(36);
  site.requests.length = 0;
  for (const render of ['auto', 'always'])
    expect(byUrl((await again(first.id, { render })).records)).toEqual(byUrl(first.records));
  expect((await again(first.id, { render: 'never' })).outcomes).toEqual({ needs_javascript: 1 });

  const unrendered = await fleet.crawl({ urls: [site.url], keepResponses: true, render: 'never' });
  site.requests.length = 0;
  expect((await again(unrendered.id, { render: 'auto' })).outcomes).toEqual({ little_content: 1 });
  expect(site.requests).toEqual([]);
}, 60_000);

test('frames, routes and sampled pages are read again as they were', async () => {
  const late = (text: string) => `<script>document.querySelector('#app').innerHTML = ${text}</script>`;
  const doubtful = (n: number, script: string) =>
    `${page(`Page ${n}`)}<div id="app"></div><script src="/app.js"></script>${script}`;
  const numbers = [1, 2, 3, 4, 5, 6];
  const pages = Object.fromEntries(
    numbers.flatMap((n) => [
      [`/same/${n}`, doubtful(n, late("'<p>' + Math.random() + '</p>'"))],
      [`/shell/${n}`, shell('say(crypto.randomUUID())')],
    ]),
  );
  const site = await serve({
    ...pages,
    '/': links(...Object.keys(pages), '/framed', '/old'),
    '/app.js': file('', 'text/javascript'),
    '/old': redirect('/shell/new'),
    '/shell/new': shell('say(crypto.randomUUID())'),
    '/framed': `<main><h1>Framed</h1><p>${prose('framed')}</p><iframe src="/inner"></iframe></main>`,
    '/inner': page('Inner'),
    '/routes': shell('say(location.hash + crypto.randomUUID())'),
  });
  const urls = ['/', '/routes#/a', '/routes#/b'].map((path) => site.url + path);
  const first = await fleet.crawl({ urls, keepResponses: true });
  expect(byUrl(first.records)[urls[2]].markdown).toContain('#/b');
  expect(first.pages['/framed'].markdown).toContain(prose('Inner'));
  site.requests.length = 0;
  expect(byUrl((await again(first.id)).records)).toEqual(byUrl(first.records));
  expect(site.requests).toEqual([]);
}, 90_000);

test('a page keeps the parent and the spelling that won the first race', async () => {
  const slow: Handler = (request, response) => setTimeout(() => links('/x?a=1&b=2')(request, response), 300);
  const site = await serve({ '/': links('/slow', '/fast'), '/slow': slow, '/fast': links('/x?b=2&a=1') });
  site.routes['/x?a=1&b=2'] = site.routes['/x?b=2&a=1'] = site.routes['/x'] = page('X');
  const first = await fleet.crawl({ urls: [site.url], ignoreQuery: true, keepResponses: true });
  expect(first.records).toContainEqual(expect.objectContaining({ title: 'X', parent: `${site.url}/fast` }));
  expect(byUrl((await again(first.id, { maxConcurrency: 1 })).records)).toEqual(byUrl(first.records));
  expect((await again(first.id, { exclude: ['fast'] })).outcomes).toEqual({ ok: 3 });
});

test('a crawl from one that met its limit takes the same pages', async () => {
  const slow: Handler = (request, response) => setTimeout(() => links('/x1', '/x2')(request, response), 300);
  const site = await serve({
    '/': links('/slow', '/fast'),
    '/slow': slow,
    '/fast': links('/y1', '/y2'),
    '/y1': links(),
    '/y2': links(),
  });
  const first = await fleet.crawl({ urls: [site.url], limit: 5, keepResponses: true });
  const second = await again(first.id, { maxConcurrency: 1 });
  expect(byUrl(second.records)).toEqual(byUrl(first.records));
  expect(second.stoppedBy).toBe('limit');
});

test('a crawl from one that stopped a pattern tries the same few of its URLs', async () => {
  const paths = Array.from({ length: 12 }, (_, index) => `/article${index}`);
  const site = await serve({ '/': links(...paths) });
  for (const path of paths) {
    site.routes[path] = `${page(path)}<a href="${path}?do=backlink">Backlinks</a>`;
    site.routes[`${path}?do=backlink`] = status(404);
  }
  const first = await fleet.crawl({ urls: [site.url], keepResponses: true });
  expect(first.leftOut.pattern).toBeGreaterThan(0);
  const second = await again(first.id);
  expect(byUrl(second.records)).toEqual(byUrl(first.records));
  expect(second.leftOut).toEqual(first.leftOut);
  expect((await again(first.id, { selectors: { drop: ['.price'] } })).outcomes).toEqual(first.outcomes);
});

test('further pages of a list use no depth when they are read again', async () => {
  const next = (path: string) => `<a rel="next" href="${path}">Next</a>`;
  const site = await serve({ '/': page('One') + next('/?page=2') });
  for (const number of [2, 3, 4])
    site.routes[`/?page=${number}`] = page(`Part ${number}`) + next(`/?page=${number + 1}`);
  site.routes['/?page=5'] = page('Last');
  const first = await fleet.crawl({ urls: [site.url], depth: 1, keepResponses: true });
  expect(first.records).toHaveLength(5);
  expect(byUrl((await again(first.id)).records)).toEqual(byUrl(first.records));
});

test("a redirect that waits for its host's next turn is read again as it was", async () => {
  const site = await serve({ '/': redirect('/a'), '/a': redirect('/b'), '/b': page('End') });
  const first = await fleet.crawl({ urls: [site.url], speed: { rate: 3 }, keepResponses: true });
  expect(byUrl((await again(first.id)).records)).toEqual(byUrl(first.records));
});

test('what was not kept is not asked for', async () => {
  const site = await serve({
    ...flatSite(30),
    '/big.pdf': file(Buffer.alloc(200_000, '%PDF-1.4\n'), 'application/pdf'),
  });
  const urls = ['/big.pdf', ...Object.keys(flatSite(25))].map((path) => site.url + path);
  const first = await fleet.crawl({ urls, depth: 0, content: 'none', keepResponses: true });
  site.requests.length = 0;
  const second = await again(first.id, { depth: 1, content: 'markdown' });
  expect(second).toMatchObject({ urlCount: 26, outcomes: { ok: 25, not_kept: 6 } });
  expect(second.pages['/big.pdf'].reason).toContain('only the start');
  expect(site.requests).toEqual([]);
});

test('a recrawl keeps whole responses, not 304s', async () => {
  const tagged: Handler = (request, response) =>
    (request.headers['if-none-match'] ? status(304) : file(page('Home'), 'text/html', { etag: '"1"' }))(
      request,
      response,
    );
  const site = await serve({ '/': tagged });
  const { id: baseline } = await fleet.crawl({ urls: [site.url] });
  const recrawl = await fleet.crawl({ urls: [site.url], baseline, keepResponses: true });
  expect(recrawl.changes).toEqual({ unchanged: 1 });
  expect((await again(recrawl.id)).pages['/'].title).toBe('Home');
});

test('no secret and no Set-Cookie is kept', async () => {
  const echo: Handler = (request, response) => {
    const { authorization, cookie, 'x-key': key } = request.headers;
    const headers = {
      'set-cookie': 'id=SECRET-new',
      'x-key': key,
      'x-debug': `${cookie!.split('=')[1]}`,
      'x-auth': authorization,
      server: 'mine',
    };
    return file(page('Home'), 'text/html', headers)(request, response);
  };
  const site = await serve({ '/': status(302, { location: '/home', 'set-cookie': 'hop=SECRET-hop' }), '/home': echo });
  const { id } = await fleet.crawl({
    urls: [site.url.replace('//', '//user:SECRET-password@')],
    headers: { 'x-key': 'SECRET' },
    cookies: { session: 'SECRET-cookie' },
    keepResponses: true,
  });
  let kept = '';
  const { store } = fleet.engine;
  for await (const { key } of store.list(`crawls/${id}/responses/`)) kept += gunzipSync((await store.get(key))!);
  expect(kept).toContain('"server":"mine"');
  expect(kept).not.toMatch(/SECRET|set-cookie|Basic /i);
});

test('from names what is wrong with its crawl', async () => {
  const { id } = await fleet.crawl({ urls: ['no url'] });
  await expect(again(id)).rejects.toThrow('without keepResponses');
  await expect(again('nothing')).rejects.toThrow('there is none');
});
