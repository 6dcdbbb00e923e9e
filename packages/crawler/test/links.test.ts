import { asked, buildPdf, cleanUp, delayed, file, html, links, ownHost, prose, serve, status } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { type Fleet, numbered, startFleet } from './fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet({ workers: 2 });
});
afterAll(cleanUp);

test('each page is fetched once and gets a whole record', async () => {
  const site = await serve({
    '/': links('/a', '/a#top', '/a?utm_source=x', '/b'),
    '/a': links('/', '/b'),
    '/b': links(),
  });
  const { pages, status, stoppedBy } = await fleet.crawl({ urls: [site.url] });
  expect({ status, stoppedBy }).toEqual({ status: 'completed', stoppedBy: null });
  expect(asked(site).sort()).toEqual(['/', '/a', '/b']);
  expect(pages['/a']).toEqual({
    url: `${site.url}/a`,
    depth: 1,
    parent: `${site.url}/`,
    outcome: 'ok',
    reason: null,
    status: 200,
    contentType: 'text/html',
    redirectsTo: null,
    title: 'Page /a',
    markdown: expect.stringContaining(prose('Page /a')),
    truncated: false,
    metadata: { author: null, published: null, language: 'en', description: null, canonical: null },
    contentHash: expect.stringMatching(/^[0-9a-f]{64}$/),
    file: null,
    attempts: 1,
    fetchedAt: expect.stringMatching(/^\d{4}-.*Z$/),
  });
});

test('links resolve against the base element, in the frontier, the link list and the Markdown', async () => {
  const page = html(`<base href="/help/"><h1>Saw</h1><p>${prose('saw')} See <a href="returns.html">returns</a>.</p>`);
  const site = await serve({ '/shop/tools/saw': page, '/help/returns.html': links() });
  const { pages } = await fleet.crawl({ urls: [`${site.url}/shop/tools/saw`], scope: 'host', extras: ['links'] });
  expect(pages['/help/returns.html'].outcome).toBe('ok');
  expect(pages['/shop/tools/saw'].links).toEqual([`${site.url}/help/returns.html`]);
  expect(pages['/shop/tools/saw'].markdown).toContain(`(${site.url}/help/returns.html)`);
});

test('a URL is sent as it was written', async () => {
  const paths = ['/teams/red/', '/view?docId=Q7', '/a%2Fb?z=1&a=2', '/mail?utm_source=news'];
  const site = await serve({ '/': links(...paths), ...Object.fromEntries(paths.map((path) => [path, links()])) });
  const { outcomes } = await fleet.crawl({ urls: [site.url] });
  expect(asked(site).sort()).toEqual(['/', ...paths].sort());
  expect(outcomes).toEqual({ ok: 5 });
});

test('a map without a sitemap follows links, and extracts nothing', async () => {
  const site = await serve({ '/': links('/a', '/b'), '/a': links('/c'), '/b': links(), '/c': links() });
  const { by } = await fleet.crawl({ urls: [site.url], content: 'none', sitemaps: true });
  expect(by('markdown')).toEqual({ '/': null, '/a': null, '/b': null, '/c': null });
});

test('the crawl says what scope and depth left out', async () => {
  const other = await serve(links(), ownHost());
  const site = await serve({ '/docs/': links('/docs/a', '/blog', other.url), '/docs/a': links('/docs/b', '/docs/') });
  const { by, leftOut, stoppedBy } = await fleet.crawl({ urls: [`${site.url}/docs/`], depth: 1 });
  expect(by('depth')).toEqual({ '/docs/': 0, '/docs/a': 1 });
  expect({ leftOut, stoppedBy }).toEqual({
    leftOut: { scope: 2, depth: 1, limit: 0, trap: 0, action: 0 },
    stoppedBy: 'depth',
  });
  expect(other.requests).toEqual([]);
});

test('an offsite page is read, and its links are not followed', async () => {
  const other = await serve({ '/x': links('/y') }, ownHost());
  const site = await serve({ '/': links(`${other.url}/x`) });
  const { by } = await fleet.crawl({ urls: [site.url], offsite: true });
  expect(by('outcome')).toEqual({ '/': 'ok', '/x': 'ok' });
});

test('the limit is met exactly, by several workers at once', async () => {
  const site = await serve((request, response) => links(...numbered(30, `${request.url}-`))(request, response));
  const { counts, stoppedBy } = await fleet.crawl({ urls: [site.url], limit: 150, content: 'none' });
  expect({ total: counts.total, asked: asked(site).length, stoppedBy }).toEqual({
    total: 150,
    asked: 150,
    stoppedBy: 'limit',
  });
});

test('a page with more links than one script takes loses none', async () => {
  const site = await serve({ '/': links(...numbered(4500)) });
  const { leftOut, counts } = await fleet.crawl({ urls: [site.url], limit: 10, content: 'none' });
  expect([counts.total, leftOut.limit]).toEqual([10, 4491]);
});

test('a repeating-path trap ends by itself', async () => {
  const site = await serve(links('a/b/'));
  const { leftOut, stoppedBy } = await fleet.crawl({ urls: [site.url], depth: 1000, content: 'none' });
  expect({ trap: leftOut.trap, stoppedBy }).toEqual({ trap: 1, stoppedBy: null });
});

test('a PDF at the size limit is read, and one a byte over it is too large and not asked for again', async () => {
  const pdf = Buffer.from(buildPdf(['The harvest came early this year.']));
  const site = await serve({
    '/fits': file(pdf, 'application/pdf'),
    '/over': file(Buffer.concat([pdf, Buffer.from('\n')]), 'application/pdf'),
  });
  const { pages } = await fleet.crawl({
    urls: [`${site.url}/fits`, `${site.url}/over`],
    maxBytes: { document: pdf.length },
    retry: { maxAttempts: 3 },
  });
  expect(pages['/fits']).toMatchObject({ outcome: 'ok', markdown: expect.stringContaining('harvest came early') });
  expect(pages['/over']).toMatchObject({ outcome: 'too_large', attempts: 1, markdown: null });
  expect(asked(site).sort()).toEqual(['/fits', '/over']);
});

test('bad URLs and broken pages get their outcomes, and the crawl goes on', async () => {
  const site = await serve({
    '/': links('/gone', '/book', '/big', '/gzip', '/cut', '/slow', '/fine'),
    '/gone': status(404),
    '/book': file(Buffer.from('\0\0\0<BOOKMOBI'), 'application/x-mobipocket-ebook'),
    '/big': html('x'.repeat(9000)),
    '/gzip': file('not gzip at all', 'text/html', { 'content-encoding': 'gzip' }),
    '/cut': (request) => request.socket.destroy(),
    '/slow': delayed(links(), 60_000),
    '/fine': links(),
  });
  const { by, records } = await fleet.crawl({
    urls: [site.url, 'ftp://example.com/', 'not a url \ud800'],
    maxBytes: { page: 8000 },
    timeoutMs: 1500,
    retry: { maxAttempts: 1 },
  });
  expect(by('outcome')).toEqual({
    '/': 'ok',
    '/gone': 'http_error',
    '/book': 'unsupported_type',
    '/big': 'too_large',
    '/gzip': 'unreadable',
    '/cut': 'network_error',
    '/slow': 'timeout',
    '/fine': 'ok',
    'ftp://example.com/': 'invalid_url',
    'not a url \ud800': 'invalid_url',
  });
  for (const record of records.filter(({ outcome }) => outcome !== 'ok')) {
    expect(record).toMatchObject({ reason: expect.stringMatching(/\w/), markdown: null });
  }
});

test('Shift_JIS declared in a meta tag and GBK declared in the header are read right', async () => {
  const page = (head: string, hex: string) =>
    Buffer.concat([Buffer.from(`${head}<p>`), Buffer.from(hex.repeat(40), 'hex')]);
  const site = await serve({
    '/ja': file(page('<meta charset="Shift_JIS">', '93fa967b8cea'), 'text/html'),
    '/zh': file(page('', 'd6d0cec4'), 'text/html; charset=GBK'),
  });
  const { by } = await fleet.crawl({ urls: [`${site.url}/ja`, `${site.url}/zh`] });
  expect(by('markdown')).toEqual({
    '/ja': expect.stringContaining('日本語日本語'),
    '/zh': expect.stringContaining('中文中文'),
  });
});

test('a page linked from a slow parent still gets its shortest depth, and so do its links', async () => {
  const site = await serve({
    '/': links('/slow', '/b'),
    '/slow': delayed(links('/x'), 700),
    '/b': links('/c'),
    '/c': links('/x'),
    '/x': links('/y'),
    '/y': links(),
  });
  const { id } = await fleet.submit({ urls: [site.url], depth: 3 });
  const { by, pages, stoppedBy } = await fleet.finish(id);
  expect(by('depth')).toEqual({ '/': 0, '/slow': 1, '/b': 1, '/c': 2, '/x': 2, '/y': 3 });
  expect({ parent: pages['/x'].parent, stoppedBy }).toEqual({ parent: `${site.url}/slow`, stoppedBy: null });
  expect(asked(site)).toHaveLength(6);
});

test('random sites with random delays and redirects give the pages and depths of a breadth-first walk', async () => {
  const node = (size: number) =>
    fc.record({
      links: fc.array(fc.nat(size - 1), { minLength: 1, maxLength: 4 }),
      delay: fc.constantFrom(0, 0, 0, 5, 30, 80),
      redirects: fc.constantFrom(false, false, false, false, false, true),
    });
  const graphs = fc
    .integer({ min: 5, max: 40 })
    .chain((size) => fc.array(node(size), { minLength: size, maxLength: size }));
  const property = fc.asyncProperty(graphs, fc.integer({ min: 1, max: 7 }), async (nodes, depth) => {
    // A redirect leads straight to a page, at no cost in depth.
    const redirects = (index: number) => index > 0 && nodes[index].redirects && !nodes[nodes[index].links[0]].redirects;
    const site = await serve((request, response) => {
      const index = Number(request.url!.slice(1));
      if (!nodes[index]) return status(404)(request, response);
      const paths = nodes[index].links.map((to) => `/${to}`);
      return delayed(redirects(index) ? status(302, { location: paths[0] }) : links(...paths), nodes[index].delay)(
        request,
        response,
      );
    });

    const expected: Record<string, number> = {};
    for (const queue = [[0, 0]]; queue.length > 0;) {
      const [index, at] = queue.shift()!;
      if (at > depth || `/${index}` in expected) continue;
      expected[`/${index}`] = at;
      if (redirects(index)) queue.unshift([nodes[index].links[0], at]);
      else queue.push(...nodes[index].links.map((to) => [to, at + 1]));
    }

    const { by, records } = await fleet.crawl({ urls: [`${site.url}/0`], scope: 'host', depth, content: 'none' });
    expect(by('depth')).toEqual(expected);
    for (const { parent, depth: at } of records.filter((record) => record.parent !== null)) {
      const from = records.find(({ url }) => url === parent)!;
      expect(from.depth + (from.outcome === 'redirect' ? 0 : 1)).toBe(at);
    }
    await site.close();
  });
  await fc.assert(property, { seed: 20_270_104, numRuns: 50, endOnFailure: true });
});
