import { buildPdf, pdfLines, prose } from '@gleaner/testing';
import { describe, expect, test } from '@jest/globals';
import { extractBody, PAGE_URL } from './read-back.ts';

async function fragmentsOf(html, options = {}) {
  const { chunks } = await extractBody(html, { wholePage: true, chunks: {}, ...options });
  return chunks.map(({ url }) => url.replace(PAGE_URL, ''));
}

describe("a chunk's URL", () => {
  test.each([
    ['an id on the heading', '<h2 id="a">Title</h2><p>Text', '#a'],
    ['an id inside it', '<div id="content"><h2><span class="mw-headline" id="a">Title</span></h2><p>Text', '#a'],
    ['a named link inside it', '<h2><a name="a"></a>Title</h2><p>Text', '#a'],
    ['a named link around it', '<a name="a"><h2>Title</h2></a><p>Text', '#a'],
    ['an anchor before it', '<div id="all"><a name="a"></a>\n<h2>Title</h2><p>Text', '#a'],
    ['an anchor in a paragraph before it', '<p><a id="a"></a></p><h2>Title</h2><p>Text', '#a'],
    ['a section around it', '<div id="a"><div><div><h2>Title</h2></div></div><p>Text', '#a'],
    ['a permalink', '<section id="a"><span id="b"></span><h2>Title<a href="#a">¶</a></h2><p>Text', '#a'],
    ['a link beside it', '<div><h2>Title</h2><a id="user-a" href="#a"><svg></svg></a></div><p>Text', '#user-a'],
    ['an id that needs escapes', '<h2 id="日 100%">Title</h2><p>Text', '#%E6%97%A5%20100%25'],
    ['no id', '<h2>Title</h2><p>Text', ''],
    ['a permalink to nothing', '<h2>Title<a href="#a">¶</a></h2><p>Text', ''],
    ["only the page's frame and an icon", '<main id="m"><h2>Title<svg id="i"></svg></h2><p>Text', ''],
  ])('with %s', async (_, html, fragment) => {
    expect(await fragmentsOf(html)).toEqual([fragment]);
  });

  test("is never another section's, but may be that of the section around it", async () => {
    const html = `<p>Intro</p><section id="a"><h2>A</h2><p>1</p><h3>Under A</h3><p>2</p></section>
      <h2>B</h2><p>3</p><section id="c"><p>Label</p><h2>C</h2><p>4</p></section><h2 id="c">Again</h2><p>5</p>`;
    expect(await fragmentsOf(html)).toEqual(['', '#a', '#a', '', '#c', '']);
  });

  test('is that of the headline too, which opens the main content as a copy', async () => {
    const html = `<title>Walls</title><nav><a href="/">Home</a></nav><main><h1 id="a">Walls</h1><p>${prose('walls')}</p></main>`;
    expect(await fragmentsOf(html, { wholePage: false })).toEqual(['#a']);
  });

  test.each(['gleaner', 'postlight'])('tells equal headings apart with the %s engine', async (engine) => {
    const html = '<h2 id="a">Use</h2><pre>## Use</pre><h2 id="b">Use</h2><p>2</p><h2 id="c">End</h2><p>3</p>';
    expect(await fragmentsOf(html, { engine })).toEqual(['#a', '#b', '#c']);
  });

  test('names the page of a PDF on which the chunk begins, though a paragraph runs across pages', async () => {
    const linesOf = (word) => Array(12).fill(`the ${word} wall was rebuilt over three summers and it has held since`);
    const pages = ['first', 'second', null, 'fourth'].map((word) => (word ? pdfLines(linesOf(word)) : []));
    const { chunks } = await extractBody(buildPdf(pages), { chunks: { maxChars: 300 } }, { contentType: null });
    const numbers = { first: 1, second: 2, fourth: 4 };
    const whole = chunks.filter(({ markdown }) => new Set(markdown.match(/first|second|fourth/g)).size === 1);
    const found = whole.map(({ url, markdown }) => [url, numbers[/first|second|fourth/.exec(markdown)[0]]]);
    expect(new Set(found.map(([, page]) => page))).toEqual(new Set([1, 2, 4]));
    for (const [url, page] of found) expect(url).toBe(`${PAGE_URL}#page=${page}`);
  });
});

test('a record has its anchors without chunks too, as far as its Markdown goes', async () => {
  const html = `<h2 id="a">A</h2><p>${'word '.repeat(40)}</p><h2 id="b">B</h2><p>Text</p>`;
  const { markdown, anchors } = await extractBody(html, { wholePage: true });
  expect(anchors).toEqual([
    { at: 0, fragment: 'a' },
    { at: markdown.indexOf('## B'), fragment: 'b' },
  ]);
  expect((await extractBody(html, { wholePage: true, maxChars: 100 })).anchors).toEqual([{ at: 0, fragment: 'a' }]);
});
