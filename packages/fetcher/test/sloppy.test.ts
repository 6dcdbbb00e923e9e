import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { cleanUp, startHttpProxy } from '@gleaner/testing';
import { afterAll, expect, test } from '@jest/globals';
import { FAILS, useChromium } from './chromium.ts';
import { client, serveRaw } from './servers.ts';

const inChromium = useChromium();
afterAll(cleanUp);

const TEXT = 'The tide turns at six.';
const LENGTH = `Content-Length: ${TEXT.length}`;
const CHUNKED = 'Transfer-Encoding: chunked';
const CHUNKS = `16\r\n${TEXT}\r\n0\r\n\r\n`;
const GZIP = gzipSync(TEXT);
const LONG = `${`${TEXT} `.repeat(12_000)}End.`;
/** LONG, in three blocks and with a checksum, from the `zstd` command. */
const ZSTD = Buffer.from(
  'KLUv/QRY/AAAuFRoZSB0aWRlIHR1cm5zIGF0IHNpeC4gAQDN/zWfTUwAAAhzAQD8/zkQAmUAAChzRW5kLgEAHJYHQvkl93A=',
  'base64',
);

const bytes = (...parts: (string | Buffer)[]) =>
  Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part, 'latin1') : part)));
const reply = (fields: string, body: string | Buffer = TEXT, status = 'HTTP/1.1 200 OK') =>
  bytes(`${status}\r\nContent-Type: text/plain\r\n${fields}\r\n\r\n`, body);
const coded = (coding: string, ...parts: (string | Buffer)[]) =>
  reply(`Content-Encoding: ${coding}\r\nContent-Length: ${bytes(...parts).length}`, bytes(...parts));

const READ: [name: string, reply: Buffer, text?: string][] = [
  ['a charset for a coding', coded('ISO-8859-1', TEXT)],
  ['a media type for a coding', coded('text/html', TEXT)],
  ['the coding aws-chunked', coded('aws-chunked', TEXT)],
  ['gzip with bytes after it', coded('gzip', GZIP, '\n<!-- served in 3 ms -->')],
  ['gzip with a line feed after it', coded('gzip', GZIP, '\n')],
  ['gzip without its footer', coded('gzip', GZIP.subarray(0, -8))],
  ['gzip with half its footer', coded('gzip', GZIP.subarray(0, -4))],
  ['gzip without its footer or a length', reply('Content-Encoding: gzip', GZIP.subarray(0, -8))],
  ['gzip with a wrong checksum', coded('gzip', GZIP.subarray(0, -8), 'oops', GZIP.subarray(-4))],
  [
    'gzip with a name and extras',
    coded('gzip', '\x1f\x8b\x08\x1c\0\0\0\0\0\x03\x02\0abc.txt\0hi\0', GZIP.subarray(10)),
  ],
  ['deflate without its checksum', coded('deflate', deflateSync(TEXT).subarray(0, -4))],
  ['deflate with bytes after it', coded('deflate', deflateSync(TEXT), 'and more')],
  ['br with bytes after it', coded('br', brotliCompressSync(TEXT), 'and more')],
  ['zstd', coded('zstd', ZSTD), LONG],
  ['zstd in two frames and a skippable one', coded('zstd', ZSTD, 'P*M\x18\x02\0\0\0hi', ZSTD), LONG + LONG],
  ['the same length twice', reply(`${LENGTH}\r\n${LENGTH}`, `${TEXT} and more`)],
  ['the same length twice in a line', reply(`${LENGTH}, ${TEXT.length}`)],
  ['a length that is no number', reply('Content-Length: many')],
  ['a negative length', reply('Content-Length: -1')],
  ['an empty length', reply('Content-Length:')],
  ['a length and chunks', reply(`Content-Length: 3\r\n${CHUNKED}`, CHUNKS)],
  ['chunks announced twice', reply(`${CHUNKED}\r\n${CHUNKED}`, CHUNKS)],
  ['an unknown transfer coding', reply(`Transfer-Encoding: identity\r\n${LENGTH}`, `${TEXT} and more`)],
  ['chunks with bare line feeds', reply(CHUNKED, CHUNKS.replaceAll('\r', ''))],
  ['spaces after the size of a chunk', reply(CHUNKED, CHUNKS.replace('16', '16  '))],
  ['a chunk extension and a trailer', reply(CHUNKED, `16;a=b\r\n${TEXT}\r\n0\r\nX: y\r\n\r\n`)],
  ['a trailer that is no field', reply(CHUNKED, `16;a b\r\n${TEXT}\r\n0\r\nno field\r\n\r\n`)],
  ['a value that goes on in a line with no indent', reply(`X-Policy: default-src\r\n'self' data\r\n${LENGTH}`)],
  ['a folded value', reply(`Content-Length:\r\n ${TEXT.length}`, `${TEXT} and more`)],
  ['a space in a name', reply(`Cache Control: none\r\n${LENGTH}`)],
  ['a space before the colon', reply(`Content-Length : ${TEXT.length}`, `${TEXT} and more`)],
  ['an empty name', reply(`: none\r\n${LENGTH}`)],
  ['a name that is not ASCII', reply(`X-\xe9t\xe9: none\r\n${LENGTH}`)],
  ['a second status line', reply(`HTTP/1.1 200 OK\r\n${LENGTH}`)],
  ['a control byte in a value', reply(`X: a\x01\x7f\r\n${LENGTH}`)],
  ['a bare carriage return', reply(`X: a\r${LENGTH}`, `${TEXT} and more`)],
  ['bare line feeds', bytes(`HTTP/1.1 200 OK\nContent-Type: text/plain\n${LENGTH}\n\n${TEXT}`)],
  ['no reason', reply(LENGTH, TEXT, 'HTTP/1.1 200')],
  ['no status', reply(LENGTH, TEXT, 'HTTP/1.1 OK')],
  ['a status line in lower case, with more spaces', reply(LENGTH, TEXT, 'http/1.1  200  ok')],
  ['the version 2', reply(LENGTH, TEXT, 'HTTP/2 200')],
  ['a byte order mark before the status line', reply(LENGTH, TEXT, '\xef\xbb\xbfHTTP/1.1 200 OK')],
  ['sloppy early hints', bytes('HTTP/1.1 103\nno field\n\n', reply(`no field\r\n${LENGTH}`))],
];

const REFUSED: [name: string, reply: Buffer][] = [
  ['two lengths that differ', reply(`${LENGTH}\r\nContent-Length: 3`)],
  ['less than its length', reply(LENGTH, 'The tide')],
  ['less than its length, given twice', reply(`${LENGTH}\r\n${LENGTH}`, 'The tide')],
  ['less than its length, after a line that is no field', reply(`no field\r\n${LENGTH}`, 'The tide')],
  ['no last chunk', reply(CHUNKED, `16\r\n${TEXT}\r\n`)],
  ['a chunk that is longer than its size', reply(CHUNKED, CHUNKS.replace('16', '3'))],
  ['half a chunk', reply(CHUNKED, '16\nThe tide')],
  ['gzip that is shorter than its length', coded('gzip', GZIP).subarray(0, -4)],
  ['plain text labelled gzip', coded('gzip', TEXT)],
  ['zstd with a window of 1 GB', coded('zstd', '\x28\xb5\x2f\xfd\0\xa0\x09\0\0a')],
];

test.each([...READ, ...REFUSED.map(([name, answer]): (typeof READ)[0] => [name, answer, FAILS])])(
  'a reply with %s fares as in Chromium, directly and through a proxy',
  async (_name, answer, expected = TEXT) => {
    const [site, proxy] = [await serveRaw((socket) => socket.end(answer)), await startHttpProxy()];
    const read = (options = {}) =>
      client(options)
        .text(site.url)
        .catch((error) => (error.name === 'FetchError' ? FAILS : error));
    expect({
      direct: await read(),
      proxied: await read({ proxies: { crawls: proxy.url } }),
      chromium: await inChromium(site.url),
    }).toEqual({ direct: expected, proxied: expected, chromium: expected });
  },
);

// Chromium shows what it has of these.
test.each([
  ['gzip', GZIP, 9],
  ['zstd', ZSTD, 1],
])('%s that is cut anywhere in its data is a failure, even with a length to match', async (coding, whole, spare) => {
  let length = 0;
  const site = await serveRaw((socket) => socket.write(coded(coding, whole.subarray(0, length))));
  const { text } = client();
  for (length = 1; length <= whole.length - spare; length++)
    await expect(text(site.url)).rejects.toMatchObject({ outcome: 'unreadable' });
});

test('zstd that inflates to 4 GB stops at the cap', async () => {
  const site = await serveRaw((socket) =>
    socket.end(coded('zstd', '\x28\xb5\x2f\xfd\0\x58', '\x02\0\x10a'.repeat(32_768))),
  );
  await expect((await client().get(site.url)).bytes(1 << 20)).rejects.toMatchObject({ outcome: 'too_large' });
});
