import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { robotsDirectives } from '../src/index.ts';

test.each<[string | string[], string[]]>([
  ['NoIndex, nofollow,noindex', ['noindex', 'nofollow']],
  ['none', ['noindex', 'nofollow']],
  ['otherbot: noindex, nofollow', []],
  ['noarchive, otherbot: noindex, Gleaner: nofollow', ['noarchive', 'nofollow']],
  [['otherbot: noindex', 'nofollow'], ['nofollow']],
  ['max-image-preview: none, noai', ['max-image-preview:none', 'noai']],
  [
    'unavailable_after: Fri, 25 Jun 2010 15:00:00 GMT, noindex',
    ['unavailable_after:fri, 25 jun 2010 15:00:00 gmt', 'noindex'],
  ],
])('the header %j tells us %j', (header, directives) => {
  expect(robotsDirectives('Gleaner/1.0', header, [])).toEqual(directives);
});

test('meta tags count if they address all robots or ours', () => {
  const tags = [
    { name: 'ROBOTS', content: 'noindex  noarchive' },
    { name: 'googlebot', content: 'nosnippet' },
    { name: 'gleaner', content: 'nofollow' },
  ];
  expect(robotsDirectives('Gleaner/1.0', undefined, tags)).toEqual(['noindex', 'noarchive', 'nofollow']);
});

test('any text gives a short list that still holds a noindex', () => {
  fc.assert(
    fc.property(fc.string({ maxLength: 2000, size: 'max' }), (text) => {
      const directives = robotsDirectives('Gleaner', text, [{ name: 'robots', content: `${text},x,noindex` }]);
      expect(directives).toContain('noindex');
      expect(directives.length).toBeLessThanOrEqual(34);
    }),
    { seed: 7 },
  );
});
