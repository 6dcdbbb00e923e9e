import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { pieceEnd } from '../src/pieces.ts';

test('a piece always advances, fits, and splits no character', () => {
  const texts = fc
    .array(fc.constantFrom('word ', '\n', '\n\n# ', '😀', 'x'), { maxLength: 200 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, fc.integer({ min: 2, max: 50 }), (text, room) => {
      for (let from = 0; from < text.length;) {
        const end = pieceEnd(text, from, room);
        expect(end > from && end - from <= room && !/\p{Cs}/u.test(text.slice(from, end))).toBe(true);
        from = end;
      }
    }),
    { seed: 6 },
  );
});
