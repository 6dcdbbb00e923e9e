import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DomUtils } from 'htmlparser2';
import { selectContent } from '../src/content/index.ts';
import { layoutOf } from '../src/content/layout/index.ts';
import { evidenceOf } from '../src/content/model/evidence.ts';
import { Features } from '../src/content/model/features/index.ts';
import { NamedRow } from '../src/content/model/features/row.ts';
import { surveyOf } from '../src/content/model/survey.ts';
import weights from '../src/content/model/weights.json' with { type: 'json' };
import { decodeModel } from '../src/content/model/weights.ts';
import { parseHtml } from '../src/html/parse.ts';
import { article, asParagraphs, paragraphs, plainPage, prose, sitePage } from './content-pages.ts';
import { extractBody } from './read-back.ts';

const contentOf = async (html: string): Promise<string> => (await extractBody(html)).markdown!;
const TEMPLATE_TEXT = /cookies|Weather|Most read|Ferry timetable|Privacy policy|rights reserved/;

test('the committed weights were trained on the features that the code computes', () => {
  const survey = surveyOf(layoutOf(parseHtml('<p>Text</p>')));
  const row = new NamedRow();
  new Features(survey, evidenceOf(survey, decodeModel(weights).lexicon), row).of(0);
  expect(row.names).toEqual(weights.features);
});

describe("inside a site's template", () => {
  test('a news story keeps every paragraph, and loses its byline, share bar, teasers and comments', async () => {
    const body = `<article class="post"><h1>Sea wall moves</h1><div class="byline">By Ann Reed, 4 May 2026</div>
      <div class="share-bar"><a href="/f">Share on Facebook</a> <a href="/e">Email this</a></div>
      <div class="entry-content">${prose(6)}</div>
      <div class="related-posts"><h3>Related stories</h3><p><a href="/x">Harbour dues to rise for a third year</a></p></div></article>
      <div id="comments"><h3>2 comments</h3><div class="comment"><p>Great post, thanks for sharing! I always said so.</p></div></div>`;
    const markdown = await contentOf(sitePage('Sea wall moves', body));
    expect(markdown).toBe(['# Sea wall moves', ...paragraphs(6)].join('\n\n'));
  });

  test.each([
    [
      'Chinese',
      '市议会周一表示，自冬季风暴以来，旧海堤已经移动了几厘米，工程师将在下个月进行更多的测量，并向居民公布结果。',
    ],
    ['Japanese', '市議会は月曜日、冬の嵐以来、古い防波堤が数センチ動いたと発表し、来月さらに調査を行うと述べた。'],
    ['Russian', 'Городской совет сообщил, что старая дамба сдвинулась на несколько сантиметров после зимних штормов.'],
    ['Arabic', 'قال المجلس يوم الاثنين إن الجدار البحري القديم تحرك عدة سنتيمترات منذ عواصف الشتاء، وإن المسح سيستمر.'],
    ['Thai', 'สภาเมืองกล่าวเมื่อวันจันทร์ว่ากำแพงกันคลื่นเก่าได้เคลื่อนตัวไปหลายเซนติเมตรนับตั้งแต่พายุฤดูหนาว และจะมีการสำรวจเพิ่มเติม'],
  ])('a story in %s is found', async (_, sentence) => {
    const texts = [1, 2, 3, 4].map((count) => Array(count).fill(sentence).join(' '));
    expect(await contentOf(sitePage('News', `<div>${asParagraphs(texts)}</div>`))).toBe(texts.join('\n\n'));
  });

  test('a product keeps its name, description and specification', async () => {
    const markdown = await contentOf(
      sitePage(
        'Oak stool',
        `<div class="product"><h1 class="product-title">Oak stool</h1><p class="price">£49.00</p>
        <div class="product-description"><p>A three-legged stool of solid oak, turned by hand and finished with oil, that stands firm on any floor.</p>
        <table><tr><th>Height</th><td>45 cm</td></tr><tr><th>Weight</th><td>3 kg</td></tr></table></div></div>`,
      ),
    );
    expect(markdown).toMatch(/# Oak stool[^]*£49[^]*three-legged[^]*45 cm[^]*3 kg/);
    expect(markdown).not.toMatch(TEMPLATE_TEXT);
  });

  test('a text that the template holds twice, for phones and for wide screens, is written once', async () => {
    const body = `<div class="wide">${prose(3)}</div><div class="narrow">${prose(3)}</div>`;
    const markdown = await contentOf(sitePage('Wall', article('Wall', body)));
    expect(markdown).toBe(['# Wall', ...paragraphs(3)].join('\n\n'));
  });

  test('of two copies of a text, the one that is not hidden is written', async () => {
    const [text] = paragraphs(1);
    const body = `<div hidden><p>${text}</p></div>${prose(4)}`;
    expect(await contentOf(sitePage('Wall', article('Wall', body)))).toBe(['# Wall', ...paragraphs(4)].join('\n\n'));
  });

  test('code in the middle of a text is kept, however many controls stand around it', async () => {
    const tabs = ['App.js', 'Reset', 'Fork']
      .map((name) => `<div class="toolbar-item"><a href="#">${name}</a></div>`)
      .join('');
    const [before, after] = [paragraphs(6).slice(0, 3), paragraphs(6).slice(3)].map(asParagraphs);
    const body = `${before}<div class="widget sandbox">${tabs}<pre class="placeholder">run(1)</pre>${tabs}</div>${after}`;
    expect(await contentOf(sitePage('Wall', article('Wall', body)))).toContain('```\nrun(1)\n```');
  });

  test('a product loses its basket and the products suggested beside it', async () => {
    const cards = ['Ash bench', 'Elm chair', 'Pine shelf'].map(
      (name) =>
        `<li class="product-card"><a href="/p"><img src="/p.jpg"><h3>${name}</h3></a><span class="price">£80.00</span></li>`,
    );
    const description =
      'A three-legged stool of solid oak, turned by hand and finished with oil, that stands firm on any floor.';
    const markdown = await contentOf(
      sitePage(
        'Oak stool',
        `<div class="product"><h1 class="product-title">Oak stool</h1><form class="cart"><button>Add to cart</button></form>
        <div class="product-description"><p>${description}</p></div></div>
        <section class="related-products"><h2>You may also like</h2><ul>${cards.join('')}</ul></section>`,
        { head: '<meta property="og:type" content="product">' },
      ),
    );
    expect(markdown).toBe(`# Oak stool\n\n${description}`);
  });

  test('a listing keeps the title and summary of every entry', async () => {
    const entries = paragraphs(8).map(
      (text, index) =>
        `<article class="card"><h2 class="card-title"><a href="/${index}">Harbour diary, week ${index}</a></h2><p class="excerpt">${text.slice(0, 150)}…</p></article>`,
    );
    const markdown = await contentOf(
      sitePage('Harbour diary', `<h1>Harbour diary</h1><div class="posts">${entries.join('')}</div>`),
    );
    expect(markdown.match(/^## \[Harbour diary, week \d\]\(.*\)\n\n.*…$/gm)).toHaveLength(8);
    expect(markdown).not.toMatch(TEMPLATE_TEXT);
  });

  test.each([30, 3000])('a short text is not displaced by a menu of %i links', async (count) => {
    const items = Array.from({ length: count }, (_, index) => `<li><a href="/${index}">Function ${index}</a></li>`);
    const menu = `<div><nav><ul>${items.join('')}</ul></nav></div>`;
    const markdown = await contentOf(
      sitePage('Wall', `<h1>Wall</h1>${prose(1)}${menu}${asParagraphs(paragraphs(2).slice(1))}`),
    );
    expect(markdown).toBe(['# Wall', ...paragraphs(2)].join('\n\n'));
  });

  test('a template with nothing in it has no content', async () => {
    expect(await extractBody(sitePage('Wall', ''))).toMatchObject({ outcome: 'needs_javascript', markdown: '' });
  });

  test('a forum thread keeps every post', async () => {
    const posts = paragraphs(5).map(
      (text, index) =>
        `<div class="post"><div class="author"><a href="/u">user${index}</a></div><div class="post-body"><p>${text}</p></div></div>`,
    );
    const markdown = await contentOf(sitePage('Is the wall safe?', `<h1>Is the wall safe?</h1>${posts.join('')}`));
    for (const text of paragraphs(5)) expect(markdown).toContain(text);
    expect(markdown).not.toMatch(TEMPLATE_TEXT);
  });
});

const PARTS: [string, string, string][] = [
  [
    'a table',
    '<table><tr><th>Year</th><th>mm</th></tr><tr><td>2024</td><td>3</td></tr><tr><td></td><td><a href="/n">9</a></td></tr></table>',
    '[9](https://site.test/n) |',
  ],
  [
    'code in a wrapper called toolbar',
    '<div class="code-toolbar"><pre><span class="comment"># share</span>\nx = 1</pre></div>',
    '# share\nx = 1',
  ],
  [
    'a formula',
    '<div><math display="block"><semantics><mi>r</mi><annotation encoding="application/x-tex">r^3</annotation></semantics></math></div>',
    'r^3',
  ],
  ['a picture', '<p><img src="/wall.jpg" alt="The wall"></p>', '![The wall](https://site.test/wall.jpg)'],
  [
    'a figure',
    '<figure><img src="/wall.jpg" alt="The wall"><figcaption>Photo: Ann Reed</figcaption></figure>',
    '(https://site.test/wall.jpg)',
  ],
  ['a short list', '<ol><li>Dig</li><li>Pour</li><li>Wait</li></ol>', '3. Wait'],
  ['a subheading', '<h2>Costs</h2>', '## Costs'],
  ['a quotation', '<blockquote><p>It will hold.</p></blockquote>', '> It will hold.'],
  ['a call-out', '<aside class="note"><p>Mind the tide.</p></aside>', 'Mind the tide.'],
];

describe.each(PARTS)('%s', (_, html, written) => {
  test('stays in an article on a templated site', async () => {
    const [before, after] = [paragraphs(6).slice(0, 3), paragraphs(6).slice(3)].map(asParagraphs);
    expect(await contentOf(sitePage('Wall', article('Wall', before + html + after)))).toContain(written);
  });

  test.each(['main', 'article', 'div'])('stays on a small page, inside %s', async (tag) => {
    const page = plainPage(
      'Test',
      `<nav><a href="/">Home</a></nav><${tag}><h1>Test</h1>${html}</${tag}><footer>© Us</footer>`,
    );
    const markdown = await contentOf(page);
    expect(markdown).toContain(written);
    expect(markdown).not.toMatch(/Home|© Us/);
  });

  test('stays when it is the whole page', async () => {
    expect(await contentOf(html)).toContain(written);
  });
});

describe('on a plain page', () => {
  test('a heading, a sentence and a link are all kept', async () => {
    expect(await contentOf('<h1>Page 3</h1><p>Some text.</p><a href="/4">next</a>')).toBe(
      '# Page 3\n\nSome text.\n\n[next](https://site.test/4)',
    );
  });

  test('an index keeps all its links', async () => {
    const items = Array.from({ length: 300 }, (_, index) => `<li><a href="/${index}">Page ${index}</a></li>`);
    expect((await contentOf(`<h1>Index</h1><ul>${items.join('')}</ul>`)).match(/^- \[/gm)).toHaveLength(300);
  });

  test.each([1, 100])('an index of %i keeps its links when they are marked as navigation', async (count) => {
    const html = `<h1>Guides</h1><nav><ul>${'<li><a href="/a">Setup</a></li>'.repeat(count)}</ul></nav>`;
    expect(await contentOf(html)).toBe(`# Guides\n${'\n- [Setup](https://site.test/a)'.repeat(count)}`);
  });

  test('a frame without names is dropped from around the text', async () => {
    const links = ['Home', 'News', 'About', 'Contact', 'Shop', 'Archive'].map(
      (name) => `<li><a href="/">${name}</a></li>`,
    );
    const frame = `<div><h3>Site</h3><ul>${links.join('')}</ul></div>`;
    const html = `${frame}<div><h1>Wall</h1>${prose(6)}</div>${frame}`;
    expect(await contentOf(html)).toBe(['# Wall', ...paragraphs(6)].join('\n\n'));
  });

  test('a picture above the heading is kept below it, and the logo is not', async () => {
    const html = '<header><img src="/logo.png"></header><img src="/a.png"><h1>Wall</h1><div class="share">Share</div>';
    expect(await contentOf(`${html}<p>Text.</p>`)).toBe('# Wall\n\n![](https://site.test/a.png)\n\nText.');
  });

  test('the text of a page is kept even if its class sounds like furniture', async () => {
    const html = `<main><h1>Cookies</h1><div class="cookie-policy">${prose(2)}<p>Ask us.</p></div></main>`;
    expect(await contentOf(html)).toBe(['# Cookies', ...paragraphs(2), 'Ask us.'].join('\n\n'));
  });

  test('a folded answer is kept, and a hidden notice is not', async () => {
    const html = `<h1>Help</h1><p>Read on.</p><div style="display:none">Saved!</div>
      <h2>Is it safe?</h2><div style="display:none"><p>Quite safe.</p></div>`;
    expect(await contentOf(html)).toBe('# Help\n\nRead on.\n\n## Is it safe?\n\nQuite safe.');
  });

  test('sibling articles are all kept, in order', async () => {
    const clauses = ['Scope', 'Cookies', 'Sharing', 'Contact'].map(
      (name) => `<article id="${name.toLowerCase()}"><h2>${name}</h2><p>On ${name}.</p></article>`,
    );
    expect(await contentOf(`<main>${clauses.join('')}</main>`)).toMatch(
      /On Scope[^]*On Cookies[^]*On Sharing[^]*On Contact/,
    );
  });

  test('a section whose id is its subject is kept', async () => {
    const html =
      '<h1>Guide</h1><p>Read on.</p><section id="search"><h2 id="menu">Search</h2><p>Type a word.</p></section>';
    expect(await contentOf(html)).toContain('## Search\n\nType a word.');
  });

  test('furniture that only its class gives away is dropped', async () => {
    const html = `<div class="top-menu"><a href="/">Home</a></div><div class="cookie-banner">We use cookies.</div>
      <div class="with-sidebar"><h1>Wall</h1>${prose(2)}<div class="sidebar"><a href="/x">Archive</a></div></div><div id="footer">© Us</div>`;
    expect(await contentOf(html)).toBe(['# Wall', ...paragraphs(2)].join('\n\n'));
  });

  test('a row of bare links above the text is dropped', async () => {
    const html = `<div><a href="/">Home</a> | <a href="/a">About</a> | <a href="/c">Contact</a></div><h1>Wall</h1>${prose(2)}`;
    expect(await contentOf(html)).not.toContain('About');
  });

  test('any mix of headings, text, lists and tables comes out whole, and the tree is left as it was', async () => {
    const shapes = [
      '<h2>$</h2>',
      '<p>$</p>',
      '<ul><li>$</li></ul>',
      '<pre>$</pre>',
      '$<br><br>',
      '<table><tr><td>$</td></tr></table>',
      '<span><div>$</div></span>',
      '<dl><dt>$</dt></dl>',
    ];
    const property = fc.asyncProperty(
      fc.array(fc.constantFrom(...shapes), { minLength: 1, maxLength: 30 }),
      async (chosen) => {
        const html = chosen.map((shape, index) => shape.replace('$', `word${index}`)).join('');
        expect((await contentOf(html)).match(/word\d+/g)).toEqual(chosen.map((_, index) => `word${index}`));
        const document = parseHtml(html);
        const before = DomUtils.getOuterHTML(document);
        selectContent(document);
        expect(DomUtils.getOuterHTML(document)).toBe(before);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('in a manual', () => {
  const CONTENT = '<h1>Index</h1><div class="sidebar"><p>An aside.</p></div><ul><li><a href="/a">abs</a></li></ul>';

  test.each([
    [
      'Sphinx',
      '',
      `<div class="related">Up</div><div class="bodywrapper"><div class="body" role="main">${CONTENT}</div></div><div>Up</div>`,
    ],
    [
      'DocBook',
      '<meta name="generator" content="DocBook XSL Stylesheets">',
      `<div class="navheader">Up</div><div>${CONTENT}</div><div class="navfooter">Up</div>`,
    ],
    [
      'Javadoc',
      '<meta name="generator" content="javadoc/ClassWriterImpl">',
      `<header>Up</header><main>${CONTENT}</main><footer>Up</footer>`,
    ],
    [
      'Doxygen',
      '<meta name="generator" content="Doxygen 1.9.4">',
      `<div id="top">Up</div><div id="doc-content">${CONTENT}</div><div id="nav-path" class="navpath">Up</div>`,
    ],
    [
      'GTK-Doc',
      '<meta name="generator" content="DocBook XSL Stylesheets">',
      `<table class="navigation"><tr><td>Up</td></tr></table><div>${CONTENT}</div><div class="footer">Up</div>`,
    ],
    [
      'mdBook',
      '',
      `<div class="page"><h1>Up</h1><div id="content" class="content"><main>${CONTENT}</main></div></div>`,
    ],
    [
      'an unknown Sphinx theme',
      '',
      `<div>Up</div><div><section id="index">${CONTENT.replace('</h1>', '<a class="headerlink" href="#index">¶</a></h1>')}</section></div>`,
    ],
    ['MkDocs', '', `<div>Up</div><article class="md-content__inner md-typeset">${CONTENT}<nav>Up</nav></article>`],
  ])("all of %s's content container is kept, less its navigation", async (_, head, body) => {
    expect(await contentOf(plainPage('Index', body, head))).toBe(
      '# Index\n\nAn aside.\n\n- [abs](https://site.test/a)',
    );
  });
});
