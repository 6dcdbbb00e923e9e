import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { MAX_SITEMAP_BYTES, readSitemap, type SitemapBatch } from '../src/sitemap/index.ts';

const SITE = 'https://a.test';
const entry = (location: string): string => `<url><loc>${location}</loc></url>`;
const urlset = (inner: string): string =>
  `<?xml version="1.0"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${inner}</urlset>`;
const numbered = (count: number): string =>
  Array.from({ length: count }, (_, index) => entry(`${SITE}/${index}`)).join('');

async function* chunksOf(content: string | Uint8Array, size: number): AsyncIterable<Uint8Array> {
  const bytes = Buffer.from(content);
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

async function batchesOf(body: AsyncIterable<Uint8Array>): Promise<SitemapBatch[]> {
  const batches = [];
  for await (const batch of readSitemap(body, `${SITE}/maps/items.xml?part=2`)) batches.push(batch);
  return batches;
}

async function read(content: string | Uint8Array, size = 1 << 20): Promise<SitemapBatch> {
  const batches = await batchesOf(chunksOf(content, size));
  const paths = (kind: keyof SitemapBatch) =>
    batches.flatMap((batch) => batch[kind]).map((url) => url.replace(SITE, ''));
  return { pages: paths('pages'), sitemaps: paths('sitemaps') };
}

test.each<[string, string | Uint8Array, string[]]>([
  [
    'indented locations',
    urlset(entry(`\n    ${SITE}/a\n  `) + entry(`\n <![CDATA[ ${SITE}/b?x=1&y=2 ]]>\n`)),
    ['/a', '/b?x=1&y=2'],
  ],
  [
    'bad entries',
    urlset(['not a url', 'http://[', '', 'None', 'ftp://a.test/', `${SITE}/a#top`, '/b'].map(entry).join('')),
    ['/a', '/b'],
  ],
  ['escaped and bare ampersands', urlset(entry(`${SITE}/?a=1&amp;b=2&copy=3`)), ['/?a=1&b=2&copy=3']],
  [
    'images and alternates',
    urlset(
      `<url><image:image><image:loc>${SITE}/i.png</image:loc></image:image><image:loc>${SITE}/j.png</image:loc><xhtml:link href="${SITE}/de"/><loc>${SITE}/a</loc></url>`,
    ),
    ['/a'],
  ],
  ['a namespace prefix', `<s:urlset xmlns:s="x"><s:url><s:loc>${SITE}/a</s:loc></s:url></s:urlset>`, ['/a']],
  ['a warning ahead of the XML', `Warning: low memory<br />\n${urlset(entry(`${SITE}/a`))}`, ['/a']],
  ['a cut in a location', `<urlset>${entry(`${SITE}/a`)}<url><loc>${SITE}/hal`, ['/a']],
  ['gzip', gzipSync(urlset(entry(`${SITE}/a`))), ['/a']],
  ['UTF-16', Buffer.from(`\ufeff${urlset(entry(`${SITE}/ö`))}`, 'utf16le'), ['/%C3%B6']],
  ['one URL a line', `\ufeff${SITE}/a\r\n\r\nno URL\r\n  ${SITE}/ö`, ['/a', '/%C3%B6']],
  [
    'RSS',
    `<rss><channel><link>${SITE}/</link><item><atom:link href="${SITE}/x"/><link>${SITE}/a</link></item></channel></rss>`,
    ['/a'],
  ],
  ['RSS 1.0', `<rdf:RDF><channel><link>${SITE}/</link></channel><item><link>${SITE}/a</link></item></rdf:RDF>`, ['/a']],
  [
    'Atom',
    `<feed xml:base="/blog/"><link href="/"/><entry><link rel="edit" href="/x"/><link href="a"/></entry></feed>`,
    ['/blog/a'],
  ],
  [
    'llms.txt links',
    `<!-- v2 -->\n# Site\n- [A [new]](${SITE}/a_(b).md): see [B](b.md "B"), ![logo](/l.png), [top](#top)\n\`\`\`\n[x](/x)\n\`\`\``,
    ['/a_(b).md', '/maps/b.md'],
  ],
])('a sitemap with %s gives its pages, however it is split', async (_name, content, pages) => {
  expect(await read(content)).toEqual({ pages, sitemaps: [] });
  expect(await read(content, 1)).toEqual({ pages, sitemaps: [] });
});

test('an index and an llms.txt give the sitemaps that they list', async () => {
  const index = `<sitemapindex><sitemap><loc>${SITE}/items.xml?part=2</loc></sitemap></sitemapindex>`;
  expect(await read(index)).toEqual({ pages: [], sitemaps: ['/items.xml?part=2'] });
  expect(await read('# Site\n- [API](/api/llms.txt)')).toEqual({ pages: [], sitemaps: ['/api/llms.txt'] });
});

test.each([
  ['an HTML page', `<!doctype html><html><pre>\n# Title\n${SITE}/a\n[a](/a)\n</pre>${urlset(entry('/a'))}</html>`],
  ['an HTML fragment', `<h1>Not found</h1>\n${SITE}/a\n`],
  ['an empty body', ''],
  ['an error in words', 'Not found'],
  ['endless nesting', '<a>'.repeat(500_000)],
  ['endless brackets', `${'[a]('.repeat(16_000)}\n${'['.repeat(60_000)}](`],
])('%s yields nothing', async (_name, content) => {
  expect(await batchesOf(chunksOf(content, 65_536))).toEqual([]);
});

test('an endless sitemap stops at 50,000 URLs, in batches of 1,000, and its body is released', async () => {
  let released = false;
  async function* endless(): AsyncIterable<Uint8Array> {
    const more = Buffer.from(numbered(700));
    try {
      yield Buffer.from('<urlset>');
      for (;;) yield more;
    } finally {
      released = true;
    }
  }
  expect((await batchesOf(endless())).map(({ pages }) => pages.length)).toEqual(Array(50).fill(1000));
  await new Promise((resolve) => setTimeout(resolve, 20));
  expect(released).toBe(true);
});

test('a file that inflates stops at the size limit, without the URL that the limit cuts', async () => {
  const bytes = Buffer.alloc(MAX_SITEMAP_BYTES + 100, ' ');
  bytes.write(`${SITE}/a\n`);
  bytes.write(`\n${SITE}/cut-here\n${SITE}/b\n`, MAX_SITEMAP_BYTES - 20);
  expect((await read(gzipSync(bytes, { level: 1 }))).pages).toEqual(['/a']);
});

test('damaged gzip gives the URLs before the damage', async () => {
  const zipped = gzipSync(urlset(numbered(5000)));
  const { pages } = await read(zipped.subarray(0, zipped.length / 2));
  expect(pages.length).toBeGreaterThan(1000);
  expect(pages).toEqual(pages.map((_, index) => `/${index}`));
});

test.each([false, true])("the body's own error %# is passed on after the URLs before it", async (zip) => {
  const failure = new Error('connection lost');
  async function* failing(): AsyncIterable<Uint8Array> {
    const bytes = Buffer.from(`${SITE}/a\n${SITE}/hal`);
    yield zip ? gzipSync(bytes) : bytes;
    throw failure;
  }
  const batches = readSitemap(failing(), SITE)[Symbol.asyncIterator]();
  expect((await batches.next()).value).toEqual({ pages: [`${SITE}/a`], sitemaps: [] });
  await expect(batches.next()).rejects.toBe(failure);
});

test('any URLs come back from any chunks, zipped or not', async () => {
  const urls = fc.array(fc.webUrl({ withQueryParameters: true }), { maxLength: 60, size: 'max' });
  await fc.assert(
    fc.asyncProperty(
      urls,
      fc.integer({ min: 20, max: 3000 }),
      fc.boolean(),
      fc.boolean(),
      async (list, size, xml, zip) => {
        const text = xml ? urlset(list.map((url) => entry(url.replaceAll('&', '&amp;'))).join('')) : list.join('\n');
        expect((await read(zip ? gzipSync(text) : text, size)).pages).toEqual(list.map((url) => new URL(url).href));
      },
    ),
    { seed: 8, numRuns: 60 },
  );
});

test('any bytes give only absolute web URLs, and no error', async () => {
  const word = fc.constantFrom(
    '<urlset>',
    '<url><loc>',
    '</loc>',
    '</url>',
    '<![CDATA[',
    ']]>',
    '<!--',
    '&#',
    '[a](',
    ')',
    '\n',
    '/',
    SITE,
    '\x1f',
  );
  const parts = fc.array(
    fc.oneof(
      word.map((text) => Buffer.from(text)),
      fc.uint8Array({ maxLength: 3 }),
    ),
    { maxLength: 40, size: 'max' },
  );
  await fc.assert(
    fc.asyncProperty(parts, async (bytes) => {
      const urls = (await batchesOf(chunksOf(Buffer.concat(bytes), 16))).flatMap(({ pages }) => pages);
      expect(urls.filter((url) => !url.startsWith('http') || new URL(url).href !== url)).toEqual([]);
    }),
    { seed: 9, numRuns: 300 },
  );
});
