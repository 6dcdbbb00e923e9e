import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { sniff } from '../src/sniff.ts';
import { extractBody, nodesOf, parseMarkdown } from './read-back.ts';

const DOCX = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';
const latin1 = (text: string): Buffer => Buffer.from(text, 'latin1');
const zipStartingWith = (entry: string): string => `PK\x03\x04${'\0'.repeat(26)}${entry}`;

test.each([
  ['<p>Hello', 'text/html; charset=utf-8', 'html'],
  ['Hello', 'TEXT/HTML', 'html'],
  ['\xef\xbb\xbf <!-- saved --><!DOCTYPE HTML>', 'application/pdf', 'html'],
  ['<?xml version="1.0"?><html xmlns="x">', 'application/xml', 'html'],
  ['<h1>Hello</h1>', null, 'html'],
  ['<p> starts a paragraph', 'text/plain', 'text'],
  ['# Notes\n```\n<html>\n```', null, 'text'],
  ['{"a": 1}', 'text/html', 'json'],
  ['[1, 2]', 'application/vnd.api+json', 'json'],
  ['<?xml version="1.0"?><rss>', 'application/octet-stream', 'xml'],
  ['%PDF-1.7', 'text/html', 'pdf'],
  ['A PDF starts with %PDF-1.7', 'text/plain', 'text'],
  [zipStartingWith('word/document.xml'), 'application/zip', 'docx'],
  [zipStartingWith('[Content_Types].xml'), 'application/octet-stream', 'office'],
  [zipStartingWith('other'), DOCX, 'office'],
  ['\xd0\xcf\x11\xe0', DOCX, 'office'],
  ['\xd0\xcf\x11\xe0', 'application/msword', 'office'],
  ['{\\rtf1 Text}', 'application/msword', 'rtf'],
  ['port,tide\nCork,4', 'application/vnd.ms-excel', 'text'],
  ['<table><tr><td>4', 'application/vnd.ms-excel', 'html'],
  [zipStartingWith('mimetypeapplication/vnd.oasis.opendocument.graphics'), null, 'unsupported'],
  [zipStartingWith('mimetypeapplication/epub+zip'), 'text/html', 'epub'],
  [zipStartingWith('src/main.c'), 'application/zip', 'unsupported'],
  ['\x89PNG\r\n', 'text/html', 'unsupported'],
  ['<svg xmlns="x">', 'image/svg+xml', 'unsupported'],
  ['body { margin: 0 }', 'text/css', 'unsupported'],
])('%j served as %s is %s', (head, contentType, kind) => expect(sniff(latin1(head), contentType)).toBe(kind));

test('a binary body gives no text, whatever its type and name say', async () => {
  const page = await extractBody(gzipSync('a book '.repeat(50)), {}, { url: 'https://site.test/book.html' });
  expect(page).toMatchObject({
    kind: 'unsupported',
    outcome: 'unsupported_type',
    markdown: null,
    reason: expect.stringContaining('text/html'),
  });
});

test('a zip that turns out to be no office file is unsupported', async () => {
  expect(await extractBody(latin1(zipStartingWith('[Content_Types].xml')), {}, { contentType: null })).toMatchObject({
    outcome: 'unsupported_type',
  });
});

test('a damaged document is unreadable', async () => {
  expect(await extractBody('%PDF-1.7 and no more')).toMatchObject({ kind: 'pdf', outcome: 'unreadable' });
});

test('text and Markdown are unchanged', async () => {
  const text = '# Notes\n\n*  a_b <meta charset="koi8-r"> café  \n';
  expect(await extractBody(text, {}, { contentType: 'text/markdown' })).toMatchObject({
    outcome: 'ok',
    markdown: text,
    title: 'Notes',
  });
});

test.each([
  ['application/ld+json', 'json', '{"a_b": [1e400, "*c*", "```"]}'],
  ['application/atom+xml', 'xml', '<feed>\n  <title>a_b &amp; c</title>\n</feed>'],
])('%s is fenced and intact', async (contentType, lang, value) => {
  const { markdown } = await extractBody(value, {}, { contentType });
  expect(nodesOf(parseMarkdown(markdown!), 'code')).toMatchObject([{ lang, value }]);
});

test.each([
  ['Shift_JIS, declared in a meta tag', '<meta charset="Shift_JIS"><p>\x93\xfa\x96\x7b\x8c\xea', 'text/html', '日本語'],
  ['GBK, declared in the header', '<p>\xd6\xd0\xce\xc4', 'text/html; charset="GBK"', '中文'],
  [
    'Latin-1, declared late',
    `<!--${' '.repeat(9000)}--><META HTTP-EQUIV=Content-Type CONTENT="text/html; CHARSET=iso-8859-1"><p>\xe9\x80`,
    'text/html',
    'é€',
  ],
  ['ISO-2022-JP', '<meta charset="iso-2022-jp"><p>\x1b$BF|K\\8l\x1b(B', 'text/html', '日本語'],
  ['ISO-2022-JP, as plain text', '\x1b$BF|K\\8l\x1b(B', 'text/plain; charset=csISO2022JP', '日本語'],
  ['ISO-8859-8-I', '<p>\xf9\xec\xe5\xed', 'text/html; charset=iso-8859-8-i', 'שלום'],
  ['Mac Cyrillic', '<meta charset=x-mac-cyrillic><p>\x8c\xe8\xf0', 'text/html', 'Мир'],
  ['EUC-KR, under its Windows label', '<p>\xc7\xd1\x8c\x63', 'text/html; charset=ks_c_5601-1987', '한똠'],
  ['GB18030, beyond two bytes', '<p>\x95\x32\x82\x36', 'text/html; charset=gb2312', '𠀀'],
  ['Big5, in an XML declaration', '<?xml version="1.0" encoding="Big5"?><html><p>\xa4\xa4', 'text/html', '中'],
  ['UTF-8, undeclared', '<p>\xc3\xa9', 'text/html', 'é'],
  ['UTF-8, undeclared, with a stray byte', '<p>\xc3\xa9<!-- \xa9 -->', 'text/html', 'é'],
  ['UTF-8, where the header corrects the page', '<meta charset="koi8-r"><p>\xc3\xa9', 'text/html; charset=utf-8', 'é'],
  ['UTF-8, where a byte order mark corrects the header', '\xef\xbb\xbf<p>\xc3\xa9', 'text/html; charset=latin1', 'é'],
  ['UTF-8, under a label that means nothing', '<p>\xc3\xa9', 'text/html; charset=none', 'é'],
])('a page in %s has the right text', async (_, bytes, contentType, text) => {
  expect((await extractBody(latin1(bytes), { wholePage: true }, { contentType })).markdown).toBe(text);
});

test('a file gives the same Markdown in any encoding, letter case and line ending', async () => {
  const page = (charset: string): string =>
    `<html><head><meta charset="${charset}"></head>\n<body><h1>Café</h1>\n<p>Crème\nbrûlée</p><pre>a\n  b</pre></body></html>`;
  const utf16 = Buffer.from(`\ufeff${page('utf-16')}`, 'utf16le');
  const files = [
    page('utf-8'),
    `\ufeff${page('utf-8')}`,
    latin1(page('windows-1252')),
    utf16,
    Buffer.from(utf16).swap16(),
    page('utf-8').replaceAll('\n', '\r\n'),
    page('utf-8').replaceAll('\n', '\r'),
    page('utf-8').replace(/<[^>]+>/g, (tag) => tag.toUpperCase()),
  ];
  for (const file of files) {
    expect((await extractBody(file, { wholePage: true }, { contentType: null })).markdown).toBe(
      '# Café\n\nCrème brûlée\n\n```\na\n  b\n```',
    );
  }
});
