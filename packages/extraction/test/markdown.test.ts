import { describe, expect, test } from '@jest/globals';
import { parseHtml } from '../src/html/parse.ts';
import { visit } from '../src/html/nodes.ts';
import { toMarkdown } from '../src/markdown/index.ts';
import { found, markdownOf, PAGE_URL, plainText, roundTrip } from './read-back.ts';

describe('text', () => {
  test.each([
    '# not a heading',
    '1. not a list',
    '- not a bullet',
    '> not a quote',
    '---',
    '*stars* and __bars__ and ~~tildes~~',
    '[not](a-link) ![nor](an-image)',
    '`ticks`',
    '$$',
    '[ref]: https://a.test/x_y',
    '&lt;script&gt;alert(1)&lt;/script&gt;',
    '&amp;copy;',
    'C:\\dir\\*',
  ])('the page text %j stays text', (text) => {
    const paragraphs = found(`<p>${text}</p>`, 'paragraph');
    expect(paragraphs.map(plainText)).toEqual([
      text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replace('&amp;', '&'),
    ]);
  });

  test('what cannot be mistaken for markup is not escaped', () => {
    const text = 'snake_case a[0] 1 < 2 AT&T 3 * 4 costs $5 or $10 in C:\\dir, about ~5 #1!';
    expect(markdownOf(`<p>${text.replace('<', '&lt;')}`)).toBe(text);
  });

  test.each([
    ['<b> bold </b>next', '<p><strong>bold</strong> next</p>'],
    ['<b>one</b><strong>two</strong>', '<p><strong>onetwo</strong></p>'],
    ['<b>注意：</b>内容', '<p><strong>注意</strong>：内容</p>'],
    ['<i>a <b>b</b> c</i> <del>d</del>', '<p><em>a <strong>b</strong> c</em> <del>d</del></p>'],
    ['<b><p>one</p><p>two</p></b>', '<p><strong>one</strong></p><p><strong>two</strong></p>'],
    ['a<b></b><i> </i>b', '<p>a b</p>'],
    ['one<br>two<br><br>three<br>', '<p>one<br />two</p><p>three</p>'],
    ['2<sup>10</sup> H<sub>2</sub>O x<sup>n+1</sup> 1<sup>st</sup>', '<p>2¹⁰ H₂O x^(n+1) 1st</p>'],
    ['hy&shy;phen&nbsp;ated', '<p>hyphen ated</p>'],
    [
      '<span class="a">Ann Lee</span><span class="b">Editor</span> <span class="a">hel</span><span class="b">lo</span>',
      '<p>Ann Lee Editor hello</p>',
    ],
    [
      '<span style="font-weight:700">a</span> <span class="line-through">$9</span>',
      '<p><strong>a</strong> <del>$9</del></p>',
    ],
    ['<div style="white-space: pre-wrap">one\ntwo\n\nthree</div>', '<p>one<br />two</p><p>three</p>'],
    ['Ann<span style="display:block">editor</span>', '<p>Ann<br />editor</p>'],
    ['<div role="heading" aria-level="3">Roots</div>', '<h3>Roots</h3>'],
    ['<h2>C #</h2>', '<h2>C #</h2>'],
    ['<h2><div>Part 1</div><div><b>Roots</b></div></h2>', '<h2>Part 1 Roots</h2>'],
  ])('%s reads back as it looked', (html, expected) => {
    expect(roundTrip(html)).toBe(expected);
  });

  test('scripts, styles, controls and hidden phrases are left out', () => {
    const html = `<p>Seen<span hidden>no</span><span style="display: none">no</span><script>no</script><style>no</style>
      <template>no</template><select><option>no</select><textarea>no</textarea><button>Share</button><svg><text>no</text></svg>`;
    expect(markdownOf(html)).toBe('Seen');
  });

  test('a hidden notice is left out, but a hidden tab is kept', () => {
    const html =
      '<p>Seen</p><div hidden>Saved!</div><p style="display:none">Decoy</p><div role="tabpanel" hidden>Tab</div>';
    expect(markdownOf(html)).toBe('Seen\n\nTab');
  });

  test('a question on a button that unfolds its answer is kept', () => {
    expect(markdownOf('<h3><button>Returns</button></h3><div hidden>Within a month.</div>')).toBe(
      '### Returns\n\nWithin a month.',
    );
  });
});

describe('lists and quotes', () => {
  test.each([
    ['<ul><li>a<ol><li>b<li>c</ol><li>d</ul>', '<ul><li>a<ol><li>b</li><li>c</li></ol></li><li>d</li></ul>'],
    ['<ol start="9"><li>a<li>b<ul><li>c</ul></ol>', '<ol start="9"><li>a</li><li>b<ul><li>c</li></ul></li></ol>'],
    ['<ul><li>a<ol start="3"><li>b</ol></ul>', '<ul><li><p>a</p><ol start="3"><li>b</li></ol></li></ul>'],
    ['<ul><li>a</li><ul><li>b</ul></ul>', '<ul><li>a<ul><li>b</li></ul></li></ul>'],
    ['<ol><li>a</ol><ol><li>b</ol>', '<ol><li>a</li></ol><ol><li>b</li></ol>'],
    ['<ul><li><p>a<p>b<li></ul>', '<ul><li><p>a</p><p>b</p></li></ul>'],
    ['<ul><li><h3>A</h3>one<li><h3>B</h3>two</ul>', '<h3>A</h3><p>one</p><h3>B</h3><p>two</p>'],
    [
      '<blockquote><p>a<blockquote>b</blockquote><p>c</blockquote>',
      '<blockquote><p>a</p><blockquote><p>b</p></blockquote><p>c</p></blockquote>',
    ],
    ['<dl><dt>Term<dd>Meaning<dd>Another</dl>', '<p><strong>Term</strong></p><p>Meaning</p><p>Another</p>'],
    ['<details><summary>More</summary>Text</details>', '<p><strong>More</strong></p><p>Text</p>'],
  ])('%s keeps its structure', (html, expected) => {
    expect(roundTrip(html)).toBe(expected);
  });

  test('checkboxes become a task list', () => {
    expect(markdownOf('<ul><li><input type=checkbox checked> done<li><input type=checkbox> open</ul>')).toBe(
      '- [x] done\n- [ ] open',
    );
  });

  test('a very deep list keeps every item, without lines that grow ever longer', () => {
    const lines = markdownOf('<ul><li>item'.repeat(400))
      .split('\n')
      .filter((line) => line.includes('item'));
    expect(lines).toHaveLength(400);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(50);
  });
});

describe('links and images', () => {
  test('links are absolute, whatever their URLs hold', () => {
    const links = found(
      '<a href=" ../a b ">1</a> <a href="//cdn.test/x_(y">2</a> <a href="#top">3</a> <a href="mailto:a@b.test">4</a>',
      'link',
    );
    expect(links.map(({ url }) => url)).toEqual([
      'https://site.test/a%20b',
      'https://cdn.test/x_(y',
      `${PAGE_URL}#top`,
      'mailto:a@b.test',
    ]);
  });

  test.each([
    'javascript:go()',
    ' JaVa\nScript:go()',
    '&#106;avascript:go()',
    'data:text/html,x',
    'vbscript:x',
    'file:///etc/hosts',
    'http://[',
  ])('a link to %j is dropped, and its text kept', (href) =>
    expect(markdownOf(`<a href="${href}">Open</a>`)).toBe('Open'),
  );

  test('a link around a card is written once', () => {
    expect(markdownOf('<a href="/x"><h3>Title</h3><p>Summary</p></a>')).toBe(
      '### [Title](https://site.test/x)\n\nSummary',
    );
  });

  test.each([
    '<h2>Install<a class="headerlink" href="#i">¶</a></h2>',
    '<h2><a href="#i" aria-hidden="true">#</a> Install</h2>',
    '<h2>Install<a class="hash-link" href="#i">&#8203;</a></h2>',
    '<h2><a href="#i">Install</a></h2>',
    '<h2><a href="/docs/page#i">Install</a></h2>',
    '<h2>Install<a href="#i"><img src="link.svg" alt="link"></a></h2>',
    '<h2>Install <span class="anchor">#</span></h2>',
    '<h2>Install<button>#</button></h2>',
    '<h2>Install<a class="anchor" href="#i"><svg></svg><span>Permalink</span></a></h2>',
    '<h2>Install<span class="mw-editsection">[<a href="?edit">edit</a>]</span></h2>',
  ])('%s is a plain heading', (html) => expect(markdownOf(html)).toBe('## Install'));

  test.each([
    ['<img src="tiny.jpg" data-src="real.jpg">'],
    ['<img src="data:image/gif;base64,AAAA" data-lazy-src="real.jpg" width="1">'],
    ['<img src="real.jpg" data-thumb="small.jpg">'],
    ['<img src="real.jpg" data-src="real-thumb.jpg">'],
    ['<img src="real.jpg" data-thumb-src="t.jpg" data-pin-url="/post" data-lazy="true">'],
    ['<img src="real.jpg" data-src="real_{width}x.jpg">'],
    ['<img src="p.gif" nitro-lazy-src="real.jpg">'],
    ['<img data-url="real.jpg">'],
    ['<img src="placeholder-300.png" srcset="real.jpg 800w">'],
    ['<amp-img src="real.jpg"><noscript><img src="real.jpg"></noscript></amp-img>'],
    ['<noscript><img src="real.jpg"></noscript><img data-src="real.jpg">'],
    ['<picture><source data-srcset="real.jpg"><img></picture><noscript><img src="real.jpg?w=9"></noscript>'],
    ['<img srcset="s.jpg 200w, real.jpg 800w, m,1.jpg 400w">'],
    ['<picture><source srcset="real.jpg"><img src="blank.gif"></picture>'],
    ['<img data-src="real.jpg"><noscript><img src="real.jpg"></noscript>'],
    ['<img class="lazy" src="preview.jpg"><noscript><img src="real.jpg"></noscript>'],
  ])('%s gives the real image, once', (html) => {
    expect(found(html, 'image').map(({ url }) => url)).toEqual(['https://site.test/docs/real.jpg']);
  });

  test('a noscript image that follows another picture is kept', () => {
    expect(found('<img src="/i?u=a"><noscript><img src="/i?u=b"></noscript>', 'image')).toHaveLength(2);
  });

  test('inline images and tracking pixels are left out', () => {
    expect(
      markdownOf('Text<img src="data:image/png;base64,AAAA" alt="x"><img src="/t.gif" width="1" height="1">'),
    ).toBe('Text');
  });
});

describe('footnotes', () => {
  test.each([
    [
      'Pandoc',
      '<a href="#fn1" id="r1" role="doc-noteref"><sup>1</sup></a>',
      '<ol><li id="fn1"><p>The note.<a href="#r1" class="footnote-back">↩</a></ol>',
    ],
    [
      'MediaWiki',
      '<sup id="r1"><a href="#cite_note-a">[1]</a></sup>',
      '<ol><li id="cite_note-a"><span class="mw-cite-backlink"><a href="#r1">^</a></span> The note.</ol>',
    ],
    [
      'Sphinx',
      '<a class="footnote-reference" href="#f" id="r1">[1]</a>',
      '<aside id="f"><span class="label">[<a href="#r1">1</a>]</span><p>The note.</aside>',
    ],
    [
      'DocBook',
      '<a href="#ftn.a" class="footnote"><sup id="r1">[1]</sup></a>',
      '<div id="ftn.a"><p><a href="#r1"><sup>[1] </sup></a>The note.</div>',
    ],
    [
      'AsciiDoc',
      '<sup>[<a id="r1" class="footnote" href="#d1">1</a>]</sup>',
      '<div id="d1"><a href="#r1">1</a>. The note.</div>',
    ],
    [
      'mdBook',
      '<sup class="footnote-reference"><a href="#1">1</a></sup>',
      '<div id="1"><sup>1</sup><p>The note.</div>',
    ],
    ['Google Docs', '<sup><a href="#ftnt1" id="r1">[1]</a></sup>', '<p><a href="#r1" id="ftnt1">[1]</a> The note.'],
    [
      'a page that links to itself in full',
      `<sup><a href="${PAGE_URL}#fn:%C3%A9">1</a></sup>`,
      '<ol><li id="fn:é">The note.</ol>',
    ],
    ['a hand-written page', '<sup><a href="#note1">1</a></sup>', '<p><a name="note1"></a>1. The note.'],
  ])('those of %s become GFM footnotes', (_, reference, note) => {
    const html = `<p>Claim.${reference}</p>${note}`;
    expect(markdownOf(html)).toBe('Claim.[^1]\n\n[^1]: The note.');
    expect(found(html, 'footnoteReference')).toHaveLength(1);
  });

  test('a note is kept even if the choice of main content passed it over', () => {
    const { children } = parseHtml(
      '<p>Claim<sup><a href="#fn1">1</a></sup></p><footer><p id="fn1">Source</p><p>Imprint</footer>',
    );
    const skip = new Set<(typeof children)[0]>();
    visit(children, (element) => {
      if (element.name === 'footer') skip.add(element);
    });
    expect(toMarkdown(children, { baseUrl: PAGE_URL, skip })).toBe('Claim[^1]\n\n[^1]: Source');
  });

  test('a reference without a note stays a link', () => {
    expect(markdownOf('Claim<sup><a href="#fn1">1</a></sup>')).toBe(`Claim[1](${PAGE_URL}#fn1)`);
  });
});

describe('maths', () => {
  const mathml =
    '<math><semantics><mi>r</mi><annotation encoding="application/x-tex">r_1^3</annotation></semantics></math>';
  test.each([
    ['MathML', mathml],
    ['bare MathML', '<math><msubsup><mi>r</mi><mn>1</mn><mn>3</mn></msubsup></math>'],
    [
      'KaTeX',
      `<span class="katex"><span class="katex-mathml">${mathml}</span><span class="katex-html">r13</span></span>`,
    ],
    ['MathJax 2', '<span class="MathJax_Preview">r13</span><script type="math/tex">r_1^3</script>'],
    ['Pandoc', '<span class="math inline">r_1^3</span>'],
    ['GitHub', '<math-renderer class="js-inline-math">$r_1^3$</math-renderer>'],
    ['an image from a TeX service', '<img src="https://latex.draw.test/svg?r" alt="r_1^3">'],
    ['Sphinx', '<span class="math notranslate">\\(r_1^3\\)</span>'],
    [
      'MediaWiki',
      '<span class="mwe-math-element"><span style="display: none"><math alttext="{\\displaystyle r_1^3}"></math></span><img src="r.svg"></span>',
    ],
  ])('a formula in %s is TeX, once', (_, html) => expect(markdownOf(`<p>So ${html}.`)).toBe('So $r_1^3$.'));

  test('a displayed formula is a block, and a price beside a formula is not one', () => {
    expect(markdownOf('<div class="math">\\[\\frac{a}{b}\\]</div>')).toBe('$$\n\\frac{a}{b}\n$$');
    expect(markdownOf(`<p>$5 for ${mathml}`)).toBe('\\$5 for $r_1^3$');
  });

  test('TeX typed into the text is maths only on a page that draws it', () => {
    const html = '<p>For $5 or $6, \\(a_{1}*b\\) and $c_{2}*d$, not <code>$x_1$</code>';
    expect(markdownOf(`<script src="/MathJax.js"></script>${html}`)).toBe(
      'For \\$5 or \\$6, $a_{1}*b$ and $c_{2}*d$, not `$x_1$`',
    );
    expect(found(html, 'paragraph').map(plainText)).toEqual(['For $5 or $6, \\(a_{1}*b\\) and $c_{2}*d$, not $x_1$']);
  });

  test.each([
    ['<div class="math"><span class="eqno">(1)</span>\\[a&lt;b\\]</div>', 'a<b'],
    ['<p><script type="math/tex; mode=display">% <![CDATA[\na &= b %]]></script>', 'a &= b'],
    ['<script>MathJax = {}</script><p>\\begin{align}a_1\\end{align}', '\\begin{align}a_1\\end{align}'],
    ['<math display="block"><msup><mrow><mi>a</mi><mi>b</mi></mrow><mi>π</mi></msup></math>', '{ab}^{\\pi}'],
  ])('%s is displayed as its TeX alone', (html, tex) => expect(markdownOf(html)).toBe(`$$\n${tex}\n$$`));

  test('a formula cannot carry HTML or a link into the Markdown', () => {
    const html = '<span class="math">\\(&lt;img src=x> [a](javascript:b)\\)</span>';
    expect([...found(html, 'html'), ...found(html, 'link')]).toEqual([]);
  });
});
