import { expect, test } from '@jest/globals';
import { isoDate } from '../src/page/dates.ts';
import { extractBody } from './read-back.ts';

const linked = (data: unknown): string => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;

test('meta tags give every field', async () => {
  const { title, metadata } =
    await extractBody(`<html lang="en_gb"><title>Rates held | The Post</title><meta property="og:site_name" content="The Post">
    <meta name="author" content="By Ann Lee"><meta property="article:published_time" content="2026-03-04T05:06:07+0100">
    <meta property="og:description" content="No change."><link rel="canonical" href="/rates">`);
  expect(title).toBe('Rates held');
  expect(metadata).toEqual({
    author: 'Ann Lee',
    published: '2026-03-04T05:06:07+01:00',
    language: 'en-GB',
    description: 'No change.',
    canonical: 'https://site.test/rates',
  });
});

test("JSON-LD gives the article's fields, past a broken script and a comment's author", async () => {
  const graph = [
    { '@type': 'Comment', author: 'Troll', dateCreated: '2026-09-09' },
    { '@type': 'Person', '@id': '#ann', name: 'Ann Lee' },
    {
      '@type': ['NewsArticle'],
      headline: 'Fish &amp; chips',
      author: [{ '@id': '#ann' }, { name: 'Bo Ek' }],
      datePublished: '2026-01-02',
      inLanguage: 'sv',
    },
  ];
  const page = await extractBody(
    `<script type="application/ld+json">{broken</script>${linked([null, 3])}${linked({ '@graph': graph })}`,
  );
  expect(page).toMatchObject({
    title: 'Fish & chips',
    metadata: { author: 'Ann Lee, Bo Ek', published: '2026-01-02', language: 'sv' },
  });
});

test.each([
  '<h1>Rates</h1><span class="byline">by <a href="/ann">Ann Lee</a></span><time datetime="2026-03-04">today</time>',
  '<h1>Rates</h1><p>By Ann Lee | March 4, 2026</p>',
])('a page that declares nothing is read by what it shows: %s', async (html) => {
  const page = await extractBody(
    `<aside><time datetime="2020-01-01"></time><b class="author">Other</b></aside>${html}`,
  );
  expect(page).toMatchObject({ title: 'Rates', metadata: { author: 'Ann Lee', published: '2026-03-04' } });
});

test.each([
  ['<title>Kayaks | Gear | The Shop</title><h1>Kayaks</h1>', 'Kayaks'],
  ['<title>The Shop: How to choose a kayak</title><h1>How to choose a kayak</h1>', 'How to choose a kayak'],
  ['<title>Kayaks - site.test</title>', 'Kayaks'],
  ['<title>Site | Kayaks</title><h1>Site</h1>', 'Kayaks'],
  ['<title>Buy boats</title><meta property="og:title" content="Kayaks"><h1>Kayaks</h1>', 'Kayaks'],
  ['<title>Buy boats</title><h1>Kayaks</h1>', 'Buy boats'],
  ['<title>The Shop | Kayaks</title><h1><a href="/">The Shop</a></h1>', 'The Shop | Kayaks'],
  ['<title>json — JSON encoder — Manual</title><h1>json — JSON encoder<a href="#j">¶</a></h1>', 'json — JSON encoder'],
])('the title of %s is %j', async (html, title) => expect((await extractBody(html)).title).toBe(title));

test.each([
  '<p>4. März 2026</p><h1>Rates</h1><p>Von <b>Ann Lee</b></p>',
  '<h1>Rates</h1><a href="/author/ann">Ann Lee</a><p>Updated 9 May 2026<p>Published 4 March 2026',
  '<title>Rates</title><h1 class="logo">Post</h1><p>1 May 2020<p>a<p>b<p>c<p>d<p>e<h2>Rates</h2><p>2026-03-04 by Ann Lee',
  `${linked({ '@type': 'Article', author: { '@type': 'Organization', name: 'Post Ltd' } })}<link rel="canonical" href="/2026/03/04/rates"><h1>Rates</h1>By Ann Lee`,
  '<meta name="author" content="undefined"><meta name="twitter:label1" content="Written by"><meta name="twitter:data1" content="Ann Lee"><meta name="publication_date" content="2026-03-04">',
])('the author and the date are found in %s', async (html) => {
  expect((await extractBody(html)).metadata).toMatchObject({ author: 'Ann Lee', published: '2026-03-04' });
});

test('nothing is made up', async () => {
  const page = await extractBody(
    '<html lang="{{lang}}"><meta property="article:author" content="https://social.test/ann"><meta name="date" content="soon"><p>Text',
  );
  expect(page).toMatchObject({
    title: null,
    metadata: { author: null, published: null, language: null, description: null, canonical: null },
  });
});

test.each([
  ['2026-03-04 05:06:07 UTC', '2026-03-04T05:06:07Z'],
  ['20260304', '2026-03-04'],
  ['2026/3/4', '2026-03-04'],
  ['2026年3月4日', '2026-03-04'],
  ['4.3.2026', '2026-03-04'],
  ['Wed, 04 Mar 2026 05:06:07 GMT', '2026-03-04'],
  ['le 4 février 2026', '2026-02-04'],
  ['4 de marzo de 2026', '2026-03-04'],
  ['4 марта 2026', '2026-03-04'],
  ['Posted 24/03/2026', '2026-03-24'],
  ['3/24/2026', '2026-03-24'],
  ['12 reasons 2026', null],
  ['03/04/2026', null],
  ['2026-02-30', null],
  ['0001-01-01T00:00:00Z', null],
  ['Marketing 4, 2026', null],
])('the date %s is %s', (text, iso) => expect(isoDate(text)).toBe(iso));
