import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, test } from '@jest/globals';
import { checkSelectors } from '../src/selectors.ts';
import { extractBody } from './read-back.ts';

const PROSE =
  'The harbour wall was rebuilt over three summers, stone by stone, and it has held against every storm since then. ';
const PAGE = `<html><head><title>Harbour</title></head><body><nav><a href="/">Home</a> <a href="/news">News</a></nav>
  <main><article><h1>Harbour</h1><p>${PROSE.repeat(4)}<a href="map" onclick="go()">See the map</a>.</p>
  <p class="note">${PROSE.replace('harbour', 'garden').repeat(2)}It cost <b class="price">$4</b>.</p><img data-src="wall.jpg" alt="Wall">
  <p>${PROSE.replace('three', 'four').repeat(3)}</p><script>track()</script></article></main><footer>Imprint</footer></body></html>`;

describe.each(['gleaner', 'postlight'] as const)('the %s engine', (engine) => {
  test('keeps the main content, with absolute links', async () => {
    const { outcome, markdown, title } = await extractBody(PAGE, { engine });
    expect([outcome, title]).toEqual(['ok', 'Harbour']);
    expect(markdown).toContain('[See the map](https://site.test/docs/map)');
    expect(markdown).not.toMatch(/Imprint|News|track/);
  });

  test('keeps everything with wholePage', async () => {
    expect((await extractBody(PAGE, { engine, wholePage: true })).markdown).toMatch(/Home.*harbour wall.*Imprint/s);
  });

  test('keeps only what the selectors match, once and in page order, however short', async () => {
    const page = await extractBody(PAGE, {
      engine,
      selectors: { keep: ['footer', '.price', 'nav', 'nav a'], drop: ['a[href="/"]'] },
    });
    expect(page).toMatchObject({ outcome: 'ok', markdown: '[News](https://site.test/news)\n\n**$4**\n\nImprint' });
  });

  test('drops what the selectors match, but still reports its links', async () => {
    const { markdown, links } = await extractBody(PAGE, { engine, selectors: { drop: ['.note', 'a'] } });
    expect(markdown).toContain('harbour wall');
    expect(markdown).not.toMatch(/garden|See the map/);
    expect(links).toContain('https://site.test/docs/map');
  });

  test('reads a file on disk', async () => {
    expect((await extractBody(PAGE, { engine }, { url: 'file:///site/page.html' })).markdown).toContain(
      '[See the map](file:///site/map)',
    );
  });

  test('finds little content in an empty page', async () => {
    expect(await extractBody('', { engine })).toMatchObject({ outcome: 'little_content', markdown: '' });
  });
});

test('the postlight engine makes no request, for an empty page or for a next one', async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(`${++requests}`)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/story/1`;
  await extractBody('', { engine: 'postlight' }, { url });
  await extractBody(
    PAGE.replace('</article>', '<a class="pagination next" href="/story/2">Next page</a></article>'),
    { engine: 'postlight' },
    { url },
  );
  server.close();
  expect(requests).toBe(0);
});

test('selected rows and items are still a table and a list', async () => {
  const html = '<table><tr><th>A<th>B<tr class=no><td>0<td>0<tr><td>1<td>2</table><ol><li>x<li>y</ol>';
  const { markdown } = await extractBody(html, { selectors: { keep: ['table > tbody > tr:not(.no)', 'li'] } });
  expect(markdown).toBe('| A | B |\n| --- | --- |\n| 1 | 2 |\n\n1. x\n2. y');
});

test('selectors that match nothing say so', async () => {
  expect(await extractBody(PAGE, { selectors: { keep: ['#absent'] } })).toMatchObject({
    outcome: 'little_content',
    reason: expect.stringContaining('selectors'),
  });
});

test.each(['a[', 'p:nonsense', 'div >', ' ', 'a,,b', '<p>', 'x p:nonsense', 'p::before'])(
  'the bad selector %j is refused by its field',
  (selector) => {
    expect(() => checkSelectors({ keep: ['main > p:not(.a), h1 + p', 'li:has(a)'], drop: ['nav', selector] })).toThrow(
      expect.objectContaining({ code: 'invalid', fields: [expect.objectContaining({ field: 'selectors.drop[1]' })] }),
    );
  },
);

test('extras are present only when asked for, and the kept HTML runs nothing', async () => {
  expect(Object.keys(await extractBody(PAGE))).not.toEqual(
    expect.arrayContaining([expect.stringMatching(/html|images|chunks/i)]),
  );
  const { html, rawHtml, images } = await extractBody(PAGE, { extras: ['html', 'rawHtml', 'images'] });
  expect([rawHtml, images]).toEqual([PAGE, ['https://site.test/docs/wall.jpg']]);
  expect(html).toContain('<a href="https://site.test/docs/map">See the map</a>');
  expect(html).not.toMatch(/Imprint|script|onclick/);
});

test('the hash is that of the whole Markdown, even when it is cut', async () => {
  const [whole, cut] = [await extractBody(PAGE), await extractBody(PAGE, { maxChars: 200 })];
  expect([whole.truncated, cut.truncated]).toEqual([false, true]);
  expect(cut.contentHash).toBe(createHash('sha256').update(whole.markdown!).digest('hex'));
});

test('an error page keeps its text under http_error, unless it says why the site refused', async () => {
  expect(await extractBody(PAGE, {}, { status: 500 })).toMatchObject({
    outcome: 'http_error',
    reason: 'The server answered 500.',
    markdown: expect.stringContaining('harbour wall'),
  });
  expect(await extractBody('{"error": 1}', {}, { status: 404 })).toMatchObject({ outcome: 'http_error' });
  expect(await extractBody('<p>Subscribe to continue reading.', {}, { status: 402 })).toMatchObject({
    outcome: 'paywall',
  });
});

test.each([
  ['code', '```js\na\n  b\n```'],
  ['#price', '$5'],
  ['button', 'Add'],
])('the selector %s gives its text, whatever stands around it or hides it', async (selector, expected) => {
  const html = '<pre><code class="language-js">a\n  b</code></pre><div id="price" hidden>$5</div><button>Add</button>';
  expect((await extractBody(html, { selectors: { keep: [selector] } })).markdown).toBe(expected);
});
