import { randomUUID } from 'node:crypto';
import { isCrawlId } from '@gleaner/engine';
import { type Connection, defineScript } from '@gleaner/redis';
import { type CrawlRequestInput, FORMAT_VERSION, GleanerError } from '@gleaner/schema';
import saveLua from './save.lua';
import type { Miss, Run, SecretPlace } from './schema.ts';
import type { ShownRequest } from './shown-request.ts';
import type { Timing } from './timing.ts';

/** One hash tag, so that a schedule and the index change together on a cluster too. */
const PREFIX = 'gleaner:{schedules}:';

type SaveArgs = {
  id: string;
  revision: number;
  next?: number;
  token: string;
  fields?: Record<string, string> | undefined;
};
const saveScript = defineScript<SaveArgs, boolean>('save-schedule', saveLua);

/** A run that has been decided on, but whose crawl may not exist yet. Whoever finds it completes it. */
export type Claim = Omit<Run, 'crawlId'> & { tick: string };

export interface State extends Timing {
  name: string | null;
  paused: boolean;
  createdAt: string;
  /** What users know as its revision. The stored revision also counts runs and pauses. */
  edits?: number;
  /** Ticks up to this time have been dealt with. */
  doneUntil: number;
  /** How often the clock has gone back. A time that comes round again is a new tick. */
  rewinds?: number;
  /** Secrets that were lost with Redis's data. No run starts while there are any. */
  missingSecrets?: SecretPlace[];
  claim: Claim | null;
  runs: (Run & { tick: string })[];
  missed: number;
  lastMiss: Miss | null;
}

export interface Stored {
  id: string;
  revision: number;
  state: State;
}

export interface Requests {
  request: CrawlRequestInput;
  shown: ShownRequest;
}

/** Schedules in Redis. Every write names the revision that it was worked out from. */
export class ScheduleStore {
  constructor(private readonly connection: Connection) {}

  async read(id: string): Promise<Stored | null> {
    if (!isCrawlId(id)) return null;
    const [format, revision, state] = await this.connection.call((redis) =>
      redis.hmget(PREFIX + id, 'format', 'revision', 'state'),
    );
    if (!state) return null;
    requireReadable(id, Number(format));
    return { id, revision: Number(revision), state: JSON.parse(state) as State };
  }

  /** All that holds no secret, in one read, so that it is of one revision. */
  async readCopy(id: string): Promise<(Stored & { shown: ShownRequest }) | null> {
    const [revision, state, shown] = await this.connection.call((redis) =>
      redis.hmget(PREFIX + id, 'revision', 'state', 'shown'),
    );
    if (!state || !shown) return null;
    return {
      id,
      revision: Number(revision),
      state: JSON.parse(state) as State,
      shown: JSON.parse(shown) as ShownRequest,
    };
  }

  /** Kept apart from the state, since a request may hold 100,000 URLs. */
  async readRequest<Form extends keyof Requests>(id: string, form: Form): Promise<Requests[Form] | null> {
    const json = await this.connection.call((redis) => redis.hget(PREFIX + id, form));
    return json ? (JSON.parse(json) as Requests[Form]) : null;
  }

  /** Newest first, from below `before`. A limit of -1 gives all. */
  ids(before = '', limit = -1): Promise<string[]> {
    return this.connection.call((redis) =>
      redis.zrevrangebylex(`${PREFIX}index`, before ? `(${before}` : '+', '-', 'LIMIT', 0, limit),
    );
  }

  /** False if the schedule has changed since it was read. */
  save(schedule: Stored, change: Partial<State>, requests?: Requests): Promise<boolean> {
    const { id, revision, state } = schedule;
    return this.replace(schedule, { id, revision: revision + 1, state: { ...state, ...change } }, requests);
  }

  /** False unless Redis still holds `old`, or for null holds nothing. */
  replace(old: Stored | null, { id, revision: next, state }: Stored, requests?: Requests): Promise<boolean> {
    const values = Object.entries({ format: FORMAT_VERSION, state, ...requests });
    const fields = Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)]));
    return this.connection.run(saveScript, PREFIX, {
      id,
      revision: old?.revision ?? 0,
      next,
      token: randomUUID(),
      fields,
    });
  }

  remove({ id, revision }: Stored): Promise<boolean> {
    return this.connection.run(saveScript, PREFIX, { id, revision, token: randomUUID() });
  }
}

export function requireReadable(id: string, format: number): void {
  if (format <= FORMAT_VERSION) return;
  const message = `Schedule ${id} is stored in format ${format}, and this version of Gleaner reads ${FORMAT_VERSION}`;
  throw new GleanerError('misconfigured', message);
}
