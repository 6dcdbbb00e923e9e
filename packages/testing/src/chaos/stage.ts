import { type LocalRedis, startLocalRedis } from '../redis.ts';
import type { TestS3 } from '../s3.ts';
import { startTcpProxy, type TcpProxy } from '../tcp-proxy.ts';
import type { Dice } from './dice.ts';
import { type Processes, startProcesses } from './processes.ts';
import { SmallDisk } from './small-disk.ts';

/** A fleet in which every part can be broken. */
export interface Stage extends Processes {
  dice: Dice;
  redis: LocalRedis;
  /** When its disk is full, a Redis that syncs every write exits. One that syncs every second refuses writes. */
  appendfsync: 'always' | 'everysec';
  redisDisk: SmallDisk;
  dataDisk: SmallDisk;
  /** Each process's way to Redis, in the order of `roles`. */
  lines: TcpProxy[];
  /** The way to S3; null with the disk store. */
  s3Line: TcpProxy | null;
  /** The variables that name the store. */
  storeEnv: Record<string, string>;
}

export async function buildStage(dice: Dice, s3: TestS3['env'] | undefined): Promise<Stage> {
  const [redisDisk, dataDisk] = [new SmallDisk(), new SmallDisk()];
  const [appendfsync, workers] = [dice.pick(['always', 'everysec'] as const), dice.pick([2, 2, 3])];
  const redis = await startLocalRedis({ args: ['--dir', redisDisk.path, '--appendfsync', appendfsync] });
  const s3Line = s3 ? await startTcpProxy(s3.GLEANER_S3_ENDPOINT) : null;
  const lines: TcpProxy[] = [];
  const storeEnv = { GLEANER_DATA_DIR: dataDisk.path, ...(s3Line && { ...s3, GLEANER_S3_ENDPOINT: s3Line.url }) };
  const processes = await startProcesses({
    workers,
    redisUrl: async () => lines[lines.push(await startTcpProxy(redis.url)) - 1]!.url,
    env: storeEnv,
  });
  return { ...processes, dice, redis, appendfsync, redisDisk, dataDisk, lines, s3Line, storeEnv };
}
