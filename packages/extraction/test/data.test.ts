import { type CrawlRequestInput, parseCrawlRequest } from '@gleaner/schema';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { extract } from '../src/index.ts';
import { parseLinkedData } from '../src/page/json-ld.ts';
import { checkSelectors } from '../src/selectors.ts';

const optionsOf = (request: Partial<CrawlRequestInput>) => parseCrawlRequest({ urls: [''], ...request });
const read = (html: string, request: Partial<CrawlRequestInput>) =>
  extract({ bytes: Buffer.from(html), url: 'https://site.test/a/', contentType: 'text/html' }, optionsOf(request));

describe('fields', () => {
  const PAGE = `<title>Tides</title><h1>High <em>water</em>\n times</h1><a class="next">None</a><a class="next" href="2">Next</a>
    <table><tr data-day="mon"><td>06:10<td><p>4.1</p><p>m</p><tr data-day="tue"><td>06:58</table><pre>a\n  b</pre>`;

  test.each<[string, unknown, unknown]>([
    ['text, on one line', 'h1', 'High water times'],
    ['the first match', 'td', '06:10'],
    ['blocks with a space between them', 'td + td', '4.1 m'],
    ['code with its lines', 'pre', 'a\n  b'],
    ['null for no match', '.missing', null],
    ['a link in full, from the first match that has one', 'a.next@href', 'https://site.test/a/2'],
    ['a list', { selector: 'tr', attribute: 'data-day', list: true }, ['mon', 'tue']],
    ['an empty list', { selector: '.missing', list: true }, []],
    ['a selector with @ in a string', 'a[href="x@y"]', null],
    [
      'nested fields',
      { selector: 'tr', list: true, fields: { day: '@data-day', time: '> td', height: 'td p' } },
      [
        { day: 'mon', time: '06:10', height: '4.1' },
        { day: 'tue', time: '06:58', height: null },
      ],
    ],
  ])('give %s', async (_, field, value) => {
    expect((await read(PAGE, { fields: { it: field as string } })).fields).toEqual({ it: value });
  });

  test('are read from the whole page, whatever is kept of its text', async () => {
    const fields = { heading: 'h1' };
    for (const request of [{ selectors: { drop: ['h1'] } }, { content: 'none' as const }]) {
      expect((await read(PAGE, { fields, ...request })).fields).toEqual({ heading: 'High water times' });
    }
  });

  test.each(['a[', 'ul >', 'p:nonsense', 'a::text', '//div[@id="a"]'])('refuse %s, by its path', (selector) => {
    const { selectors, fields } = optionsOf({ fields: { rows: { selector: 'tr', fields: { cell: selector } } } });
    expect(() => checkSelectors(selectors, fields)).toThrow(/fields\.rows\.fields\.cell.*not a CSS selector/);
  });
});

describe('declared', () => {
  const declaredOf = async (html: string) => (await read(html, { extras: ['declared'] })).declared!;

  test('holds JSON-LD, microdata and Open Graph', async () => {
    const html = `<meta property="og:image" content="a.png"><meta name="og:image" content="b.png"><meta property="og:type" content="book">
      <script type="application/ld+json">[{"@type":"Book"},{"@type":"Person"}]</script><script type="application/ld+json">{no</script>
      <div itemscope itemtype="https://schema.org/Event" itemref="when"><a itemprop="url" href="e">More</a>
      <p itemprop="location" itemscope itemtype="https://schema.org/Place"><b itemprop="name">Quay</b></p></div>
      <time id="when" itemprop="startDate" datetime="2026-05-01">May Day</time>`;
    expect(await declaredOf(html)).toEqual({
      jsonLd: [{ '@type': 'Book' }, { '@type': 'Person' }],
      microdata: [
        {
          '@type': 'Event',
          url: 'https://site.test/a/e',
          location: { '@type': 'Place', name: 'Quay' },
          startDate: '2026-05-01',
        },
      ],
      openGraph: { 'og:image': ['a.png', 'b.png'], 'og:type': 'book' },
    });
  });

  test('ends on items that refer to each other', async () => {
    const html =
      '<p itemscope itemref="b"></p><p id="b" itemprop="b" itemscope itemref="c"></p><p id="c" itemprop="c" itemscope itemref="b"></p>';
    expect((await declaredOf(html)).microdata).toEqual([{ b: { c: {} } }]);
  });

  test('mends what templates do to JSON, and changes no value', () => {
    const damages = fc.constantFrom<(json: string) => string>(
      (json) => `<!-- ${json} -->`,
      (json) => `//<![CDATA[\n${json};\n//]]>`,
      (json) => `${json.slice(0, -1)},}`,
    );
    const mends = fc.property(fc.string(), fc.webUrl(), damages, (name, url, damage) => {
      expect(parseLinkedData(damage(JSON.stringify({ name, url })))).toEqual([{ name, url }]);
    });
    fc.assert(mends, { seed: 1 });
  });
});

test('meta holds every tag by its name, and the icon', async () => {
  const html =
    '<meta name="robots" content="all"><meta property="article:tag" content="a"><meta property="article:tag" content="b"><link rel="shortcut icon" href="/i.png">';
  expect((await read(html, { extras: ['meta'] })).meta).toEqual({
    robots: 'all',
    'article:tag': ['a', 'b'],
    favicon: 'https://site.test/i.png',
  });
});

test('no data is read unless it is asked for', async () => {
  expect(
    Object.keys(await read('<h1>Tides</h1>', {})).filter((key) => /meta$|declared|product|fields/.test(key)),
  ).toEqual([]);
});
