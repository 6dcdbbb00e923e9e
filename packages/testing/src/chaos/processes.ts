import { freePort } from '../ports.ts';
import { temporaryFolder } from '../temporary-folder.ts';
import { PlainApi } from './plain-api.ts';
import { Role, type RoleName } from './role.ts';

export interface FleetOptions {
  workers: number;
  schedulers?: number;
  /** A function gives each process a way of its own to Redis. */
  redisUrl: string | (() => Promise<string>);
  env?: Record<string, string>;
}

export interface Processes {
  http: PlainApi;
  api: Role;
  schedulers: Role[];
  workers: Role[];
  /** The API, the schedulers and the workers. */
  roles: Role[];
}

/** The settings that the processes of one fleet share, and the address that its API will have. */
export async function fleetSettings(): Promise<{ env: Record<string, string>; http: PlainApi }> {
  const port = await freePort();
  return {
    env: { GLEANER_DATA_DIR: temporaryFolder(), GLEANER_PORT: `${port}`, GLEANER_ALLOW_NETWORKS: '127.0.0.0/8' },
    http: new PlainApi(`http://127.0.0.1:${port}`),
  };
}

/** A fleet as an operator runs it: every role in a process of its own. */
export async function startProcesses({ redisUrl, schedulers = 1, workers, env }: FleetOptions): Promise<Processes> {
  const shared = await fleetSettings();
  const names = ['api', ...Array(schedulers).fill('scheduler'), ...Array(workers).fill('worker')] as RoleName[];
  const roles: Role[] = [];
  for (const name of names) {
    const url = typeof redisUrl === 'string' ? redisUrl : await redisUrl();
    roles.push(new Role(name, { ...shared.env, GLEANER_REDIS_URL: url, ...env }));
  }
  await Promise.all(roles.map((role) => role.start()));
  const playing = (name: RoleName): Role[] => roles.filter((role) => role.name === name);
  return { http: shared.http, api: roles[0]!, schedulers: playing('scheduler'), workers: playing('worker'), roles };
}
