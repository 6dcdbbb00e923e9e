import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CrawlService, PageRecord } from '@gleaner/schema';
import { describe, expect, test } from '@jest/globals';
import { parse as parseCsv } from 'csv-parse/sync';
import fc from 'fast-check';
import { parse as parseYaml } from 'yaml';
import yauzl from 'yauzl';
import { EXPORT_FORMATS, exportCrawl, type ExportFormat } from '../src/export/index.ts';
import { listedCrawl, page, SITE } from './listed-crawl.ts';

async function exported(from: PageRecord[] | CrawlService, format: ExportFormat): Promise<Buffer> {
  const service = Array.isArray(from) ? listedCrawl(from).service : from;
  const pieces: Buffer[] = [];
  for await (const piece of exportCrawl(service, 'crawl', format)) pieces.push(Buffer.from(piece as string));
  return Buffer.concat(pieces);
}

const textOf = async (...args: Parameters<typeof exported>): Promise<string> => (await exported(...args)).toString();

/** The reader refuses names that are absolute or lead upwards. */
async function unzip(bytes: Buffer): Promise<Map<string, string>> {
  const zip = await yauzl.fromBufferPromise(bytes, { strictFileNames: true });
  const files = new Map<string, string>();
  for await (const entry of zip.eachEntry())
    files.set(entry.fileName, await text(await zip.openReadStreamPromise(entry)));
  expect(files.size).toBe(zip.entryCount);
  return files;
}

const numbered = (count: number): PageRecord[] => Array.from({ length: count }, (_, index) => page(`/${index}`));
const locations = (xml: string): string[] => [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map((match) => match[1]!);
const GONE = page('/gone', { outcome: 'http_error', status: 404, markdown: null });
// A WARC file is made of kept responses, not of records.
const FORMATS = Object.keys(EXPORT_FORMATS).filter((format) => format !== 'warc') as ExportFormat[];

test('JSON Lines holds every record whole', async () => {
  const pages = [page('/a', { markdown: 'Two\nlines' }), GONE];
  expect(
    (await textOf(pages, 'jsonl'))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(pages);
});

test('a crawl without pages gives an empty file of each format', async () => {
  expect(await textOf([], 'jsonl')).toBe('');
  expect(await textOf([], 'csv')).toMatch(/^\ufeffurl,.*markdown\r\n$/);
  expect((await unzip(await exported([], 'zip'))).size).toBe(0);
  expect(await textOf([], 'llms.txt')).toBe(`# ${SITE}/\n\n## Pages\n\n`);
  expect(await textOf([], 'sitemap.xml')).toMatch(/<urlset [^>]+>\n<\/urlset>/);
});

test('a record that comes again while the crawl runs is exported once', async () => {
  const { service } = listedCrawl([page('/a'), page('/b'), page('/a')], { status: 'running' }, 2);
  expect(locations(await textOf(service, 'sitemap.xml'))).toEqual([`${SITE}/a`, `${SITE}/b`]);
});

test.each(FORMATS)('a retry during an export as %s fails it, instead of leaving pages out', async (format) => {
  const { service, crawl } = listedCrawl(numbered(3), {}, 1);
  const pages: CrawlService['pages'] = (id, query) => {
    if (query?.cursor && (!query.brief || format.startsWith('sitemap'))) crawl.finishedAt = null;
    return service.pages(id, query);
  };
  await expect(exported({ ...service, pages }, format)).rejects.toThrow('retried during its export');
});

test.each<ExportFormat>(['jsonl', 'csv', 'zip', 'llms.txt'])(
  '%s reads no further than its reader does',
  async (format) => {
    const { service, queries } = listedCrawl(numbered(5000), {}, 100);
    const pieces = exportCrawl(service, 'crawl', format);
    await pieces.next();
    await sleep(300);
    await pieces.return();
    expect(queries.filter(({ brief }) => !brief).length).toBeLessThan(10);
  },
);

describe('CSV', () => {
  const titlesOf = async (titles: string[]): Promise<string[]> => {
    const csv = await textOf(
      titles.map((title, index) => page(`/${index}`, { title })),
      'csv',
    );
    return parseCsv<{ title: string }>(csv, { bom: true, columns: true }).map(({ title }) => title);
  };

  test('turns what a spreadsheet would run into text', async () => {
    const formulas = ['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '\r=1', '  =1', '＝1'];
    expect(await titlesOf(formulas)).toEqual(formulas.map((formula) => `'${formula}`));
  });

  test('gives back any other text', async () => {
    const titles = fc
      .sample(fc.string({ unit: fc.constantFrom(...'a,;"=\r\né'.split('')) }), { seed: 4 })
      .map((title) => `x${title}`);
    expect(await titlesOf(titles)).toEqual(titles);
  });
});

describe('the zip', () => {
  test("has each ok page under front matter, in the site's folders", async () => {
    const title = 'A: "b"\n---\n\u2028# c';
    const pages = [
      page('/', { title }),
      page('/guide/'),
      page('/guide/caf%C3%A9.html'),
      page('https://other.example/x'),
      GONE,
    ];
    const files = await unzip(await exported(pages, 'zip'));
    expect([...files.keys()]).toEqual(['index.md', 'guide/index.md', 'guide/café.md', 'other.example/x.md']);
    const [, frontMatter, body] = files.get('index.md')!.split(/^---\n/m);
    expect([parseYaml(frontMatter!), body]).toEqual([{ url: `${SITE}/`, title }, '\nText of /\n']);
  });

  test('gives back long pages, which it compresses', async () => {
    const markdown = 'A long page. '.repeat(1000);
    const bytes = await exported([page('/long', { markdown }), page('/short')], 'zip');
    expect((await unzip(bytes)).get('long.md')).toContain(markdown.trim());
    expect(bytes.length).toBeLessThan(markdown.length / 2);
  });

  test('gives a name that two pages want to the same one, in any order', async () => {
    const pages = [page('/a.html'), page('/A.htm'), page('/a')];
    const files = await unzip(await exported(pages, 'zip'));
    expect(files.get('a.md')).toContain('Text of /a\n');
    expect(await unzip(await exported(pages.toReversed(), 'zip'))).toEqual(files);
  });

  test('has a safe name of its own for any URL', async () => {
    const odd = [
      'a',
      'A',
      'a.md',
      'index',
      '',
      '..%2F',
      '%2e%2e%5c',
      'C:',
      'con',
      'NUL.txt',
      '.git',
      'x.',
      '%00',
      'é',
      'e%CC%81',
      'l'.repeat(400),
      '?q=/../',
    ];
    const paths = fc.sample(fc.array(fc.constantFrom(...odd), { minLength: 1, maxLength: 4 }), {
      seed: 4,
      numRuns: 1000,
    });
    const urls = new Set(paths.map((parts) => new URL(`${SITE}/${parts.join('/')}`).href));
    const names = [
      ...(
        await unzip(
          await exported(
            [...urls].map((url) => page(url)),
            'zip',
          ),
        )
      ).keys(),
    ];

    expect(new Set(names.map((name) => name.normalize().toLowerCase())).size).toBe(urls.size);
    expect(names.filter((name) => /\.md\//i.test(name))).toEqual([]);
    for (const part of new Set(names.flatMap((name) => name.split('/')))) {
      expect(part).not.toMatch(/^$|^\.|[. ]$|[<>:"\\|?*\p{Cc}]|^(con|nul)(\.|$)/iu);
      expect(Buffer.byteLength(part)).toBeLessThan(144);
    }
  });

  test('holds more than 65,535 files', async () => {
    const zip = await yauzl.fromBufferPromise(await exported(numbered(65_600), 'zip'));
    let last = '';
    for await (const entry of zip.eachEntry()) last = entry.fileName;
    expect([zip.entryCount, last]).toEqual([65_600, '65599.md']);
  }, 180_000);
});

test("llms.txt lists the ok pages, and a site's words stay text", async () => {
  const described = (description: string): Partial<PageRecord> => ({ metadata: { ...GONE.metadata, description } });
  const pages = [
    page('/', { title: 'Home', ...described('All of it') }),
    GONE,
    page('/a_(b)', { title: 'x](y)\n# z', ...described('<b>') }),
  ];
  expect(await textOf(pages, 'llms.txt')).toBe(
    `# Home\n\n> All of it\n\n## Pages\n\n- [Home](${SITE}/): All of it\n- [x\\](y) # z](${SITE}/a_%28b%29): \\<b\\>\n`,
  );
});

describe('sitemaps', () => {
  test('list the ok pages, escaped, and read no bodies', async () => {
    const { service, queries } = listedCrawl([page("/it's?a=1&b=2"), GONE]);
    expect(locations(await textOf(service, 'sitemap.xml'))).toEqual([`${SITE}/it&apos;s?a=1&amp;b=2`]);
    expect(queries).toMatchObject([{ brief: true }, { brief: true }]);
  });

  test('hold 50,000 URLs in one file, and more only under an index', async () => {
    const pages = numbered(50_001);
    expect(locations(await textOf(pages.slice(1), 'sitemap.xml'))).toHaveLength(50_000);
    await expect(exportCrawl(listedCrawl(pages).service, 'crawl', 'sitemap.xml').next()).rejects.toThrow(
      'sitemaps.zip',
    );

    const files = await unzip(await exported(pages, 'sitemaps.zip'));
    expect(locations(files.get('sitemap.xml')!)).toEqual([`${SITE}/sitemap-1.xml`, `${SITE}/sitemap-2.xml`]);
    expect(locations(files.get('sitemap-1.xml')!)).toHaveLength(50_000);
    expect(locations(files.get('sitemap-2.xml')!)).toEqual([`${SITE}/50000`]);
  });
});
