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
  ['03/04/2026', null],
  ['2026-02-30', null],
  ['0001-01-01T00:00:00Z', null],
  ['Marketing 4, 2026', null],
])('the date %s is %s', (text, iso) => expect(isoDate(text)).toBe(iso));
