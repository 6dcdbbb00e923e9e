import { readFileSync } from 'node:fs';
import { crawlRequestSchema } from '@gleaner/schema';
import { cleanUp, runGleaner } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import type { Call } from '../src/arguments/call.ts';
import { COMMANDS } from '../src/arguments/commands.ts';
import { FLAGS } from '../src/arguments/flags.ts';
import { parseCall } from '../src/arguments/parse.ts';
import { requestOf } from '../src/arguments/request.ts';

afterEach(cleanUp);

const request = (...flags: string[]): object =>
  requestOf((parseCall(['crawl', 'a.test', ...flags]) as Call).flags, { urls: ['a.test'] });

test.each<[string[], object]>([
  [['--depth=2', '--limit', '10_000'], { depth: 2, limit: 10_000 }],
  [['--rate', '5', '--speed', 'fast'], { speed: { rate: 5, concurrency: 8 } }],
  [
    ['--timeout', '1.5', '--deadline', '2m', '--retry-delay', '250ms'],
    { timeoutMs: 1500, deadlineMs: 120_000, retry: { delayMs: 250 } },
  ],
  [['--max-page-size', '2MB', '--max-document-size', '500'], { maxBytes: { page: 2_097_152, document: 500 } }],
  [
    ['--include', 'a,b', '--include', 'c', '--obey', 'noindex, nofollow'],
    { include: ['a,b', 'c'], obey: ['noindex', 'nofollow'] },
  ],
  [
    ['-H', 'A: b:c', '-H', 'D:e', '--cookie', 'x=1; y=2='],
    { headers: { A: 'b:c', D: 'e' }, cookies: { x: '1', y: '2=' } },
  ],
  [['--basic-auth', 'me: p:w'], { basicAuth: { username: 'me', password: ' p:w' } }],
  [['--chunk-chars', '500', '--chunks', '--no-sitemaps'], { chunks: { maxChars: 500 }, sitemaps: false }],
])('%j becomes its part of the request', (flags, fields) => {
  expect(request(...flags)).toEqual({ urls: ['a.test'], ...fields });
});

test('every field of the crawl request has a flag, but for those that the commands set', () => {
  const flagged = new Set(Object.values(FLAGS).map(({ field }) => field?.split('.')[0]));
  expect(Object.keys(crawlRequestSchema.shape).filter((field) => !flagged.has(field))).toEqual([
    'urls',
    'sitemapDepth',
    'content',
  ]);
});

test('the manual names every command and flag', () => {
  const manual = readFileSync(new URL('../../../docs/commands.md', import.meta.url), 'utf8');
  const names = [...Object.keys(COMMANDS).map((name) => `\`${name}`), ...Object.keys(FLAGS).map((name) => `--${name}`)];
  expect(names.filter((name) => !new RegExp(`${name}(?![\\w-])`).test(manual))).toEqual([]);
});

test.each([
  ['crwal a.test', 'Did you mean crawl?'],
  ['https://a.test', 'gleaner crawl URL'],
  ['crawl a.test --detph 2', 'Did you mean --depth?'],
  ['map a.test --out x', 'It belongs to crawl'],
  ['crawl a.test --depth', '--depth needs a value'],
  ['crawl a.test --depth -1', '--depth: must be a whole number from 0 to 1000'],
  ['crawl a.test --rate 0', '--rate: must be a number from 0.001'],
  ['crawl a.test --timeout soon', '--timeout must be a time such as'],
  ['crawl a.test --sitemaps --no-sitemaps', 'contradict'],
  ['crawl a.test -H Host:x', '--header Host: is set by Gleaner'],
  ['crawl a.test --keep p>', '--keep: "p>" is not a CSS selector'],
  ['crawl a.test --allow-network lan', '--allow-network: must be an address or a CIDR range'],
  ['scrape', 'needs URLs, or --input'],
  ['status a b', 'does not expect "b"'],
])('"gleaner %s" is a wrong call, and the message says why', async (call, message) => {
  const { code, stdout, stderr } = await runGleaner(call.split(' '));
  expect(stderr).toContain(message);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
});

test('help and the version go to stdout', async () => {
  expect(await runGleaner(['--version'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
  expect(await runGleaner(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('scheduler') });
  expect(await runGleaner(['map', '-h'])).toMatchObject({ code: 0, stdout: expect.stringContaining('--depth N') });
});
