import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { article, asParagraphs, paragraphs, plainPage, prose, sitePage } from './content-pages.ts';
import { extractBody } from './read-back.ts';

const contentOf = async (html: string): Promise<string> => (await extractBody(html)).markdown!;
const [BEFORE, AFTER] = [paragraphs(6).slice(0, 3), paragraphs(6).slice(3)].map(asParagraphs);

const PAGES: [string, (part: string) => string][] = [
  ['a templated page', (part) => sitePage('Wall', article('Wall', BEFORE + part + AFTER))],
  ['a plain page', (part) => plainPage('Wall', `<main><h1>Wall</h1>${BEFORE}${part}${AFTER}</main>`)],
];

function cipher(text: string, key = 0x2a): string {
  return Buffer.from([key, ...Buffer.from(text).map((byte) => byte ^ key)]).toString('hex');
}
const hiddenAddress = (text: string, key?: number): string =>
  `<a href="/cdn-cgi/l/email-protection" class="__cf_email__" data-cfemail="${cipher(text, key)}">[email&#160;protected]</a>`;

describe.each(PAGES)('on %s', (_, pageWith) => {
  /** What is written between the two halves of the text. */
  const partOf = async (html: string): Promise<string> => {
    const markdown = await contentOf(pageWith(html));
    const [, , before, after] = paragraphs(4);
    return markdown.slice(markdown.indexOf(before!) + before!.length, markdown.indexOf(after!)).trim();
  };

  test.each([
    [
      '<iframe title="The gauge" src="https://films.test/embed/a1"></iframe>',
      '[The gauge](https://films.test/embed/a1)',
    ],
    ['<p><iframe src="//player.vimeo.com/video/7"></iframe></p>', '[Video](https://player.vimeo.com/video/7)'],
    [
      '<div><iframe src="about:blank" data-src="https://youtube.com/embed/a1"></iframe><noscript><iframe src="https://youtube.com/embed/a1"></iframe></noscript></div>',
      '[Video](https://youtube.com/embed/a1)',
    ],
    ['<video controls><source src="/tide.mp4">No video.</video>', '[Video](https://site.test/tide.mp4)'],
    ['<lite-youtube videoid="a1"><a href="#">Play</a></lite-youtube>', '[Video](https://www.youtube.com/watch?v=a1)'],
    ['<video autoplay loop muted src="/waves.mp4"></video>', ''],
    ['<iframe src="https://maps.test/maps/embed?q=1" allowfullscreen></iframe>', ''],
    ['<iframe src="https://ads.test/slot?video=1"></iframe>', ''],
    ['<video src="javascript:alert(1)//.mp4"></video>', ''],
  ])('%s leaves %p', async (html, written) => {
    expect(await partOf(html)).toBe(written);
  });

  test('a film keeps its link, whatever becomes of its caption', async () => {
    const html =
      '<figure><div><iframe src="https://youtu.be/a1"></iframe></div><figcaption>Film: Ann Reed</figcaption></figure>';
    expect(await partOf(html)).toContain('[Video](https://youtu.be/a1)');
  });

  test.each([
    ['<div class="math-block" data-math="h = a \\cos t"></div>', '$$\nh = a \\cos t\n$$'],
    ['<div data-math="\\[h^2\\]"><span class="katex"><span aria-hidden="true">h2</span></span></div>', '$$\nh^2\n$$'],
    ['<p>The height of the tide is <span data-math="h_0">h0</span> at noon, as the table shows.</p>', '$h_0$ at noon'],
    ['<div data-math="h^3"><span class="katex-html" aria-hidden="true">h3</span></div>', '$$\nh^3\n$$'],
    ['<p data-math="true">The height of the tide is the same at noon, as the table shows.</p>', 'The height'],
  ])('%s gives %p', async (html, written) => {
    expect(await partOf(html)).toContain(written);
  });

  test.each([
    [
      'roles on list items',
      '<ul role="tablist"><li role="tab">Linux</li><li role="tab">macOS</li></ul><div><div role="tabpanel">$1</div><div role="tabpanel" hidden>$2</div></div>',
    ],
    [
      'links to ids',
      '<ul class="nav nav-tabs"><li><a href="#b">macOS</a></li><li><a href="#a">Linux</a></li></ul><div class="tab-content"><div class="tab-pane active" id="a">$1</div><div class="tab-pane" id="b">$2</div></div>',
    ],
    [
      'labels',
      '<div class="tabbed-set"><div class="tabbed-labels"><label>Linux</label><label>macOS</label></div><div class="tabbed-content"><div class="tabbed-block">$1</div><div class="tabbed-block">$2</div></div></div>',
    ],
    [
      'buttons without roles',
      '<div class="tabs"><button>Linux</button><button>macOS</button></div><div class="tab-panel">$1</div><div class="tab-panel" style="display:none">$2</div>',
    ],
    [
      'custom elements',
      '<sl-tab-group><sl-tab>Linux</sl-tab><sl-tab>macOS</sl-tab><sl-tab-panel>$1</sl-tab-panel><sl-tab-panel>$2</sl-tab-panel></sl-tab-group>',
    ],
    [
      'titles on the panels',
      '<div class="tab-pane" data-title="Linux">$1</div><div class="tab-pane" data-title="macOS">$2</div>',
    ],
  ])('tabs made of %s name their panels, once', async (_, html) => {
    const written = await partOf(html.replace('$1', '<p>Use apt.</p>').replace('$2', '<p>Use brew.</p>'));
    expect(written).toBe('**Linux**\n\nUse apt.\n\n**macOS**\n\nUse brew.');
  });

  test('an address that Cloudflare hid is shown, in text, in a link and in code', async () => {
    const link = `<a href="/cdn-cgi/l/email-protection#${cipher('zoë@port.test')}">the keeper</a>`;
    const html = `<p>Write to ${hiddenAddress('ann@port.test')} or to ${link} before the end of the month.</p><pre>npm i ${hiddenAddress('tides@2.1.0')}</pre>`;
    expect(await partOf(html)).toMatch(
      /ann@port\.test or to \[the keeper\]\(mailto:zo%C3%AB@port\.test\)[^]*\nnpm i tides@2\.1\.0\n/,
    );
  });

  test.each([
    '<a class="mw-jump-link" href="#mw-head">Zur Navigation springen</a> <a class="mw-jump-link" href="#p-search">Zur Suche</a>',
    '<div id="jump-to-nav">Aller à : <a href="#a">navigation</a>, <a href="#b">rechercher</a></div>',
    '<a href="#main-content">本文へ移動</a>',
    '<ul class="skip-links"><li><a href="#inhalt">Zum Inhalt</a></li></ul>',
    '<a class="visually-hidden" href="#sisalto">Siirry sisältöön</a>',
    '<p><a href="#top-links">Jump to navigation</a></p>',
  ])('the skip link %s is dropped', async (html) => {
    expect(await partOf(html)).toBe('');
  });
});

test('links to sections about content and navigation stay', async () => {
  const html =
    '<ul><li><a href="#navigation">Finding the way</a></li></ul><p>See <a href="#content">the cargo</a>.</p>';
  expect(await contentOf(html)).toMatch(/Finding the way[^]*the cargo/);
});

test('any hidden address comes back as it was, with any key', async () => {
  const address = fc.stringMatching(/^[a-zé.+-]{1,12}@[a-z\d.]{1,12}$/);
  const property = fc.asyncProperty(address, fc.integer({ min: 0, max: 255 }), async (text, key) => {
    expect(await contentOf(`<pre>${hiddenAddress(text, key)}</pre>`)).toBe(`\`\`\`\n${text}\n\`\`\``);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a damaged cipher leaves the stand-in', async () => {
  expect(await contentOf('<p>Ask <span data-cfemail="2z9">[email protected]</span>.</p>')).toContain('email protected');
});

describe('notes below the text are kept', () => {
  const WORKS = [
    'Reed, A. (1998). <a href="https://doi.test/1">Tides of the north</a>.',
    'Moss, B. (2004). <a href="https://doi.test/2">Sea walls</a>, 12–19.',
  ];
  const entries = (tag: string): string => WORKS.map((work, at) => `<${tag} id="r${at + 1}">${work}</${tag}>`).join('');
  const SHARE = '<div class="share-bar"><a href="/f">Share on Facebook</a></div>';

  test.each([
    ['under a heading', `<h2>References</h2><ol>${entries('li')}</ol>`, ''],
    ['under a heading in German', `<h3>Quellen:</h3>${entries('p')}`, ''],
    ['in a box that is named for them', `<div class="ref-list">${entries('div')}</div>`, ''],
    ["in the article's footer", `<footer><ol class="post-footnotes">${entries('li')}</ol></footer>`, ''],
    [
      'with raised numbers and no links to them',
      `<footer>${WORKS.map((work, at) => `<p><sup>${at + 1}</sup> ${work}</p>`).join('')}</footer>`,
      '<sup>1</sup> <sup>2</sup>',
    ],
    ['where numbers in the text lead', `<aside>${entries('p')}</aside>`, ' [<a href="#r1">1</a>, <a href="#r2">2</a>]'],
  ])('%s', async (_, notes, markers) => {
    const text = prose(5).replace('</p>', `${markers}</p>`);
    const markdown = await contentOf(
      sitePage('Wall', `<article><h1>Wall</h1><div>${text}</div>${SHARE}${notes}</article>`),
    );
    expect(markdown).toMatch(/Reed, A\. \(1998\).*Tides of the north[^]*Sea walls.*12–19/);
    expect(markdown).not.toMatch(/Facebook|Ferry timetable/);
  });
});

test('a table whose cells wrap their text in a div is kept to its last row', async () => {
  const cells = [...paragraphs(9).slice(6), 'Closed', 'Share'];
  const rows = cells.map((text) => `<tr class="row"><td class="column"><div class="cell">${text}</div></td></tr>`);
  const markdown = await contentOf(sitePage('Wall', article('Wall', `${BEFORE}<table>${rows.join('')}</table>`)));
  for (const text of cells) expect(markdown).toContain(text);
});
