import { expect, test } from '@jest/globals';
import { effectOf } from '../src/actions/index.ts';
import { pageId, withoutAnchor } from '../src/index.ts';

const at = (fragment: string) => new URL(`https://site.test/app${fragment}`);

test.each([
  ['#/guide', '#/guide'],
  ['#!/guide?tab=2', '#!/guide?tab=2'],
  ['#!guide', '#!guide'],
  ['#/guide#setup', '#/guide'],
  ['#/', ''],
  ['#!/', ''],
  ['#!', ''],
  ['#guide/setup', ''],
])('%s is the page "%s"', (fragment, route) => {
  expect(withoutAnchor(at(fragment).href)).toBe(at(route).href);
  expect(pageId(at(fragment), false) === pageId(at(''), false)).toBe(route === '');
});

test("ignoreQuery holds for a route's query, and a route may act as a path does", () => {
  expect(pageId(at('#/a?b'), true)).toBe(pageId(at('#/a'), false));
  expect(['#/items/7/delete', '#/guide', '#//'].map((route) => effectOf(at(route)))).toEqual([
    'acts',
    'reads',
    'reads',
  ]);
});
