import { randomBytes, randomUUID } from 'node:crypto';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { openStore } from '@gleaner/storage';
import {
  buildDocx,
  buildPdf,
  certificate,
  cleanUp,
  eventually,
  file,
  fleetVariables,
  keep,
  links,
  pdfLines,
  runGleaner,
  serve,
  startRedis,
  startS3,
  temporaryFolder,
  type TestS3,
} from '@gleaner/testing';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { type Fleet, startFleet } from './fleet.ts';
import { startGateway, type Temporary } from './s3-gateway.ts';

let s3: TestS3;
beforeAll(async () => {
  s3 = keep(await startS3());
}, 300_000);
afterAll(() => s3?.stop());
afterEach(cleanUp);

type Variables = Record<string, string>;

function saved(content: string): string {
  const path = join(temporaryFolder(), 'file');
  writeFileSync(path, content);
  return path;
}

/** A new bucket, and none of the developer's AWS files. */
const storeAt = (endpoint: string): Variables => ({
  GLEANER_S3_ENDPOINT: endpoint,
  GLEANER_S3_BUCKET: randomUUID(),
  AWS_CONFIG_FILE: saved(''),
  AWS_SHARED_CREDENTIALS_FILE: saved(''),
});

const awsVariables = ({ AccessKeyId, SecretAccessKey, Token }: Temporary): Variables => ({
  AWS_ACCESS_KEY_ID: AccessKeyId,
  AWS_SECRET_ACCESS_KEY: SecretAccessKey,
  AWS_SESSION_TOKEN: Token,
});

async function refusalOf(variables: Variables): Promise<string> {
  const env = fleetVariables({ GLEANER_REDIS_URL: (await startRedis()).url, ...variables });
  const { code, stderr } = await runGleaner(['serve'], { env });
  expect(code).not.toBe(0);
  return stderr;
}

/** Resolves to 200 if a page's record went to the store and came back. */
async function scrapeThrough(fleet: Fleet): Promise<unknown> {
  const { json } = await fleet.call('/v2/scrape', { url: (await serve(links())).url });
  return json.data?.metadata.statusCode ?? json;
}

test('downloaded documents are kept on S3 under the prefix, and can be listed, read and deleted', async () => {
  const [bucket, dataDir] = [randomUUID(), temporaryFolder()];
  const settings = { ...s3.env, GLEANER_S3_BUCKET: bucket, GLEANER_S3_PREFIX: '/team/gleaner/' };
  const fleet = await startFleet(['api', 'worker'], { ...settings, GLEANER_DATA_DIR: dataDir });
  const pdf = Buffer.concat([buildPdf([pdfLines(['High water at noon'])]), randomBytes(3_000_000)]);
  const charts = Buffer.from(buildDocx(['Soundings in metres']));
  const site = await serve({
    '/': links('/mar%C3%A9es%201.pdf', '/charts.docx'),
    '/mar%C3%A9es%201.pdf': file(pdf, 'application/pdf'),
    '/charts.docx': file(charts, 'application/octet-stream'),
  });
  const files = { destination: 's3', folder: 'tides' };
  const { json: crawl } = await fleet.call('/api/v1/crawls', {
    urls: [site.url],
    speed: 'fast',
    files,
    attachments: { pdf: 'keep', docx: 'keep' },
  });
  await eventually(async () => (await fleet.call(`/api/v1/crawls/${crawl.id}`)).json.status === 'completed');

  const bucketKeys = async (prefix: string) => {
    const keys = [];
    const store = await openStore({ dataDir, s3: { ...s3.settings, bucket } });
    for await (const { key } of store.list(prefix)) keys.push(key);
    return keys;
  };
  expect((await bucketKeys('')).filter((key) => !key.startsWith('team/gleaner/'))).toEqual([]);
  // Each original has a mark beside it.
  expect(await bucketKeys('team/gleaner/documents/')).toHaveLength(4);
  expect(readdirSync(dataDir)).not.toContain('store');

  // A fleet that shares only the bucket.
  const other = await startFleet(['api'], settings);
  const { json: listed } = await other.call('/api/v1/documents/tides');
  expect(listed.files.map(({ name }: { name: string }) => name)).toEqual(['charts.docx', 'marées 1.pdf']);
  for (const [name, bytes] of [
    ['charts.docx', charts],
    ['marées 1.pdf', pdf],
  ] as const) {
    const response = await fetch(`${other.url}/api/v1/documents/tides/${name}`);
    expect(Buffer.from(await response.arrayBuffer()).equals(bytes)).toBe(true);
  }
  await other.call('/api/v1/documents/tides/charts.docx', undefined, 'DELETE');
  expect(await bucketKeys('team/gleaner/documents/')).toHaveLength(2);
  await other.call('/api/v1/documents/tides', undefined, 'DELETE');
  expect(await bucketKeys('team/gleaner/documents/')).toEqual([]);
});

describe('temporary credentials', () => {
  // Every service that hands out a role is a mock on loopback.
  const sources: Record<string, (issue: () => Temporary) => Promise<Variables>> = {
    "Gleaner's variables": async (issue) => {
      const { AccessKeyId, SecretAccessKey, Token } = issue();
      return {
        GLEANER_S3_ACCESS_KEY: AccessKeyId,
        GLEANER_S3_SECRET_KEY: SecretAccessKey,
        GLEANER_S3_SESSION_TOKEN: Token,
      };
    },
    "AWS's variables": async (issue) => awsVariables(issue()),
    'a profile': async (issue) => {
      const lines = Object.entries(awsVariables(issue())).map(([name, value]) => `${name.toLowerCase()} = ${value}`);
      return { AWS_PROFILE: 'crawler', AWS_SHARED_CREDENTIALS_FILE: saved(['[crawler]', ...lines].join('\n')) };
    },
    'a web identity': async (issue) => {
      const sts = await serve(async (request, response) => {
        if (!(await text(request)).includes('WebIdentityToken=the-pod')) return void response.writeHead(403).end();
        const { Token: SessionToken, ...rest } = issue();
        const fields = Object.entries({ ...rest, SessionToken }).map(([name, value]) => `<${name}>${value}</${name}>`);
        const action = 'AssumeRoleWithWebIdentity';
        response.end(
          `<${action}Response><${action}Result><Credentials>${fields.join('')}</Credentials></${action}Result></${action}Response>`,
        );
      });
      return {
        AWS_ENDPOINT_URL_STS: sts.url,
        AWS_ROLE_ARN: 'arn:aws:iam::123456789012:role/crawler',
        AWS_WEB_IDENTITY_TOKEN_FILE: saved('the-pod'),
      };
    },
    "a container's role": async (issue) => {
      const agent = await serve((_request, response) => void response.end(JSON.stringify(issue())));
      return { AWS_CONTAINER_CREDENTIALS_FULL_URI: agent.url };
    },
    "an instance's role": async (issue) => {
      const metadata = await serve({
        '/latest/api/token': file('token', 'text/plain'),
        '/latest/meta-data/iam/security-credentials/': file('crawler', 'text/plain'),
        '/latest/meta-data/iam/security-credentials/crawler': (_request, response) =>
          void response.end(JSON.stringify(issue())),
      });
      return { AWS_EC2_METADATA_SERVICE_ENDPOINT: metadata.url, AWS_EC2_METADATA_DISABLED: 'false' };
    },
  };

  test.each(Object.keys(sources))('come from %s', async (name) => {
    const gateway = await startGateway(s3);
    const variables = await sources[name]!(() => gateway.issue());
    expect(await scrapeThrough(await startFleet(['serve'], { ...storeAt(gateway.url), ...variables }))).toBe(200);
  });

  test('are renewed, so that a fleet outlives them', async () => {
    const gateway = await startGateway(s3);
    let first: Temporary | undefined;
    const variables = await sources["a container's role"]!(() =>
      first ? gateway.issue() : (first = gateway.issue(5000)),
    );
    const fleet = await startFleet(['serve'], { ...storeAt(gateway.url), ...variables });
    await sleep(Date.parse(first!.Expiration) - Date.now());
    expect(await scrapeThrough(fleet)).toBe(200);
  });

  test('that are missing, expired or refused stop the start, with the cause', async () => {
    const gateway = await startGateway(s3);
    const store = storeAt(gateway.url);
    expect(await refusalOf(store)).toMatch(/no credentials.*GLEANER_S3_ACCESS_KEY/);
    expect(await refusalOf({ ...store, ...awsVariables(gateway.issue(-1)) })).toMatch(/ExpiredToken.*AWS credentials/);
    const agent = await serve({});
    expect(await refusalOf({ ...store, AWS_CONTAINER_CREDENTIALS_FULL_URI: agent.url })).toMatch(/no credentials/);
  });
});

test('a store behind a private certificate authority works once that is trusted, and not before', async () => {
  const authority = certificate('Private authority', { authority: true });
  const gateway = await startGateway(s3, certificate('Store', { issuer: authority }));
  const variables = { ...storeAt(gateway.url), ...awsVariables(gateway.issue()) };
  expect(await refusalOf(variables)).toMatch(/certificate.*NODE_EXTRA_CA_CERTS/);
  expect(
    await scrapeThrough(await startFleet(['serve'], { ...variables, NODE_EXTRA_CA_CERTS: saved(authority.cert) })),
  ).toBe(200);
});
