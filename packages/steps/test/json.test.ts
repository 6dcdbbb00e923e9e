import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseExact, stringifyExact, writeJson } from '../src/index.ts';

async function piecesOf(value: unknown): Promise<string[]> {
  const pieces: string[] = [];
  const writer = writeJson(value);
  for (let next = await writer.next(); pieces.push(next.value) && !next.done;) next = await writer.next();
  return pieces;
}

async function* streamOf<Item>(items: Item[]): AsyncGenerator<Item> {
  yield* items;
}

test('numbers and odd keys come back as they were written', () => {
  const text = '{"a":[12345678901234567890,1.50,1E3,-0,1e999],"__proto__":{"isLosslessNumber":true},"toJSON":1}';
  expect(stringifyExact(parseExact(text))).toBe(text);
});

test('any JSON comes back the same, with a streamed list in its midst', async () => {
  const property = fc.asyncProperty(fc.json(), fc.array(fc.json()), async (own, items) => {
    const pieces = await piecesOf({
      own: parseExact(own),
      inner: { list: streamOf(items.map((item) => parseExact(item))) },
    });
    expect(pieces.join('')).toBe(`{"own":${own},"inner":{"list":[${items.join(',')}]}}`);
  });
  await fc.assert(property, { seed: 4 });
});

test('a long list is written in pieces', async () => {
  const items = Array<string>(50).fill('x'.repeat(100_000));
  const pieces = await piecesOf({ items: streamOf(items) });
  expect(Math.max(...pieces.map((piece) => piece.length))).toBeLessThan(1_200_000);
  expect(JSON.parse(pieces.join(''))).toEqual({ items });
});
