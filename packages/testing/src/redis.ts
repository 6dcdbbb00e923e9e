import { Child } from './child.ts';
import { keep, track } from './clean-up.ts';
import { dockerRuns } from './docker.ts';
import { eventually } from './eventually.ts';
import { freePort } from './ports.ts';
import { makeFolder, removeFolder } from './temporary-folder.ts';

const IMAGE = 'redis:7.4-alpine';
const READY = /Ready to accept connections/;
const IN_MEMORY = ['--save', '', '--appendonly', 'no'];

export interface RedisOptions {
  /** More arguments for redis-server. */
  args?: string[];
}

export interface TestRedis {
  url: string;
  stop(): Promise<void>;
}

export interface LocalRedis extends TestRedis {
  readonly port: number;
  /** Changes with each restart. */
  readonly pid: number;
  /** Ends the server as a crash would. */
  kill(): Promise<void>;
  /** Starts it again on the same port and files, after killing it if it still runs. */
  restart(): Promise<void>;
}

/** An empty Redis that keeps nothing on disk: a container where Docker runs, else a local redis-server. */
export async function startRedis({ args = [] }: RedisOptions = {}): Promise<TestRedis> {
  if (!dockerRuns()) return startLocalRedis({ args: [...IN_MEMORY, ...args] });
  const { GenericContainer, Wait } = await import('testcontainers');
  const container = await new GenericContainer(IMAGE)
    .withCommand(['redis-server', ...IN_MEMORY, ...args])
    .withExposedPorts(6379)
    .withWaitStrategy(Wait.forLogMessage(READY))
    .start();
  const stop = async (): Promise<void> => {
    await container.stop();
  };
  return track({ url: `redis://${container.getHost()}:${container.getMappedPort(6379)}`, stop }, stop);
}

/** A local redis-server that syncs every write before it answers, so that killing it loses nothing. */
export async function startLocalRedis({ args = [] }: RedisOptions = {}): Promise<LocalRedis> {
  const [port, folder] = [await freePort(), makeFolder()];
  const own = ['--bind', '127.0.0.1', '--port', `${port}`, '--dir', folder];
  const durable = ['--save', '', '--appendonly', 'yes', '--appendfsync', 'always'];
  let server: Child | undefined;
  const redis: LocalRedis = {
    url: `redis://127.0.0.1:${port}`,
    port,
    get pid() {
      return server!.pid;
    },
    kill: async () => {
      await server?.kill();
    },
    async restart() {
      await redis.kill();
      server = new Child('redis-server', [...own, ...durable, ...args]);
      await server.waitForOutput(READY);
    },
    async stop() {
      await redis.kill();
      await removeFolder(folder);
    },
  };
  await track(redis, () => redis.stop()).restart();
  return redis;
}

function ask(node: LocalRedis, ...command: (string | number)[]): Promise<string> {
  return new Child('redis-cli', ['-h', '127.0.0.1', '-p', node.port, ...command].map(String)).succeeded();
}

/** Three local masters that share the slots. `url` is the first one's. */
export async function startRedisCluster({ args = [] }: RedisOptions = {}): Promise<
  TestRedis & { nodes: LocalRedis[] }
> {
  const slots = [0, 5461, 10_922, 16_384];
  const nodes: LocalRedis[] = [];
  for (let index = 0; index < 3; index++) {
    const busPort = await freePort();
    const node = await startLocalRedis({
      args: [...IN_MEMORY, '--cluster-enabled', 'yes', '--cluster-port', `${busPort}`, ...args],
    });
    await ask(node, 'cluster', 'addslotsrange', slots[index]!, slots[index + 1]! - 1);
    await ask(node, 'cluster', 'set-config-epoch', index + 1);
    for (const earlier of nodes) await ask(earlier, 'cluster', 'meet', '127.0.0.1', node.port, busPort);
    nodes.push(node);
  }
  for (const node of nodes) {
    await eventually(async () => (await ask(node, 'cluster', 'info')).includes('cluster_state:ok'), {
      intervalMs: 100,
    });
  }
  const stop = async (): Promise<void> => {
    await Promise.all(nodes.map((node) => node.stop()));
  };
  return track({ url: nodes[0]!.url, nodes: nodes.map(keep), stop }, stop);
}
