import { expect, test } from '@jest/globals';
import { ClueReader, isNextPage, patternOf, withoutSessions } from '../src/index.ts';

const at = (path: string) => new URL(`https://example.com${path}`);
const pattern = (path: string, from = '/', isContent = true) =>
  patternOf(at(path), { url: at(from), isContent }, new ClueReader(), false);

test.each(['/docs/install.html', '/wiki/Login_help', '/2024/05/01/tides/'])('%s is on no trial', (path) => {
  expect(pattern(path)).toBeUndefined();
});

test('one command on many pages is one pattern, apart from the pages themselves', () => {
  const [one, other, page] = ['?id=a&do=backlink', '?do=backlink&id=b', '?id=b'].map((query) =>
    pattern(`/w.php${query}`)!,
  );
  expect(one).toEqual(other);
  expect(page!.text).not.toBe(one!.text);
  expect(page!.patience).toBeGreaterThan(one!.patience);
});

test('filters upon filters are one pattern, and an item of the listing is not among them', () => {
  const from = (path: string) => pattern(path, '/shop?colour=red', false)!.text;
  expect(from('/shop?colour=red&size=m')).toBe(from('/shop?brand=x&colour=red'));
  expect(from('/shop?colour=red&item=512')).not.toBe(from('/shop?colour=red&size=m'));
});

test.each([
  ['/blog/', '/blog/page/2/', true],
  ['/list?tag=a&page=2', '/list?page=3&tag=a', true],
  ['/list', '/list?after=Zm9v', true],
  ['/?p=12', '/?p=13', false],
  ['/chapter1.html', '/chapter2.html', false],
])('from %s, whether %s is a further page', (from, to, expected) => {
  expect(isNextPage(at(from), at(to))).toBe(expected);
});

test('a session id comes off the links, and the id of a story stays', () => {
  const tidy = (...paths: string[]) =>
    withoutSessions(paths.map((path) => at(path).href)).map((href) => href.slice(19));
  expect(tidy('/a?t=1&sid=9f8e7d6c5b4a', '/b?sid=9f8e7d6c5b4a')).toEqual(['/a?t=1', '/b']);
  expect(tidy('/a;jsessionid=X1?t=1', '/b?PHPSESSID=1')).toEqual(['/a?t=1', '/b']);
  expect(tidy('/s?sid=9f8e7d6c5b4a', '/s?sid=1a2b3c4d5e6f')).toEqual(['/s?sid=9f8e7d6c5b4a', '/s?sid=1a2b3c4d5e6f']);
});

test('no URL makes the reader throw, and the base of a clue is a URL on the same site', () => {
  const parts = [
    '/',
    '?',
    '&',
    ';',
    '=',
    '%',
    '%2F',
    ':',
    '..',
    '[',
    '_history',
    'rev',
    '12',
    'action',
    'edit',
    'page',
    'é',
    '\\',
  ];
  let seed = 14;
  const pick = () => parts[(seed = (seed * 48271) % 2147483647) % parts.length];
  for (let round = 0; round < 3000; round++) {
    const url = at(`/${Array.from({ length: 1 + (round % 12) }, pick).join('')}`);
    const bases = new ClueReader().all(url).flatMap(({ base }) => base ?? []);
    expect(bases.filter((base) => new URL(base).origin !== url.origin)).toEqual([]);
    expect(withoutSessions([url.href])).toEqual([url.href]);
  }
});
