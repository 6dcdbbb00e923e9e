import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createScope, matchesWildcard, type Scope, type ScopeOptions } from '../src/index.ts';

const DEFAULTS: ScopeOptions = {
  scope: 'path',
  offsite: false,
  include: [],
  exclude: [],
  patterns: { include: [], exclude: [], on: 'path' },
  documents: true,
  attachments: {},
  languages: [],
};
const at = (link: string): URL => new URL(link, 'https://a.test');

async function scopeOf(starts: string[], options: Partial<ScopeOptions> = {}): Promise<Scope> {
  const scope = await createScope({ ...DEFAULTS, ...options });
  for (const start of starts) scope.add(scope.anchorOf(at(start)));
  return scope;
}

test.each<[string, Partial<ScopeOptions>, string, string]>([
  ['/docs', {}, '/docs/a/b', 'inside'],
  ['/docs/', {}, '/docs', 'inside'],
  ['/docs', {}, '/docs-old/a', 'scope'],
  ['/v1.2', {}, '/v1.3/a', 'scope'],
  ['/index.html', {}, '/any/page', 'inside'],
  ['/docs/v2/intro', {}, '/docs/v2/next', 'inside'],
  ['/docs/v2/intro', {}, '/docs/v1/intro', 'scope'],
  ['/~ann/', {}, '/%7eann/a', 'inside'],
  ['/docs/', {}, 'http://www.a.test/docs/a', 'inside'],
  ['https://www.a.test/', {}, '/a', 'inside'],
  ['/docs/', { scope: 'host' }, '/blog', 'inside'],
  ['/', { scope: 'host' }, 'https://a.test:8443/', 'scope'],
  ['/', { scope: 'host' }, 'https://b.a.test/', 'scope'],
  ['/', { scope: 'host' }, 'https://a.test.b.test/', 'scope'],
  ['https://x.a.co.uk/a/', { scope: 'domain' }, 'https://y.a.co.uk/', 'inside'],
  ['https://x.a.co.uk/', { scope: 'domain' }, 'https://b.co.uk/', 'scope'],
  ['https://ann.github.io/', { scope: 'domain' }, 'https://bob.github.io/', 'scope'],
  ['http://127.0.0.1:81/a/', { scope: 'domain' }, 'http://127.0.0.1:81/b', 'inside'],
  ['http://127.0.0.1:81/', { scope: 'domain' }, 'http://127.1.0.1:81/', 'scope'],
  ['/', { scope: 'any' }, 'https://b.test/', 'inside'],
  ['/', { scope: 'any' }, 'mailto:ann@a.test', 'scope'],
  ['/docs/', { offsite: true }, 'https://b.test/x', 'offsite'],
  ['/docs/', { offsite: true }, '/blog', 'scope'],
  ['/docs/', { offsite: true, exclude: ['/x'] }, 'https://b.test/x', 'scope'],
  ['/docs/', {}, '/files/a.PDF?v=2', 'inside'],
  ['/docs/', {}, 'https://b.test/a.pdf', 'scope'],
  ['/docs/', { documents: 'anywhere' }, 'https://b.test/a.docx', 'inside'],
  ['/docs/', { documents: false }, '/docs/a.xlsx', 'scope'],
  ['/docs/', { documents: false }, '/docs/pdf', 'inside'],
  ['/docs/', { exclude: ['/files/'] }, '/files/a.pdf', 'scope'],
  ['/', { documents: false, include: ['x'], attachments: { pdf: 'keep' } }, 'https://b.test/a.pdf', 'attachment'],
  ['/', { attachments: { pdf: 'keep' } }, 'https://b.test/a.docx', 'scope'],
  ['/', {}, '/a/b/a/b/a/b/', 'trap'],
])('from %s with %j, %s is judged %s', async (start, options, link, judgement) => {
  expect((await scopeOf([start], options)).judge(at(link))).toBe(judgement);
});

test.each<[string, string, boolean]>([
  ['lang=en', '/a?lang=en', true],
  ['a.test/b', '/b', true],
  ['top', '/a#top', false],
  ['/café/', '/caf%C3%A9/a', true],
  ['/caf%C3%A9/', '/café/a', true],
  ['/blog/*', '/blog/2020/a', true],
  ['/blog/*', '/old/blog/a', false],
  ['blog/*', '/blog/a', true],
  ['draft-*', '/blog/draft-a', true],
  ['*.html', '/a/b.html?x=1', true],
  ['*.html', '/a/bxhtml', false],
  ['/docs/**/a', '/docs/a', true],
  ['/docs/**/a', '/docs/x/y/a', true],
  ['/list?page=*', '/list?page=2', true],
  ['https://a.test/b/*', '/b/c', true],
  [`${'*a'.repeat(400)}*b*`, `/${'a'.repeat(4000)}`, false],
])('filter %# includes a link exactly when it would exclude it', async (filter, link, matches) => {
  expect((await scopeOf(['/'], { include: [filter] })).judge(at(link))).toBe(matches ? 'inside' : 'scope');
  expect((await scopeOf(['/'], { exclude: [filter] })).judge(at(link))).toBe(matches ? 'scope' : 'inside');
});

test('patterns search the path or the URL, and none can stall the crawl', async () => {
  const onPath = await scopeOf(['/'], { patterns: { include: ['^/blog/', '(a+)+$'], exclude: ['\\d'], on: 'path' } });
  const links = ['/blog/x?p=1', '/blog/1', '/x', `/${'a'.repeat(200)}!`];
  expect(links.map((link) => onPath.judge(at(link)))).toEqual(['inside', 'scope', 'scope', 'scope']);
  const onUrl = await scopeOf(['/'], { patterns: { include: [], exclude: ['\\?p='], on: 'url' } });
  expect(onUrl.judge(at('/blog/x?p=1'))).toBe('scope');
});

test('a bad pattern is refused by its field', async () => {
  const scope = scopeOf([], { patterns: { include: ['ok'], exclude: ['ok', '(?=a)'], on: 'path' } });
  await expect(scope).rejects.toMatchObject({ code: 'invalid', fields: [{ field: 'patterns.exclude[1]' }] });
});

test('start URLs that add the same have one anchor, and filters do not narrow `contains`', async () => {
  const scope = await scopeOf(['/docs'], { exclude: ['/docs'] });
  expect(scope.anchorOf(at('http://www.a.test/docs/intro?x'))).toBe(scope.anchorOf(at('/docs')));
  expect(scope.contains(at('/docs/a'))).toBe(true);
});

test('a scope holds every one of its start URLs', async () => {
  const kinds = fc.constantFrom('path', 'host', 'domain', 'any');
  await fc.assert(
    fc.asyncProperty(fc.array(fc.webUrl()), kinds, async (starts, kind) => {
      const scope = await scopeOf(starts, { scope: kind });
      expect(starts.filter((start) => !scope.contains(at(start)))).toEqual([]);
    }),
    { seed: 3 },
  );
});

test('a wildcard matches what the same regular expression does', () => {
  const over = (...letters: string[]) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 7 });
  fc.assert(
    fc.property(over('a', 'b', '*'), over('a', 'b'), (glob, text) => {
      expect(matchesWildcard(glob.split('*'), text)).toBe(new RegExp(`^${glob.replaceAll('*', '.*')}$`).test(text));
    }),
    { seed: 4, numRuns: 3000 },
  );
});
