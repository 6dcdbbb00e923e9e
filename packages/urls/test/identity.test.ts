import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { pageId } from '../src/index.ts';

const id = (path: string, ignoreQuery = false): string => pageId(new URL(path, 'https://a.test'), ignoreQuery);

test.each([
  ['/a#top', '/a'],
  ['https://A.test:443/a', '/a'],
  ['https://ann:pw@a.test/a', '/a'],
  ['/a?utm_source=x&UTM_Medium=y', '/a'],
  ['/a?b=1&gclid=x&c=2&fbclid', '/a?b=1&c=2'],
])('%s is the same page as %s', (one, other) => {
  expect(id(one)).toBe(id(other));
});

test.each([
  ['/teams/red/', '/teams/red'],
  ['/view?docId=Q7', '/view?docid=Q7'],
  ['/a?b=1&c=2', '/a?c=2&b=1'],
  ['/index.html', '/'],
  ['http://a.test/', '/'],
  ['https://www.a.test/', '/'],
  ['/a?ref=main', '/a'],
  ['/a?gclid_help=1', '/a'],
  ['/a?next=/b?utm_source=x', '/a'],
])('%s is not guessed to be %s', (one, other) => {
  expect(id(one)).not.toBe(id(other));
});

test('with ignoreQuery, URLs that differ only in their query are one page', () => {
  expect(id('/a?b=1', true)).toBe(id('/a?c=2', true));
});

test('an id is 16 base64url characters, ignores tracking and leaves the URL as it was', () => {
  fc.assert(
    fc.property(fc.webUrl(), (text) => {
      const url = new URL(`${text}?q=1&utm_term=x#part`);
      const { href } = url;
      expect(pageId(url, false)).toMatch(/^[\w-]{16}$/);
      expect(pageId(url, false)).toBe(id(`${text}?q=1`));
      expect(url.href).toBe(href);
    }),
    { seed: 2 },
  );
});
