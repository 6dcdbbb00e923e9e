import { hash } from 'node:crypto';
import { hostname } from 'node:os';
import { showAddress } from '@gleaner/redis';
import type { Settings } from '@gleaner/schema';
import type { BlobStore } from '@gleaner/storage';

// Commands on several machines may share a bucket, each with its embedded Redis. Then no Redis knows all the running
// crawls. A Redis is known by its address, since nothing in it outlives a flush.

const MARKS = 'redis/';

/** Notes that a Redis has begun to use this store. */
export async function markRedis(store: BlobStore, { redisUrl, dataDir }: Settings): Promise<void> {
  const embedded = store.kind === 'disk' ? 'embedded' : `embedded in ${hostname()}:${dataDir}`;
  const address = redisUrl ? showAddress(redisUrl) : embedded;
  await store.put(MARKS + hash('sha256', address).slice(0, 16), Buffer.from(address));
}

export async function servesOneRedis(store: BlobStore): Promise<boolean> {
  let marks = 0;
  for await (const _ of store.list(MARKS)) if (++marks > 1) return false;
  return true;
}
