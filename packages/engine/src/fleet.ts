import { randomBytes } from 'node:crypto';
import { type Connection, defineScript, listOf, type LuaList } from '@gleaner/redis';
import type { WorkerReport } from '@gleaner/schema';
import presenceLua from './lua/presence.lua';

const KEY = 'gleaner:members';
const SCHEDULERS_KEY = 'gleaner:schedulers';
export const HEARTBEAT_MS = 2000;
const PRESENCE_MS = 10_000;

const presence = defineScript<{ id?: string; report?: string; ttl?: number }, LuaList<string>>('presence', presenceLua);

/** The processes that are alive. Each says so every few seconds; a worker adds its load. */
export class Fleet {
  readonly id = randomBytes(6).toString('hex');
  /** Whether any worker had a browser at the last heartbeat. */
  renders = false;
  private report: () => WorkerReport | null = () => null;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly connection: Connection) {}

  async join(): Promise<void> {
    await this.beat();
    this.timer = setInterval(() => void this.beat().catch(() => {}), HEARTBEAT_MS).unref();
  }

  /** Makes this process show as a worker. */
  async describeWorker(report: () => WorkerReport | null): Promise<void> {
    this.report = report;
    await this.beat();
  }

  async workers(): Promise<WorkerReport[]> {
    return (await this.members({})).filter((report) => report !== null);
  }

  /** Says that this process fires the schedules' ticks, or no longer does. It must say so at each heartbeat. */
  async noteScheduler(running: boolean): Promise<void> {
    await this.connection.run(presence, SCHEDULERS_KEY, { id: this.id, report: '', ttl: running ? PRESENCE_MS : 0 });
  }

  async hasScheduler(): Promise<boolean> {
    return listOf(await this.connection.run(presence, SCHEDULERS_KEY, {})).length > 0;
  }

  async isEmpty(): Promise<boolean> {
    return (await this.members({})).length === 0;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  async leave(): Promise<void> {
    this.stop();
    await this.connection.call((redis) => redis.hdel(KEY, this.id));
  }

  private async beat(): Promise<void> {
    const members = await this.members({ id: this.id, report: JSON.stringify(this.report()), ttl: PRESENCE_MS });
    this.renders = members.some((report) => report?.renders);
  }

  private async members(args: object): Promise<(WorkerReport | null)[]> {
    return listOf(await this.connection.run(presence, KEY, args)).map(
      (json) => JSON.parse(json) as WorkerReport | null,
    );
  }
}
