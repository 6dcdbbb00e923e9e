import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseStartUrl } from '../src/index.ts';

function read(text: string): string {
  const parsed = parseStartUrl(text);
  return 'url' in parsed ? parsed.url.href : parsed.error;
}

test.each([
  ['example.com', 'https://example.com/'],
  ['  Example.COM/Docs?A=b#top\r\n', 'https://example.com/Docs?A=b'],
  ['\ufeff\u200bhttps://example.com/a b\u00a0', 'https://example.com/a%20b'],
  ['<https://example.com/a>', 'https://example.com/a'],
  ['“example.com/a”', 'https://example.com/a'],
  ['//example.com/a', 'https://example.com/a'],
  ['HTTP:/example.com', 'http://example.com/'],
  ['example.com:443/a', 'https://example.com/a'],
  ['example.com:80', 'http://example.com/'],
  ['example.com:8080/a', 'http://example.com:8080/a'],
  ['localhost', 'http://localhost/'],
  ['localhost:3000?a=1', 'http://localhost:3000/?a=1'],
  ['app.localhost/a', 'http://app.localhost/a'],
  ['wiki:8080', 'http://wiki:8080/'],
  ['127.0.0.1/a', 'http://127.0.0.1/a'],
  ['127.0.0.1:443', 'https://127.0.0.1/'],
  ['[::1]:8080', 'http://[::1]:8080/'],
  ['[::1]', 'http://[::1]/'],
  ['http://0x7f.1/', 'http://127.0.0.1/'],
  ['bücher.example/ö', 'https://xn--bcher-kva.example/%C3%B6'],
  ['ann:secret@example.com/a', 'https://ann:secret@example.com/a'],
  ['medium.example/@ann', 'https://medium.example/@ann'],
  ['example.com/web/https://other.example/', 'https://example.com/web/https://other.example/'],
])('%j is read as %s', (text, href) => {
  expect(read(text)).toBe(href);
});

test.each([
  ['  ', /empty/],
  ['ftp://example.com/a', /not "ftp:"/],
  ['file:///etc/hosts', /not "file:"/],
  ['mailto:ann@example.com', /not "mailto:"/],
  ['tel:5550100', /not "tel:"/],
  ['javascript:void(0)', /not "javascript:"/],
  ['ann@example.com', /email/],
  ['see the docs', /not a URL/],
  ['Note: read this', /URL/],
  ['n/a', /not a URL/],
  ['/docs/intro', /not a URL/],
  ['42', /not a URL/],
  ['3.14', /not a URL/],
  ['e.g.', /not a URL/],
  ['https://', /no valid host/],
  ['https://a..example/', /no valid host/],
  ['http://example.com:99999/', /port/],
  ['localhost:99999', /port/],
  ['https://a.example/b\tIts title', /one URL at a time/],
  ['https://https://example.com', /doubled/],
  ['https://a.example/ https://b.example/', /one URL at a time/],
  [`https://example.com/${'a'.repeat(8200)}`, /longer than 8192/],
  [`example.com/${'ö'.repeat(2000)}`, /longer than 8192/],
])('refused text %# is told its cause', (text, cause) => {
  expect(parseStartUrl(text)).toEqual({ error: expect.stringMatching(cause) });
});

test('any text gives one sentence, or a web URL that reads back as itself', () => {
  const part = fc.constantFrom(
    'http',
    'https',
    ':',
    '//',
    '/',
    '.',
    'a',
    'com',
    '80',
    '@',
    '#',
    '?',
    ' ',
    '[',
    ']',
    '%',
  );
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.webUrl(), fc.string({ unit: part }));
  fc.assert(
    fc.property(texts, (text) => {
      const result = read(text);
      expect(result).toMatch(/^https?:\/\/[^#\s]+$|^[A-Z][^\n]*\.$/);
      expect(result.startsWith('http') ? read(result) : result).toBe(result);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
