import { GleanerError, messageOf } from '@gleaner/schema';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { type Address, parseAddress, showAddress } from './address.ts';
import { unreachable } from './failures.ts';
import { isClusterNode, requireFit } from './fitness.ts';
import { type Tls, tlsOf } from './tls.ts';

export type Client = Redis | Cluster;

/** The one channel that Gleaner uses. The script that ends a crawl names it too. */
export const NOTICES = 'gleaner:notices';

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

const ONE_MASTER = {
  ...OPTIONS,
  lazyConnect: true,
  retryStrategy: reconnectDelay,
  // After a failover the old master keeps its connections, while its name leads to the new one. The command still
  // fails: sent again, it would circle for as long as the name leads to a replica.
  reconnectOnError: ({ message }) => /\b(READONLY|MASTERDOWN)\b/.test(message),
} satisfies RedisOptions;

const BY_SENTINEL = {
  // Leaves a master that hangs as soon as the Sentinels have replaced it.
  failoverDetector: true,
  sentinelCommandTimeout: 3000,
  sentinelRetryStrategy: reconnectDelay,
  sentinelReconnectStrategy: reconnectDelay,
} satisfies RedisOptions;

/** Connects to a Redis, the cluster that it is a node of, or the master that Sentinels name, if it can serve Gleaner. */
export async function connect(url: string): Promise<Client> {
  const address = parseAddress(url);
  const tls = address.secure ? tlsOf(address) : undefined;
  const redis = openMaster(address, tls);
  const report = await inspect(redis, url);
  if (!isClusterNode(report)) return redis;

  await inspectMasters(redis, url, tls).finally(() => redis.disconnect());
  const cluster = openCluster(redis.options, tls);
  await firstConnection(cluster, url);
  return cluster;
}

/** A cluster's client waits for ever for a node that it cannot use, and keeps the cause to itself. */
async function inspectMasters(seed: Redis, url: string, tls: Tls | undefined): Promise<void> {
  const ranges = await seed.cluster('SLOTS');
  const owners = ranges.map(([, , master]) => master!);
  const masters = new Map(owners.map(([host, port]) => [`${host}:${port}`, { host, port }]));
  // A node that has met no other does not know its own address.
  const probes = [...masters.values()]
    .filter(({ host }) => host)
    .map((node) => seed.duplicate({ ...node, tls: tls?.(node.host) }));
  await Promise.all(probes.map((node) => inspect(node, nodeUrl(url, node)).finally(() => node.disconnect())));
}

function openMaster(address: Address, tls: Tls | undefined): Redis {
  const first = tls?.(address.hosts[0]!);
  if (address.kind === 'server') return new Redis(address.target, { ...ONE_MASTER, tls: first });
  const secured = tls && {
    sentinelTLS: first,
    enableTLSForSentinelMode: true,
    // ioredis lays `tls` over what `natMap` gives, so all that depends on the master's host must come from the latter.
    tls: {},
    natMap: (key: string) => ({ ...splitNodeKey(key), ...tls(splitNodeKey(key).host) }),
  };
  return new Redis({ ...ONE_MASTER, ...BY_SENTINEL, ...address.options, ...secured });
}

function openCluster({ host = '', port = 0, username, password, family }: RedisOptions, tls: Tls | undefined): Cluster {
  const secured = (node: Node): Node => ({ ...node, ...(tls && { tls: tls(node.host) }) });
  return new Cluster([secured({ host, port })], {
    lazyConnect: true,
    clusterRetryStrategy: reconnectDelay,
    // The default, 1 s, turns a busy machine into a failed start.
    slotsRefreshTimeout: 5000,
    // The one hook that sees each node that the cluster announces, in the client's duplicates too.
    ...(tls && { natMap: (key: string) => secured(splitNodeKey(key)) }),
    redisOptions: { ...OPTIONS, username, password, family, tls: tls?.(host) },
  });
}

interface Node {
  host: string;
  port: number;
}

function splitNodeKey(key: string): Node {
  const colon = key.lastIndexOf(':');
  return { host: key.slice(0, colon), port: Number(key.slice(colon + 1)) };
}

const nodeUrl = (url: string, { options }: Redis): string => `${url.split(':')[0]}://${options.host}:${options.port}`;

/** Connects, and resolves to the server's reply to INFO. A server that is unfit is left again. */
async function inspect(redis: Redis, url: string): Promise<string> {
  await firstConnection(redis, url);
  try {
    const report = await redis.info();
    requireFit(report, url);
    // Redis 7 gives a new user no channels, and then the script that ends a crawl would fail.
    await redis.publish(NOTICES, '');
    return report;
  } catch (error) {
    redis.disconnect();
    if (error instanceof GleanerError) throw error;
    if (!messageOf(error).startsWith('NOPERM')) throw unreachable(url, messageOf(error));
    const advice = 'Give that user the rights "~gleaner:* resetchannels &gleaner:* +@all -@admin +client|setname".';
    throw new GleanerError('misconfigured', `Redis at ${showAddress(url)} refuses: ${messageOf(error)}. ${advice}`);
  }
}

async function firstConnection(client: Client, url: string): Promise<void> {
  // It has the cause, where the error that follows only says that no Sentinel would do.
  let lastSentinelError: Error | undefined;
  client.on('sentinelError', (error: Error) => (lastSentinelError = error));
  // The listener stays: later errors are followed by a reconnection, and must not end the process.
  const failed = new Promise<never>((_, reject) => client.on('error', reject));
  try {
    await Promise.race([client.connect(), failed]);
  } catch (error) {
    client.disconnect();
    const cause = messageOf(error).startsWith('All sentinels') ? lastSentinelError : (error as { code?: string }).code;
    throw unreachable(url, messageOf(cause ?? error));
  }
}
