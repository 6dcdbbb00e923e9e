import { mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { cleanUp, prose } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { filesIn, recordsOf, User } from './user.ts';

afterEach(cleanUp);

const article = (title: string): string =>
  `<title>${title}</title><main><h1>${title}</h1><p>${prose(title)} See <a href="next.html">the next page</a>.</p></main>`;

test('extract reads stdin, resolves links against --url, and needs no data folder', async () => {
  const user = new User();
  const { code, stdout } = await user.pipe(article('One'), 'extract', '-', '--url', 'a.test/docs/one');
  expect(code).toBe(0);
  expect(stdout).toMatch(/^# One\n.*\(https:\/\/a\.test\/docs\/next\.html\)/s);
  expect(filesIn(user.dataDir)).toEqual([]);
});

test('each file gets its record, in order, and a bad one costs only its own', async () => {
  const user = new User();
  const files = {
    'a b#.html.gz': gzipSync(article('Zipped')),
    'bomb.html.gz': gzipSync(Buffer.alloc(60 * 2 ** 20, 'a')),
    'cut.html.gz': gzipSync(article('Cut')).subarray(0, 50),
    'picture.html': Buffer.from('\x89PNG\r\n\x1a\n\0\0\0', 'latin1'),
    'PLAIN.HTM': article('Plain'),
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(user.path(name), bytes);
  const names = [...Object.keys(files), 'missing.html'];

  const records = recordsOf((await user.run('extract', '--json', ...names)).stdout);
  expect(records.map(({ url }) => url)).toEqual(names.map((name) => pathToFileURL(user.path(name)).href));
  expect(records.map(({ outcome }) => outcome)).toEqual([
    'ok',
    'too_large',
    'unreadable',
    'unsupported_type',
    'ok',
    'unreadable',
  ]);
  expect((await user.run('extract', 'missing.html')).code).toBe(1);
});

test('a folder becomes a folder of Markdown, as a copy of the site that --url names', async () => {
  const user = new User();
  mkdirSync(user.path('site', 'guide'), { recursive: true });
  for (const name of ['index.html', 'guide/a.html', 'style.css']) writeFileSync(user.path('site', name), article(name));
  await user.run('extract', 'site', '--out', 'out', '--url', 'https://a.test/v2', '--drop', 'h1');
  expect(user.files('out')).toEqual(['guide/a.md', 'index.md', 'pages.jsonl']);
  expect(user.read('out', 'guide/a.md')).toContain('(https://a.test/v2/guide/next.html)');
  expect(user.read('out', 'guide/a.md')).not.toMatch(/^# /m);
});
