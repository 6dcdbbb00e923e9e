import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../eventually.ts';
import type { TcpProxy } from '../tcp-proxy.ts';
import type { Role } from './role.ts';
import type { Stage } from './stage.ts';

/** In the order of repair: a process refuses to start without its Redis and its store. */
export const TARGETS = ['store', 'redis', 'connections', 'api', 'scheduler', 'workers'] as const;

export type Repair = () => unknown;

export interface Fault {
  target: (typeof TARGETS)[number];
  /** Lasts until leases, which take 8 s, have lapsed and been reaped. */
  long?: true;
  strike(stage: Stage): Repair | Promise<Repair>;
}

async function kill(roles: Role[]): Promise<Repair> {
  await Promise.all(roles.map((role) => role.process.kill()));
  return () => Promise.all(roles.map((role) => role.start()));
}

function suspend(pid: number): Repair {
  process.kill(pid, 'SIGSTOP');
  return () => process.kill(pid, 'SIGCONT');
}

async function disturb(lines: TcpProxy[], how: (line: TcpProxy) => unknown): Promise<Repair> {
  await Promise.all(lines.map(how));
  return async () => {
    for (const line of lines) line.cutAfter(Infinity);
    await Promise.all(lines.map((line) => line.restore()));
  };
}

const someLines = ({ dice, lines }: Stage): TcpProxy[] => dice.shuffle(lines).slice(0, dice.between(2, lines.length));

function moveAway(folder: string): Repair {
  renameSync(folder, `${folder}.away`);
  // As when a volume is mounted again, whatever was written in its place meanwhile is out of sight.
  return () =>
    eventually(() => {
      rmSync(folder, { recursive: true, force: true });
      renameSync(`${folder}.away`, folder);
    });
}

export const FAULTS = {
  'kill a worker': { target: 'workers', strike: ({ dice, workers }) => kill([dice.pick(workers)]) },
  'kill every worker': { target: 'workers', strike: ({ workers }) => kill(workers) },
  'suspend a worker': {
    target: 'workers',
    long: true,
    strike: ({ dice, workers }) => suspend(dice.pick(workers).process.pid),
  },
  'kill the scheduler': { target: 'scheduler', strike: ({ schedulers }) => kill(schedulers) },
  'suspend the scheduler': {
    target: 'scheduler',
    long: true,
    strike: ({ schedulers }) => suspend(schedulers[0]!.process.pid),
  },
  'kill the API': { target: 'api', strike: ({ api }) => kill([api]) },
  'suspend the API': { target: 'api', strike: ({ api }) => suspend(api.process.pid) },
  'kill Redis': { target: 'redis', strike: ({ redis }) => redis.kill().then(() => () => redis.restart()) },
  'suspend Redis': { target: 'redis', long: true, strike: ({ redis }) => suspend(redis.pid) },
  "fill Redis's disk": {
    target: 'redis',
    strike({ redis, redisDisk, appendfsync }) {
      const makeRoom = redisDisk.fill([redis.pid]);
      return async () => {
        makeRoom();
        // The signal for a file size limit ends it too.
        if (appendfsync === 'always' || !redisDisk.mounted) await redis.restart();
      };
    },
  },
  'cut connections': { target: 'connections', strike: (stage) => disturb(someLines(stage), (line) => line.cut()) },
  'cut connections in mid-command': {
    target: 'connections',
    strike: (stage) => disturb(someLines(stage), (line) => line.cutAfter(stage.dice.between(1, 5000))),
  },
  'freeze connections': {
    target: 'connections',
    long: true,
    strike: (stage) => disturb(someLines(stage), (line) => line.freeze()),
  },
  "fill the store's disk": {
    target: 'store',
    strike: ({ dataDisk, roles }) => dataDisk.fill(roles.map((role) => role.process.pid)),
  },
  'take the disk store away': { target: 'store', strike: ({ dataDisk }) => moveAway(join(dataDisk.path, 'store')) },
  'cut S3 off': { target: 'store', strike: ({ s3Line }) => disturb([s3Line!], (line) => line.cut()) },
  'freeze S3': { target: 'store', long: true, strike: ({ s3Line }) => disturb([s3Line!], (line) => line.freeze()) },
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;
