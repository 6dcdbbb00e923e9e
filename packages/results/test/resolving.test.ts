import type { PageRecord } from '@gleaner/schema';
import { expect, test } from '@jest/globals';
import { resolvePages } from '../src/index.ts';
import { listedCrawl, page, SITE } from './listed-crawl.ts';

const hop = (from: string, to: string): PageRecord => page(from, { outcome: 'redirect', redirectsTo: SITE + to });

async function resolve(pages: PageRecord[], inputs: string[]): Promise<string[]> {
  const { service, crawl } = listedCrawl(pages, {}, 1);
  const answers: string[] = [];
  for await (const { url, outcome, finalUrl } of resolvePages(service, crawl, inputs))
    answers.push(`${url} ${outcome} ${finalUrl}`.replaceAll(SITE, ''));
  return answers;
}

test('each input gets one answer, in order, whatever the order of the records', async () => {
  const inputs = [`${SITE}/a`, 'no url', `${SITE}/b`, `${SITE}/a#top`];
  expect(await resolve([page('/b'), page('/a')], inputs)).toEqual([
    '/a ok /a',
    'no url invalid_url no url',
    '/b ok /b',
    '/a ok /a',
  ]);
});

test('an invalid input never answers for a valid one that is spelled like its record', async () => {
  const pages = [page('/a', { outcome: 'invalid_url' }), page('/a')];
  expect(await resolve(pages, [`${SITE}/a`])).toEqual(['/a ok /a']);
});

test('redirects are followed to their end, even to a page that has been answered already', async () => {
  const pages = [page('/end'), hop('/middle', '/end'), hop('/start', '/middle')];
  expect(await resolve(pages, [`${SITE}/end`, `${SITE}/start`])).toEqual(['/end ok /end', '/start ok /end']);
});

test('a loop of redirects ends', async () => {
  expect(await resolve([hop('/a', '/b'), hop('/b', '/a')], [`${SITE}/a`])).toEqual(['/a too_many_redirects /b']);
});

test('pages that come long before their turn are read again instead of all being held', async () => {
  const markdown = 'x'.repeat(1_000_000);
  const pages = Array.from({ length: 100 }, (_, index) => page(`/${index}`, { markdown }));
  const { service, crawl, queries } = listedCrawl(pages.toReversed());
  const inputs = pages.map(({ url }) => url);
  const answered: string[] = [];
  for await (const answer of resolvePages(service, crawl, inputs))
    if (answer.markdown === markdown) answered.push(answer.url);
  expect(answered).toEqual(inputs);
  expect(queries.filter(({ url }) => url).length).toBeGreaterThan(60);
});
