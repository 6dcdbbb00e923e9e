import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { type Capture, DamagedArchive, readWarc } from '../src/read-warc.ts';

function record(type: string, url: string, block: string | Buffer, more = '') {
  const head = `WARC/1.0\r\nWARC-Type: ${type}\r\nWARC-Target-URI: ${url}\r\n${more}Content-Length: ${Buffer.byteLength(block)}\r\n\r\n`;
  return Buffer.concat([Buffer.from(head), Buffer.from(block), Buffer.from('\r\n\r\n')]);
}
const reply = (url: string, body: string | Buffer, head = 'HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n') =>
  record('response', url, Buffer.concat([Buffer.from(head), Buffer.from(body)]));

async function read(bytes: Buffer, step = 65_536, maxBytes = 10_000) {
  async function* pieces() {
    for (let at = 0; at < bytes.length; at += step) yield bytes.subarray(at, at + step);
  }
  const captures: Capture[] = [];
  try {
    for await (const capture of readWarc(pieces(), maxBytes)) captures.push(capture);
    return { captures };
  } catch (error) {
    return { captures, error };
  }
}
const bodiesOf = (captures: Capture[]) =>
  captures.map(({ payload }) => ('bytes' in payload ? payload.bytes.toString('latin1') : payload.problem));

test('an archive gives its bodies however it is zipped and read, and a cut one only whole bodies', async () => {
  const bodies = fc.array(fc.oneof(fc.string(), fc.constant('\r\n\r\nWARC/1.0\r\n')), { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(
    bodies,
    fc.boolean(),
    fc.integer({ min: 1, max: 300 }),
    fc.nat(),
    async (texts, zips, step, cut) => {
      const records = texts.map((text, n) => reply(`http://a.test/${n}`, text));
      const archive = Buffer.concat(zips ? records.map((each) => gzipSync(each)) : records);
      const whole = await read(archive, step);
      expect([bodiesOf(whole.captures), whole.error]).toEqual([texts, undefined]);
      const { captures, error } = await read(archive.subarray(0, cut % archive.length), step);
      expect(bodiesOf(captures)).toEqual(texts.slice(0, captures.length));
      expect(error === undefined || error instanceof DamagedArchive).toBe(true);
    },
  );
  await fc.assert(property, { seed: 17, numRuns: 200 });
});

test.each<[string, Buffer[], string[]]>([
  ['lines that end in LF', [reply('http://a.test/', 'one', 'HTTP/1.0 200 OK\nServer: old\n\n')], ['one']],
  ['a reply without headers', [reply('http://a.test/', 'one', 'HTTP/2 200\r\n\r\n')], ['one']],
  [
    'an interim reply',
    [reply('http://a.test/', 'one', 'HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\n\r\n')],
    ['one'],
  ],
  ['a second try', [reply('http://a.test/', 'no', 'HTTP/1.1 401 No\r\n\r\n'), reply('http://a.test/', 'yes')], ['yes']],
  ['two captures', [reply('http://a.test/', 'one'), reply('http://a.test/', 'two')], ['one', 'two']],
  [
    'a rendering',
    [reply('http://a.test/', 'shell'), record('conversion', 'http://a.test/', 'shown', 'Content-Type: text/html\r\n')],
    ['shown'],
  ],
  [
    'a resource among other records',
    [
      record('response', 'dns:a.test', 'x'),
      record('resource', '<http://a.test/>', 'one'),
      record('revisit', 'http://a.test/', ''),
      record('revisit', 'http://a.test/twin', 'HTTP/1.1 200 OK\r\n\r\n'),
    ],
    ['one', 'not_kept'],
  ],
  [
    'a body that inflates',
    [reply('http://a.test/', gzipSync(Buffer.alloc(1e6)), 'HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n')],
    ['too_large'],
  ],
  [
    'a long body',
    [reply('http://a.test/', Buffer.alloc(200_000)), reply('http://a.test/next', 'one')],
    ['too_large', 'one'],
  ],
])('it reads %s', async (_name, records, bodies) => {
  const { captures, error } = await read(Buffer.concat(records));
  expect([bodiesOf(captures), error]).toEqual([bodies, undefined]);
});

test.each([
  ['text', Buffer.from('Hello\r\n\r\n')],
  ['a header without an end', gzipSync(Buffer.alloc(20_000_000, 'W'))],
  ['a length past its end', Buffer.from('WARC/1.0\r\nWARC-Type: metadata\r\nContent-Length: 99999\r\n\r\nshort')],
])('%s is refused', async (_name, bytes) => {
  expect((await read(bytes)).error).toBeInstanceOf(DamagedArchive);
});
