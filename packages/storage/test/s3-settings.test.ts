import { readSettings } from '@gleaner/schema';
import { cleanUp, serve } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { mayUseAwsCredentials } from '../src/s3-credentials.ts';
import { S3Store } from '../src/s3-store.ts';
import { keysOf } from './stores.ts';

afterEach(cleanUp);

test.each([
  ['https://s3.eu-west-1.amazonaws.com', {}, true],
  ['https://s3.cn-north-1.amazonaws.com.cn', {}, true],
  ['https://s3.amazonaws.com.site.test', {}, false],
  ['http://s3.test', { AWS_REGION: 'eu-west-1', AWS_ACCESS_KEY_ID: 'alone' }, false],
  ['http://s3.test', { AWS_PROFILE: 'default' }, true],
])('for %s with %j, AWS credentials are looked for: %s', (endpoint, variables, expected) => {
  expect(mayUseAwsCredentials(endpoint, variables)).toBe(expected);
});

const ownKeys = { GLEANER_S3_ACCESS_KEY: 'a', GLEANER_S3_SECRET_KEY: 'b' };

test.each([
  ['https://s3.eu-west-1.amazonaws.com', {}, 'eu-west-1'],
  ['https://s3-fips.dualstack.us-gov-west-1.amazonaws.com', ownKeys, 'us-gov-west-1'],
  ['https://bucket.vpce-1a2b.s3.ap-southeast-2.vpce.amazonaws.com', {}, 'ap-southeast-2'],
  ['https://s3.eu-west-1.amazonaws.com', { GLEANER_S3_REGION: 'given' }, 'given'],
  ['https://s3.amazonaws.com', {}, 'us-east-2'],
  ['http://s3.test', ownKeys, undefined],
])('the region of %s with %j is %s', (endpoint, variables, region) => {
  const place = { GLEANER_S3_ENDPOINT: endpoint, GLEANER_S3_BUCKET: 'b', AWS_REGION: 'us-east-2' };
  expect(readSettings({ ...place, ...variables }).s3?.region).toBe(region);
});

test.each(['..', 'a/../b', 'a//b', 'a b'])('the prefix "%s" is refused', (prefix) => {
  const place = { GLEANER_S3_ENDPOINT: 'http://s3.test', GLEANER_S3_BUCKET: 'b' };
  expect(() => readSettings({ ...place, GLEANER_S3_PREFIX: prefix })).toThrow(/^GLEANER_S3_PREFIX/);
});

/** A store whose listing is `pages`, each found by the token or the key that leads to it. */
async function listing(pages: Record<string, { keys: string[]; token?: string }>) {
  const server = await serve((request, response) => {
    const query = new URL(request.url!, 'http://s3.test').searchParams;
    const { keys, token } = pages[query.get('continuation-token') ?? query.get('start-after') ?? '']!;
    const contents = keys.map((key) => `<Contents><Key>${key}</Key><Size>1</Size><ETag>"e"</ETag></Contents>`);
    const onward =
      token === undefined
        ? ''
        : `<IsTruncated>true</IsTruncated><NextContinuationToken>${token}</NextContinuationToken>`;
    response.end(`<ListBucketResult><Name>bucket</Name>${onward}${contents.join('')}</ListBucketResult>`);
  });
  return S3Store.open({ endpoint: server.url, bucket: 'bucket', accessKey: 'a', secretKey: 'b', region: 'here' });
}

test('a listing goes on past pages that are empty but truncated', async () => {
  const store = await listing({
    '': { keys: [], token: 'one+/=' },
    'one+/=': { keys: ['a'], token: 'two' },
    a: { keys: [], token: 'three' },
    three: { keys: [], token: 'four' },
    four: { keys: ['b', 'c'] },
  });
  expect(await keysOf(store)).toEqual(['a', 'b', 'c']);
});

test.each(['', 'same'])('a listing that is truncated with the token "%s" for ever is an error', async (token) => {
  const store = await listing({ '': { keys: [], token }, same: { keys: [], token } });
  await expect(keysOf(store)).rejects.toThrow('leads nowhere');
});
