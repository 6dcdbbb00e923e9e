import { expect, test } from '@jest/globals';
import { parseCrawlRequest, readSettings } from '../src/index.ts';

const urls = ['https://docs.example.com/'];

test('a depth turns sitemaps off, and the limit is raised to the number of URLs', () => {
  expect(parseCrawlRequest({ urls })).toMatchObject({
    depth: 20,
    sitemaps: true,
    limit: 10_000,
    scope: 'path',
    speed: 'moderate',
  });
  expect(parseCrawlRequest({ urls: ['a', 'b'], depth: 20, limit: 1 })).toMatchObject({ sitemaps: false, limit: 2 });
  expect(parseCrawlRequest({ urls, depth: 1, sitemaps: true }).sitemaps).toBe(true);
});

test.each([
  [{ urls: undefined }, /^urls: is required/],
  [{ depth: -1 }, /^depth: .*0 to 1000/],
  [{ limit: '5' }, /^limit: .*1 to 100000000/],
  [{ scope: 'site' }, /^scope: .*"path"\|"host"\|"domain"\|"any"/],
  [{ speed: 'warp' }, /^speed: .*"slow", "moderate", "fast"/],
  [{ speed: { rate: 0 } }, /^speed\.rate: .*0\.001 to/],
  [{ retry: { attempts: 2 } }, /^retry\.attempts: .*known keys are type, maxAttempts/],
  [{ headers: { Host: 'a' } }, /^headers\.Host: /],
  [{ headers: { a: 'one\r\nb: two' } }, /^headers\.a: must be one line/],
  [{ headers: { 'a b': 'c' } }, /^headers\["a b"\]: must be a header token/],
  [{ cookies: { a: '1; b=2' } }, /^cookies\.a: .*semicolon/],
])('%j is refused with its field and the allowed values', (wrong, message) => {
  expect(() => parseCrawlRequest({ urls, ...wrong })).toThrow(message);
});

test('settings are read as people write them', () => {
  const variables = {
    GLEANER_PORT: ' 8080 ',
    GLEANER_REDIS_URL: '',
    GLEANER_ALLOW_PUBLIC: 'FALSE',
    GLEANER_API_KEYS: 'a, b,',
  };
  expect(readSettings({ ...variables, GLEANER_HOST_LIMITS: 'Example.com=0.5/2' })).toMatchObject({
    port: 8080,
    redisUrl: undefined,
    allowPublic: false,
    apiKeys: ['a', 'b'],
    hostLimits: [{ host: 'example.com', rate: 0.5, concurrency: 2 }],
  });
});

test.each([
  [{ GLEANER_ALLOW_NETWORKS: '10.0.0.0/33' }, /^GLEANER_ALLOW_NETWORKS.*CIDR/],
  [{ GLEANER_ALLOW_PUBLIC: 'maybe' }, /^GLEANER_ALLOW_PUBLIC: must be true or false/],
  [{ GLEANER_HOST_LIMITS: 'a.test=0' }, /^GLEANER_HOST_LIMITS.*HOST=RATE/],
  [{ GLEANER_S3_BUCKET: 'b' }, /^GLEANER_S3_ENDPOINT: is required/],
])('the setting %j is refused by name', (variables, message) => {
  expect(() => readSettings(variables)).toThrow(message);
});
