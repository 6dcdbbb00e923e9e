import { GleanerError, messageOf } from '@gleaner/schema';
import { Cluster, Redis, type RedisOptions } from 'ioredis';

export type Client = Redis | Cluster;

const OPTIONS = {
  // BullMQ needs this, and it lets workers ride out an outage. Callers that cannot wait use an impatient Connection.
  maxRetriesPerRequest: null,
  connectTimeout: 3000,
  // Finds a connection that was cut without a word. Longer than BullMQ's longest blocking call, 10 s.
  socketTimeout: 12_000,
  disconnectTimeout: 100,
  disableClientInfo: true,
  protocol: 2,
} satisfies RedisOptions;

const reconnectDelay = (attempt: number): number => Math.min(attempt * 50, 1000);

/** Connects to a Redis, or to the cluster that it is a node of. */
export async function connect(url: string): Promise<Client> {
  const target = url.replace(/^unix:(\/\/)?/, '');
  const redis = new Redis(target, { ...OPTIONS, lazyConnect: true, retryStrategy: reconnectDelay });
  await firstConnection(redis, url);
  if (!(await redis.info('cluster')).includes('cluster_enabled:1')) return redis;

  const { host, port, username, password, tls } = redis.options;
  redis.disconnect();
  const cluster = new Cluster([{ host, port }], {
    lazyConnect: true,
    clusterRetryStrategy: reconnectDelay,
    // The default, 1 s, turns a busy machine into a failed start.
    slotsRefreshTimeout: 5000,
    redisOptions: { ...OPTIONS, username, password, tls },
  });
  await firstConnection(cluster, url);
  return cluster;
}

async function firstConnection(client: Client, url: string): Promise<void> {
  // The listener stays: later errors are followed by a reconnection, and must not end the process.
  const failed = new Promise<never>((_, reject) => client.on('error', reject));
  try {
    await Promise.race([client.connect(), failed]);
  } catch (error) {
    client.disconnect();
    throw unreachable(url, messageOf((error as { code?: string }).code ?? error));
  }
}

export function unreachable(url: string, cause: string): GleanerError {
  return new GleanerError(
    'unavailable',
    `Redis at ${url.replace(/\/\/.*@/, '//').replace(/\?.*/, '')} is unreachable (${cause}). ` +
      'Start it, correct GLEANER_REDIS_URL, or unset that variable to use the embedded Redis.',
  );
}
