import type { ResolvedPage } from '@gleaner/schema';
import { expect, test } from '@jest/globals';
import { webCrawlRecord } from '../src/index.ts';

test("a record has its page's fields and the data of plug-ins, and nothing that was not asked for", () => {
  const asked = { fields: { heading: 'Mug' }, data: { prices: { price: '$4.50' } } };
  const page = { outcome: 'ok', file: null, anchors: [], ...asked } as unknown as ResolvedPage;
  expect(webCrawlRecord({ id: 7 }, page)).toEqual({ id: 7, crawl: { outcome: 'ok', error_code: null, ...asked } });
});
