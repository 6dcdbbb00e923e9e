import { describe, expect, test } from '@jest/globals';
import { isChoice, type SavedCookie } from '../src/cookies/cookie.ts';
import { cookieHeader } from '../src/cookies/cookie.ts';
import { narrowCookieFile, readCookieFile } from '../src/cookies/file.ts';
import { Jar } from '../src/cookies/jar.ts';
import { Trust } from '../src/login/trust.ts';

const sent = (jar: Jar, url: string) => cookieHeader(jar.cookiesFor(new URL(url)));

describe('cookie files', () => {
  const LINE = '.example.com\tTRUE\t/\tFALSE\t4102444800\tsid\ta=b';
  const ITEM = { name: 'sid', value: 'a=b', domain: '.example.com', path: '/' };
  test.each([
    ['plain', `# Netscape HTTP Cookie File\n\n${LINE}\n`],
    ['from Notepad', `\uFEFF# HTTP Cookie File\r\n${LINE}\r\n\r\n`],
    ['HttpOnly', `#HttpOnly_${LINE}`],
    ['with spaces for tabs', LINE.replaceAll('\t', '    ')],
    ['with a port, as Wget writes', LINE.replace('.com', '.com:8080')],
    ['for a session', LINE.replace('4102444800', '')],
    ['in milliseconds', LINE.replace('4102444800', '4102444800000')],
    ['with fractions', LINE.replace('4102444800', '4102444800.25')],
    ["an extension's JSON", JSON.stringify([{ ...ITEM, expirationDate: 4102444800.5, hostOnly: false }])],
    ["Playwright's state", JSON.stringify({ cookies: [{ ...ITEM, expires: -1 }], origins: [] })],
  ])('%s', (_name, text) => {
    const narrowed = narrowCookieFile(text, { urls: ['https://docs.example.com/'] });
    expect(sent(new Jar(readCookieFile(narrowed)), 'https://docs.example.com/a')).toBe('sid=a=b');
  });

  test.each([
    ['', /holds no cookies/],
    ['cookies.txt', /not its path/],
    ['sid=s3cret; b=2', /Cookie header/],
    [`${LINE}\ns3cret`, /line 2/],
    ['[{"s3cret": 1}]', /JSON/],
    [LINE.replace('example', 'other'), /no cookie for example.com/],
    [LINE.replace('4102444800', '1000'), /only expired/],
  ])('%j is refused with its cause, and is not quoted', (text, cause) => {
    const narrow = () => narrowCookieFile(text, { urls: ['https://example.com/'] });
    expect(narrow).toThrow(cause);
    expect(narrow).not.toThrow(/s3cret/);
  });
});

test('the jar keeps to Domain, Path, Secure and public suffixes', () => {
  const jar = new Jar();
  const lines = [
    'host=1',
    'all=1; Domain=example.co.uk',
    'tld=1; Domain=co.uk',
    'tls=1; Secure',
    'x=1; Domain=other.org',
  ];
  jar.receive([...lines, 'deep=1; Path=/deep'], new URL('https://www.example.co.uk/'));
  expect(sent(jar, 'https://www.example.co.uk/deep/a')).toBe('deep=1; host=1; all=1; tls=1');
  expect(sent(jar, 'http://www.example.co.uk/deeper')).toBe('host=1; all=1');
  expect(sent(jar, 'https://docs.example.co.uk/')).toBe('all=1');
  expect(sent(jar, 'https://other.co.uk/') + sent(jar, 'https://other.org/')).toBe('');
});

test.each([
  ['https://login.example.com/', true],
  ['https://idp.test/authorize?client_id=1', true],
  ['https://idp.test/?service=https://app.example.com/back', true],
  ['https://parked.test/', false],
  ['https://parked.test/?utm_source=https://app.example.com/', false],
  ['http://login.example.com/', false],
  ['http://app.example.com/login', false],
])('a redirect of the login page to %s may have the password: %s', (to, isAllowed) => {
  const url = 'https://app.example.com/login';
  const trust = new Trust({ url, origins: [] });
  trust.delegate([new URL(url), new URL(to)]);
  expect(trust.allows(new URL(to))).toBe(isAllowed);
});

test.each([
  ['settings=skin%3Ddark', '?skin=dark', true],
  ['site=fr', '?lang=fr', true],
  ['sid=a1fr9', '?lang=fr', false],
  ['step=1', '?view=1', false],
  ['ticket=abc', '?ticket=abc', false],
])('whether the cookie %s is a choice that %s made', (pair, query, expected) => {
  const [name, value] = pair.split('=');
  expect(isChoice({ name, value } as SavedCookie, new URL(`https://example.com/${query}`), 200)).toBe(expected);
});
