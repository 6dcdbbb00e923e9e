import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { keep, startS3, temporaryFolder, type TestS3 } from '@gleaner/testing';
import { afterAll, beforeAll } from '@jest/globals';
import { type BlobStore, openStore, spool } from '../src/index.ts';

/** Starts one S3 server for the test file, and gives each caller a bucket or a folder of its own. */
export function useStores() {
  let server: TestS3;
  beforeAll(async () => {
    server = keep(await startS3());
  }, 300_000);
  afterAll(() => server?.stop());
  const newBucket = () => ({ ...server.settings, bucket: randomUUID() });
  const open = (kind: BlobStore['kind']) =>
    openStore({ dataDir: temporaryFolder(), s3: kind === 's3' ? newBucket() : undefined });
  return { newBucket, open };
}

export const spooled = (bytes: Uint8Array | string) => spool(Readable.from([Buffer.from(bytes)]), temporaryFolder());

export async function keysOf(store: BlobStore, prefix = '', after?: string): Promise<string[]> {
  const keys = [];
  for await (const { key } of store.list(prefix, after)) keys.push(key);
  return keys;
}
