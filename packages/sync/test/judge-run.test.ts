import { blankRecord } from '@gleaner/schema';
import { prose } from '@gleaner/testing';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { suspectRewrite, judgeRun, type Rewrite } from '../src/index.ts';

const edition = (page: number, markdown: string) => ({
  record: { ...blankRecord(`http://site.test/${page}`, 'ok', null), markdown },
  links: [],
  fingerprint: undefined,
});

function causeOfRewriting(pages: number, before: (page: number) => string, after: (page: number) => string) {
  const suspicions = Array.from({ length: pages }, (_, page) =>
    suspectRewrite(before(page), edition(page, before(page)), edition(page, after(page)), false),
  );
  return judgeRun({
    baseline: pages,
    asked: pages,
    vanished: 0,
    unread: 0,
    rewrites: suspicions.filter((suspicion) => suspicion !== null) as Rewrite[],
  }).cause;
}

test.each([
  [1, 1, 1, 'vanished'],
  [500, 1, 1, 'none'],
  [2, 2, 1, 'none'],
  [3, 3, 2, 'vanished'],
  [12, 12, 4, 'none'],
  [12, 12, 5, 'vanished'],
  [1000, 1000, 200, 'none'],
  [1000, 10, 9, 'vanished'],
])('of a baseline of %d, with %d asked for and %d gone, the verdict is %s', (baseline, asked, vanished, cause) => {
  expect(judgeRun({ baseline, asked, vanished, unread: 0, rewrites: [] }).cause).toBe(cause);
});

test('one notice in place of different pages is seen whatever it says, and new text for each is not taken for one', () => {
  const notice = fc.oneof(fc.lorem({ maxCount: 60 }), fc.constantFrom('', '系统维护中，请稍后再试。', 'Wartung'));
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 30 }), fc.string(), notice, (pages, seed, text) => {
      const old = (page: number) => prose(`${seed} ${page}`);
      expect(causeOfRewriting(pages, old, (page) => `${text} ${page}f${page * 7}`)).toBe('alike');
      expect(causeOfRewriting(pages, old, (page) => prose(`new ${seed} ${page}`))).toBe('none');
      expect(causeOfRewriting(pages, old, (page) => `${text}\n\n${old(page)}`)).toBe('none');
    }),
    { seed: 12, numRuns: 60 },
  );
});

test('one page under many URLs may be rewritten', () => {
  expect(
    causeOfRewriting(
      10,
      () => prose('old'),
      () => prose('new'),
    ),
  ).toBe('none');
});
