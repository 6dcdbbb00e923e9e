import { crawlRequestSchema, parseCrawlRequest } from '@gleaner/schema';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Pace, withoutIdleTime } from '../src/crawl/pace.ts';
import { draftOf, placeErrors, readDraft } from '../src/forms/draft.ts';
import { fieldsOf, flatten, type JsonSchema } from '../src/forms/fields.ts';
import { markWords } from '../src/reader/mark-words.ts';
import { SiteTree } from '../src/site/site-tree.ts';

const SEEDED = { seed: 7, numRuns: 200 };

describe('the tree', () => {
  const treeOf = (urls: string[]): SiteTree => {
    const tree = new SiteTree();
    for (const url of urls) tree.add({ url, outcome: 'ok', status: 200 });
    return tree;
  };
  const path = fc.array(fc.constantFrom('a', 'B', '/', '/', '?', '1', '%20'), { maxLength: 8 });
  const url = fc.oneof(
    path.map((parts) => `http://site.test/${parts.join('')}`),
    fc.string(),
  );

  test('shows each page that passes the filter exactly once', () => {
    const property = fc.property(fc.array(url), (urls) => {
      const tree = treeOf(urls);
      const wanted = [...new Set(urls)].filter((one) => one.length % 2 === 0).sort();
      expect(tree.filter((page) => page.url.length % 2 === 0)).toBe(wanted.length);
      const shown = tree.rows(new Map(), true).flatMap(({ node }) => node.page?.url ?? []);
      expect(shown.filter((one) => one.length % 2 === 0).sort()).toEqual(wanted);
      for (const one of urls) expect(tree.find(one)?.page?.url).toBe(one);
    });
    fc.assert(property, SEEDED);
  });

  test('puts folders first and numbers in order, also for pages that come later', () => {
    const tree = treeOf(['p10', 'z/a?next=/b/c'].map((name) => `http://site.test/${name}`));
    const names = (): string[] => {
      tree.filter(() => true);
      return tree.rows(new Map(), true).map(({ node }) => node.name);
    };
    expect(names()).toEqual(['http://site.test/', 'z/', 'a?next=/b/c', 'p10']);
    tree.add({ url: 'http://site.test/P9', outcome: 'ok', status: 200 });
    expect(names().slice(3)).toEqual(['P9', 'p10']);
  });

  test('takes a URL of any number of segments', () => {
    expect(treeOf([`http://site.test/${'a/'.repeat(50_000)}`]).filter(() => true)).toBe(1);
  });
});

test("the speed chart's area is the number of pages, in whatever order they were fetched", () => {
  const property = fc.property(
    fc.array(fc.nat(60_000), { minLength: 1 }),
    fc.integer({ min: 1, max: 60 }),
    (times, points) => {
      const pace = new Pace(0);
      times.forEach((at, index) => pace.add({ at: at + 1, pages: index + 1 }));
      const rates = pace.rates(points);
      expect(Math.min(...rates)).toBeGreaterThanOrEqual(0);
      expect((rates.reduce((sum, rate) => sum + rate) * pace.last.at) / points / 1000).toBeCloseTo(times.length);
    },
  );
  fc.assert(property, SEEDED);
});

test('marking the words of a diff changes none of its text', () => {
  const line = fc.tuple(fc.constantFrom('-', '+', ' '), fc.string()).map((parts) => parts.join(''));
  const property = fc.property(fc.array(line), (patch) => {
    expect(markWords(patch).map(({ sign, parts }) => sign + parts.map(({ text }) => text).join(''))).toEqual(patch);
  });
  fc.assert(property, SEEDED);
});

describe('the form', () => {
  const fields = fieldsOf(crawlRequestSchema.toJSONSchema({ io: 'input' }) as JsonSchema);

  test('has a control for every field of a crawl request, and asks for JSON only where anything goes', () => {
    expect(fields.map(({ key }) => key)).toEqual(Object.keys(crawlRequestSchema.shape));
    expect(flatten(fields).flatMap(({ kind, path }) => (kind === 'json' ? [path] : []))).toEqual(['webhook.metadata']);
  });

  test('gives back the request that it was filled with', () => {
    const requests = fc.record(
      {
        urls: fc.array(fc.webUrl(), { minLength: 1, maxLength: 3 }),
        depth: fc.nat(5),
        follow: fc.boolean(),
        sitemaps: fc.boolean(),
        documents: fc.constantFrom(true, false, 'anywhere'),
        attachments: fc.constantFrom({}, { pdf: 'keep' }),
        files: fc.constantFrom(null, {}, { folder: '17' }),
        speed: fc.constantFrom('slow', 'moderate', {}, { rate: 0.5 }),
        obey: fc.subarray(['noindex', 'search']),
        retry: fc.constantFrom({ delayMs: 0 }, { type: 'fixed' }),
        headers: fc.constantFrom({}, { Referer: 'http://a.test/?b=c' }),
        basicAuth: fc.constant({ username: 'ann', password: ' with spaces ' }),
        webhook: fc.constant({ url: 'http://a.test/', events: [], metadata: { case: [17] } }),
      },
      { requiredKeys: ['urls'] },
    );
    const property = fc.property(requests, (request) => {
      const { values, errors } = readDraft(fields, draftOf(fields, request));
      expect(errors).toEqual([]);
      expect(parseCrawlRequest(JSON.parse(JSON.stringify(values)))).toEqual(parseCrawlRequest(request));
    });
    fc.assert(property, SEEDED);
  });

  test('refuses what it would have to guess at', () => {
    const { errors } = readDraft(fields, { urls: 'a.test', limit: '1,500', headers: 'no separator' });
    expect(errors.map(({ field }) => field)).toEqual(['limit', 'headers']);
  });

  test('loses no error of the server', () => {
    const wrong = ['include[2]', 'headers.Host', 'retry.maxAttempts', 'sitemapDepth', 'unknown'];
    expect(
      placeErrors(
        fields,
        wrong.map((field) => ({ field, message: 'is wrong' })),
      ),
    ).toEqual({
      include: 'Item 3: is wrong',
      headers: 'Host: is wrong',
      'retry.maxAttempts': 'Is wrong',
      sitemapDepth: 'Is wrong',
      '': 'unknown: is wrong',
    });
  });
});

test('idle time is taken out of the longest gaps between fetches', () => {
  const samples = [1000, 2000, 62_500, 63_000].map((at, pages) => ({ at, pages }));
  expect(withoutIdleTime(samples, 60_000).map(({ at }) => at)).toEqual([1000, 2000, 2500, 3000]);
});
