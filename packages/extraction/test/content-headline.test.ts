import { describe, expect, test } from '@jest/globals';
import { article, paragraphs, plainPage, prose, sitePage } from './content-pages.ts';
import { extractBody } from './read-back.ts';

const contentOf = async (html: string): Promise<string> => (await extractBody(html)).markdown!;
const HEADLINE = 'Sea wall moves after the winter storms';
const TEXT = `<div class="entry-content">${prose(5)}</div>`;
const TOOLS = ['Share', 'Save', 'Print', 'Listen', 'Gift', 'Email', 'Follow', 'Like']
  .map((name) => `<div class="share-tool"><a href="/${name}">${name}</a></div>`)
  .join('');
const NEWS = `<script type="application/ld+json">{"@type":"NewsArticle","headline":"${HEADLINE}"}</script>`;

describe('the Markdown starts with the headline, once', () => {
  test.each([
    ['far above the text', `<header><h1>$</h1>${TOOLS}</header>${TEXT}`],
    ['in an h2', `<h2>$</h2>${TOOLS}${TEXT}`],
    ['in a div', `<div class="story-title">$</div>${TOOLS}${TEXT}`],
    ['bold and a link to its own page', `<h1><a href="/wall"><strong>$</strong></a></h1>${TEXT}`],
    ['broken into lines', `<h1><div>Sea wall moves</div><div>after the<br>winter storms</div></h1>${TEXT}`],
    ['below a picture', `<p><img src="/wall.jpg"></p><h1>$</h1>${TEXT}`],
    ['repeated for phones', `<h1 class="wide">$</h1><h1 class="narrow">$</h1>${TEXT}`],
    ['repeated in the text', `<h1>$</h1><div class="entry-content"><h2>$</h2>${prose(5)}</div>`],
    ["below the site's name in an h1", `<h1><a href="/">Coast Gazette</a></h1><h2>$</h2>${TEXT}`],
    ["below the section's name in an h1", `<h1>Local news</h1>${TOOLS}<h2>$</h2>${TEXT}`],
    ['marked by its role', `<div role="heading" aria-level="1">$</div>${TOOLS}${TEXT}`],
    ['only in JSON-LD', TEXT],
  ])('when it is %s', async (_, body) => {
    const markdown = await contentOf(sitePage(HEADLINE, body.replaceAll('$', HEADLINE), { head: NEWS }));
    expect(markdown.split('\n')[0]).toBe(`# ${HEADLINE}`);
    expect(markdown.split(HEADLINE)).toHaveLength(2);
    for (const text of paragraphs(5)) expect(markdown).toContain(text);
  });

  test('when the title has other words', async () => {
    expect(await contentOf(sitePage('Coastal defences: latest', article(HEADLINE, prose(3))))).toMatch(/^# Sea wall/);
  });

  test("below the site's name, which closes the title", async () => {
    const body = `<h1>Coastline.org</h1>${TOOLS}<h2>${HEADLINE}</h2>${TEXT}`;
    const page = sitePage('Tab', body).replace(/<title>.*<\/title>/, `<title>${HEADLINE} - Coastline.org</title>`);
    expect(await contentOf(page)).toMatch(/^# Sea wall/);
  });

  test('with a space after a kicker that touches it', async () => {
    const page = sitePage(HEADLINE, `<h1><span>Local news</span>${HEADLINE}</h1>${TEXT}`);
    expect(await contentOf(page)).toMatch(/^# Local news Sea wall/);
  });

  test('in a manual that ranks it lower', async () => {
    const head = '<meta name="generator" content="DocBook XSL Stylesheets">';
    const page = plainPage('9.4. Tides', '<div><h2>9.4. <code>tide()</code></h2><p>Text.</p><h3>More</h3></div>', head);
    expect(await contentOf(page)).toBe('# 9.4. `tide()`\n\nText.\n\n### More');
  });

  test('and so does the kept HTML', async () => {
    const page = sitePage(HEADLINE, `<h2>${HEADLINE}</h2>${TOOLS}${TEXT}`);
    const { html } = await extractBody(page, { extras: ['html'] });
    expect(html!.split(HEADLINE)).toEqual(['<h1>', expect.stringMatching(/^<\/h1>/)]);
  });
});

test('a title that the page does not show is no headline', async () => {
  expect(await contentOf(sitePage(HEADLINE, TEXT))).toBe(paragraphs(5).join('\n\n'));
});

test("a later section of a plain page stays in its place, though it has the title's words", async () => {
  const [one, two] = paragraphs(2);
  const page = plainPage('Tides', `<h1>Walls</h1><p>${one}</p><h1>Tides</h1><p>${two}</p>`);
  expect(await contentOf(page)).toBe(`# Walls\n\n${one}\n\n# Tides\n\n${two}`);
});
