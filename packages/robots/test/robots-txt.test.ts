import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ALLOW_ALL, contentSignalsFor, deniedBy, MAX_ROBOTS_BYTES, parseRobots } from '../src/index.ts';

const at = (path: string): URL => new URL(`https://a.test${path}`);
const parse = (text: string, agent = 'Gleaner/1.0 (+https://a.test)') => parseRobots(Buffer.from(text), agent);
const forAll = (lines: string) => parse(`User-agent: *\n${lines}`);

test.each<[string, string, string | null]>([
  ['Disallow: /*?', '/about', null],
  ['Disallow: /*?', '/about?x=1', 'Disallow: /*?'],
  ['Disallow: /*?', '/about?', 'Disallow: /*?'],
  ['Disallow: /*?', '/about#a?', null],
  ['Disallow:', '/a', null],
  ['Disallow: /', '/robots.txt', null],
  ['Disallow: /a\nAllow: /a', '/a', null],
  ['Allow: /a\nDisallow: /a/b # why', '/a/b', 'Disallow: /a/b'],
  ['Disallow: /*.php$', '/a.php', 'Disallow: /*.php$'],
  ['Disallow: /*.php$', '/a.php?x', null],
  ['Disallow: /a$b', '/a$b', 'Disallow: /a%24b'],
  ['Disallow: /a%2A', '/a*', 'Disallow: /a%2A'],
  ['Disallow: /a%2A', '/ab', null],
  ['Disallow: /a%2Fb', '/a/b', null],
  ['Disallow: /%7eann', '/~ann', 'Disallow: /~ann'],
  ['Disallow: /voilà', '/voil%c3%a0', 'Disallow: /voil%C3%A0'],
  ['Disallow: /my files', '/my%20files', 'Disallow: /my%20files'],
  ["Disallow: /?q='", "/?q='", 'Disallow: /?q=%27'],
  ['DISALOW /a', '/a', 'Disallow: /a'],
  ['Sitemap: /s.xml\rDisallow : /a', '/a', 'Disallow: /a'],
  [`Disallow: /${'*a'.repeat(500)}*b`, `/${'a'.repeat(4000)}`, null],
])('rule %# gives the verdict of RFC 9309', (lines, path, verdict) => {
  expect(deniedBy(forAll(lines), at(path))).toBe(verdict);
});

test('our own groups merge and replace those for everyone', () => {
  const text =
    'User-agent: *\nDisallow: /\nUser-agent: GLEANER/2\nDisallow: /a\nUser-agent: x\nUser-agent: gleaner\nDisallow: /b';
  expect(parse(text).disallow).toEqual(['/a', '/b']);
  expect(parse(text, 'Mozilla/5.0 (compatible; Gleaner/1.0)').disallow).toEqual(['/a', '/b']);
  expect(parse(text, 'GleanerPlus/1.0').disallow).toEqual(['/']);
});

test('thousands of wildcard rules are all applied, unless a huge URL would make that stall the worker', () => {
  const rules = forAll(Array.from({ length: 20_000 }, (_, index) => `Disallow: /*aa${index}/`).join('\n'));
  expect(deniedBy(rules, at(`/${'a'.repeat(200)}`))).toBeNull();
  expect(deniedBy(rules, at('/b/aa19999/'))).toBe('Disallow: /*aa19999/');
  expect(deniedBy(rules, at(`/${'a'.repeat(4000)}`))).toMatch(/too many wildcard rules/);
});

test('a byte that is not UTF-8 leaves the rules in force', () => {
  const rules = parseRobots(Buffer.from('# caf\xe9\nUser-agent: *\nDisallow: /a', 'latin1'), 'Gleaner');
  expect(deniedBy(rules, at('/a'))).toBe('Disallow: /a');
});

test('an empty file and an HTML page allow everything', () => {
  expect(parse('')).toEqual(ALLOW_ALL);
  expect(parse('<!doctype html>\n<p>Disallow: /</p>')).toEqual(ALLOW_ALL);
});

test('a rule cut by the size limit is dropped, and those before it hold', () => {
  const start = 'User-agent: *\nDisallow: /a\n#'.padEnd(MAX_ROBOTS_BYTES - '\nDisallow: /'.length, '-');
  expect(parse(`${start}\nDisallow: /private\n`).disallow).toEqual(['/a']);
});

test.each<[string, number]>([
  ['User-agent: *\nCrawl-delay: 2', 2000],
  ['User-agent: *\nDisallow: /a\ncrawl-delay: 0,5', 500],
  ['User-agent: *\nCrawl-delay: soon\nCrawl-delay: -1', 0],
  ['User-agent: *\nCrawl-delay: 1e999', 86_400_000],
  ['User-agent: other\nCrawl-delay: 30\n\nUser-agent: *\nDisallow: /a', 0],
  ['User-agent: *\nCrawl-delay: 1\n\nUser-agent: other\nCrawl-delay: 30', 1000],
  ['User-agent: *\nCrawl-delay: 9\n\nUser-agent: gleaner\nCrawl-delay: 1', 1000],
  ['Crawl-delay: 3\nUser-agent: *\nDisallow:', 3000],
])('%j asks for a delay of %d ms', (text, delayMs) => {
  expect(parse(text).crawlDelayMs).toBe(delayMs);
});

test('sitemaps are listed once, as written, whichever group they stand in', () => {
  const text = 'Sitemap: https://a.test/ö.xml\nUser-agent: other\nsitemap:/b.xml?part=2\nSitemap: /b.xml?part=2';
  expect(parse(text).sitemaps).toEqual(['https://a.test/ö.xml', '/b.xml?part=2']);
});

test('content signals come from the site, then the path, then the header', () => {
  const rules = forAll(
    'Content-Signal: /blog/ ai-train=yes\nContent-Signal: search=yes,AI-Train=no, x=maybe\nAllow: /\nUser-agent: other\nContent-Signal: search=no',
  );
  expect(contentSignalsFor(rules, at('/'))).toEqual({ search: true, 'ai-train': false });
  expect(contentSignalsFor(rules, at('/blog/a'), 'search=no')).toEqual({ search: false, 'ai-train': true });
  expect(contentSignalsFor(ALLOW_ALL, at('/'))).toEqual({});
});

test('any bytes give rules that survive JSON and judge any URL', () => {
  const word = fc.constantFrom(
    'User-agent: *\n',
    'Disallow: /',
    'Allow:',
    'Crawl-delay:',
    'Content-Signal:',
    'Sitemap:',
    'a=no',
    '\n',
    '*',
    '$',
    '%',
    '9',
  );
  const files = fc.array(
    fc.oneof(
      word.map((text) => Buffer.from(text)),
      fc.uint8Array({ maxLength: 3 }),
    ),
    { maxLength: 40, size: 'max' },
  );
  fc.assert(
    fc.property(files, fc.webPath(), (parts, path) => {
      const rules = parseRobots(Buffer.concat(parts), 'Gleaner');
      const copy = JSON.parse(JSON.stringify(rules));
      expect(copy).toEqual(rules);
      expect(deniedBy(copy, at(path))).toBe(deniedBy(rules, at(path)));
      expect(contentSignalsFor(copy, at(path))).toEqual(contentSignalsFor(rules, at(path)));
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('random rules give the verdict of trying each as a regular expression', () => {
  const path = (...letters: string[]) =>
    fc.string({ unit: fc.constantFrom(...letters), maxLength: 5 }).map((text) => `/${text}`);
  const rule = fc.tuple(fc.boolean(), path('a', 'b', '/', '*'), fc.constantFrom('', '$'));
  fc.assert(
    fc.property(fc.array(rule), path('a', 'b', '/'), (rules, target) => {
      const [winner] = rules
        .filter(([, glob, end]) => new RegExp(`^${glob.replaceAll('*', '.*')}${end}`).test(target))
        .sort((a, b) => (b[1] + b[2]).length - (a[1] + a[2]).length || Number(b[0]) - Number(a[0]));
      const text = rules.map(([allows, glob, end]) => `${allows ? 'Allow' : 'Disallow'}: ${glob}${end}`).join('\n');
      expect(deniedBy(forAll(text), at(target)) === null).toBe(winner?.[0] ?? true);
    }),
    { seed: 6, numRuns: 2000 },
  );
});

const SUITE = new URL('../../../../shared/robots/cases.jsonl', import.meta.url);

(existsSync(SUITE) ? describe : describe.skip)('public cases', () => {
  test("every standard case of Google's robotstxt-spec-test that agrees with the RFC passes", () => {
    const cases = readFileSync(SUITE, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter((each) => each.kind === 'standard' && !each.rfcConflict);
    const failed = cases.filter(({ robotsBase64, userAgent, url, allowed }) => {
      return (deniedBy(parseRobots(Buffer.from(robotsBase64, 'base64'), userAgent), new URL(url)) === null) !== allowed;
    });
    expect(cases.length).toBeGreaterThan(300);
    expect(failed).toEqual([]);
  });
});
