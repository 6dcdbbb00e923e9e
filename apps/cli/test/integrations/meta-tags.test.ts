import { cleanUp, html, prose, serve } from '@gleaner/testing';
import { afterAll, expect, test } from '@jest/globals';
import { Firecrawl } from '@mendable/firecrawl-js';
import { startFleet } from './fleet.ts';

afterAll(cleanUp);

test("Firecrawl's client gets a page's meta tags, and none passes for a fact of the fetch", async () => {
  const page = `<title>Saws</title><link rel="icon" href="/i.png"><meta name="keywords" content="saws, blades">
    <meta property="og:title" content="On saws"><meta property="og:locale:alternate" content="de_DE">
    <meta property="og:image" content="a.png"><meta property="og:image" content="b.png">
    <meta name="error" content="none"><meta name="statusCode" content="500"><p>${prose('saws')}</p>`;
  const [site, fleet] = await Promise.all([serve({ '/': html(page) }), startFleet()]);
  const { metadata } = await new Firecrawl({ apiKey: 'fc-any', apiUrl: fleet.url }).scrape(site.url);
  expect(metadata).toMatchObject({
    ogTitle: 'On saws',
    'og:title': 'On saws',
    ogImage: 'a.png',
    'og:image': ['a.png', 'b.png'],
    ogLocaleAlternate: ['de_DE'],
    keywords: 'saws, blades',
    favicon: new URL('/i.png', site.url).href,
    statusCode: 200,
  });
  expect(metadata).not.toHaveProperty('error');
});
