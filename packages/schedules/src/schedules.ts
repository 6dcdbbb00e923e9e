import { randomUUID } from 'node:crypto';
import { type Engine, newCrawlId } from '@gleaner/engine';
import {
  type Crawl,
  type CrawlRequestInput,
  GleanerError,
  invalidField,
  invalidFields,
  messageOf,
  type Paging,
  validate,
} from '@gleaner/schema';
import { type Firing, Runs } from './runs.ts';
import {
  type NewSchedule,
  newScheduleSchema,
  type Schedule,
  type ScheduleBatch,
  type ScheduleUpdate,
  scheduleUpdateSchema,
} from './schema.ts';
import { showRequest } from './shown-request.ts';
import { type Requests, ScheduleStore, type State, type Stored } from './store.ts';
import { Timers } from './timers.ts';
import { checkTiming, nextTicks } from './timing.ts';

/** Recurring crawls. Any number of processes may call any of this at once. */
export class Schedules {
  private readonly store: ScheduleStore;
  private readonly runs: Runs;
  private readonly timers: Timers;

  constructor(private readonly engine: Engine) {
    this.store = new ScheduleStore(engine.connection);
    this.runs = new Runs(engine, this.store);
    this.timers = new Timers(engine);
  }

  async create(input: NewSchedule): Promise<Schedule> {
    const { request: _, ...given } = validate(newScheduleSchema, input);
    checkTiming(given);
    const requests = await this.checked(input.request);
    const history = { claim: null, runs: [], missed: 0, lastMiss: null };
    const state = { ...given, ...history, paused: false, createdAt: new Date().toISOString(), doneUntil: Date.now() };
    const id = newCrawlId();
    await this.store.save({ id, revision: 0, state }, {}, requests);
    await this.mirror(id, state);
    return this.get(id);
  }

  async get(id: string): Promise<Schedule> {
    return (await this.view(id)) ?? notFound(id);
  }

  async list({ cursor = '', limit = 100 }: Paging = {}): Promise<ScheduleBatch> {
    const found = await this.store.ids(cursor, limit + 1);
    const ids = found.slice(0, limit);
    const schedules = (await Promise.all(ids.map((id) => this.view(id)))).filter((schedule) => schedule !== null);
    return { schedules, cursor: ids.at(-1) ?? cursor, hasMore: found.length > limit };
  }

  async update(id: string, input: ScheduleUpdate): Promise<Schedule> {
    const given = validate(scheduleUpdateSchema, input);
    const requests = input.request && (await this.checked(input.request));
    const revise = (state: State): Partial<State> => {
      const { name = state.name, cron = state.cron, timezone = state.timezone } = given;
      checkTiming({ cron, timezone });
      const retimed = cron !== state.cron || timezone !== state.timezone;
      return { name, cron, timezone, doneUntil: retimed ? Date.now() : state.doneUntil };
    };
    return this.change(id, revise, requests);
  }

  /** A run that is under way goes on. */
  pause(id: string): Promise<Schedule> {
    return this.change(id, () => ({ paused: true }));
  }

  /** The ticks that passed meanwhile are not made up for. */
  resume(id: string): Promise<Schedule> {
    return this.change(id, ({ paused }) => (paused ? { paused: false, doneUntil: Date.now() } : {}));
  }

  /** Works on a paused schedule too. A `conflict` while a run is under way. */
  async runNow(id: string): Promise<Crawl> {
    const firing = await this.runs.fire(id, randomUUID(), null);
    if ('missed' in firing) throw new GleanerError('conflict', `Schedule ${id} cannot run now. ${firing.missed}`);
    return 'started' in firing ? this.engine.crawls.get(firing.started) : notFound(id);
  }

  /** Its crawls stay. */
  async delete(id: string): Promise<void> {
    while (!(await this.store.remove((await this.store.read(id)) ?? notFound(id))));
    await this.mirror(id, undefined);
  }

  /** Starts the run that is due at `dueAt`, at most once however often it is called. */
  tick(id: string, dueAt: number): Promise<Firing> {
    return this.runs.fire(id, String(dueAt), dueAt);
  }

  /** Completes what dead processes began, makes up for a tick that is `lateMs` overdue, and mends the job schedulers. */
  async repair(lateMs: number, signal?: AbortSignal): Promise<void> {
    for (const id of new Set([...(await this.store.ids()), ...(await this.timers.ids())])) {
      if (signal?.aborted) return;
      try {
        const state = (await this.runs.settled(id))?.state;
        const [due] = state && !state.paused ? nextTicks(state, state.doneUntil, 1) : [];
        if (due !== undefined && due < Date.now() - lateMs) await this.tick(id, due);
        await this.timers.mirror(id, state);
      } catch (error) {
        this.engine.log.warn({ schedule: id, error: messageOf(error) }, 'schedule not checked');
      }
    }
  }

  private async change(id: string, revise: (state: State) => Partial<State>, requests?: Requests): Promise<Schedule> {
    for (;;) {
      // A claim is completed first: its crawl must be submitted with the request that it was made for.
      const schedule: Stored = (await this.runs.settled(id)) ?? notFound(id);
      const change = revise(schedule.state);
      if (!(await this.store.save(schedule, change, requests))) continue;
      await this.mirror(id, { ...schedule.state, ...change });
      return this.get(id);
    }
  }

  /** The schedule is safe by now, and `repair` does this again. */
  private async mirror(id: string, state: State | undefined): Promise<void> {
    await this.timers.mirror(id, state).catch(() => {});
  }

  private async checked(request: CrawlRequestInput): Promise<Requests> {
    try {
      await this.engine.crawls.check(request);
    } catch (error) {
      if (!(error instanceof GleanerError) || error.fields.length === 0) throw error;
      throw invalidFields(error.fields.map(({ field, message }) => ({ field: `request.${field}`, message })));
    }
    if (request.baseline && !(await this.runs.crawl(request.baseline))) {
      throw invalidField('request.baseline', 'must be the id of a crawl; there is none with this id');
    }
    return { request, shown: showRequest(request) };
  }

  private async view(id: string): Promise<Schedule | null> {
    const state = (await this.store.read(id))?.state;
    const shown = state && (await this.store.readRequest(id, 'shown'));
    if (!state || !shown) return null;
    const { name, cron, timezone, paused, missed, lastMiss, createdAt } = state;
    const runs = state.runs.map(({ tick: _tick, ...run }) => run);
    const [next] = paused ? [] : nextTicks(state, Date.now(), 1);
    return {
      id,
      name,
      cron,
      timezone,
      status: paused ? 'paused' : 'active',
      ...shown,
      nextRunAt: next === undefined ? null : new Date(next).toISOString(),
      lastRun: runs[0] ? { ...runs[0], crawl: await this.runs.crawl(runs[0].crawlId) } : null,
      runs,
      missed,
      lastMiss,
      createdAt,
    };
  }
}

function notFound(id: string): never {
  throw new GleanerError('not_found', `There is no schedule ${JSON.stringify(id.slice(0, 100))}`);
}
