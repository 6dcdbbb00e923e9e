import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { responseFilter } from '../src/tidying/response-filter.ts';

const SEEDED = { seed: 18, numRuns: 500 };
const ending = fc.constantFrom('\r\n', '\n');
const cuts = fc.array(fc.integer({ min: 1, max: 12 }), { maxLength: 60 });

/** What the parser gets when the reply arrives in pieces of these sizes. */
function filtered(reply: string, sizes: number[]): string {
  let output = '';
  const filter = responseFilter((bytes) => Boolean((output += bytes?.toString('latin1') ?? '')));
  let rest = Buffer.from(reply, 'latin1');
  for (const size of [...sizes, Infinity]) {
    if (rest.length > 0) filter(rest.subarray(0, size));
    rest = rest.subarray(size);
  }
  filter(null);
  return output;
}

test('sloppy chunks come out well formed, with the same data, however they arrive', () => {
  const data = fc.string({ unit: fc.constantFrom('a', '0', '\r', '\n', ';', '\xff'), minLength: 1, maxLength: 40 });
  const chunk = fc.record({ data, extra: fc.constantFrom('', '  ', ';a=b', ' ; "'), ending });
  const head = 'HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n';
  fc.assert(
    fc.property(fc.array(chunk), cuts, (chunks, sizes) => {
      const sent = chunks.map((each) => [each.data.length.toString(16) + each.extra, each.data, ''].join(each.ending));
      const tidy = chunks.map((each) => [each.data.length.toString(16), each.data, ''].join('\r\n'));
      expect(filtered(`${head}${sent.join('')}000\nno field\n\n`, sizes)).toBe(`${head}${tidy.join('')}0\r\n\r\n`);
    }),
    SEEDED,
  );
});

test('any head comes out well formed, with its body untouched, however it arrives', () => {
  const part = fc.constantFrom('a', 'Content-Length', ':', ' ', '\t', '4', ',', '\x01', '\xe9');
  const line = fc.tuple(fc.string({ unit: part, minLength: 1 }), ending).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(line), ending, cuts, (lines, last, sizes) => {
      const reply = `HTTP/1.1 200 OK${last}${lines.join('')}${last}x\n\ny`;
      expect(filtered(reply, sizes)).toBe(filtered(reply, []));
      expect(filtered(reply, [])).toMatch(/^HTTP\/1\.1 200 (?:OK)?\r\n(?:[\w-]+:[\t -~\xe9]*\r\n)*\r\nx\n\ny$/);
    }),
    SEEDED,
  );
});
