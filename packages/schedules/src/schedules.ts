import { randomUUID } from 'node:crypto';
import { type Engine, idFor, newCrawlId } from '@gleaner/engine';
import {
  type Crawl,
  type CrawlRequestInput,
  GleanerError,
  invalidField,
  invalidFields,
  messageOf,
  type Paging,
  parseCrawlRequest,
  validate,
} from '@gleaner/schema';
import { Backup } from './backup.ts';
import { readHorizon } from './clocks.ts';
import { EMPTY_SHELF, type Shelf } from './copies.ts';
import { type Firing, Runs } from './runs.ts';
import {
  type NewSchedule,
  newScheduleSchema,
  type Schedule,
  type ScheduleBatch,
  type ScheduleUpdate,
  scheduleUpdateSchema,
  type SecretPlace,
} from './schema.ts';
import { applyEdit, type Edit } from './secrets.ts';
import { showRequest } from './shown-request.ts';
import { type Requests, ScheduleStore, type State, type Stored } from './store.ts';
import { Timers } from './timers.ts';
import { checkTiming, nextTicks } from './timing.ts';

interface Revision {
  change: Partial<State>;
  requests?: Requests;
}

interface Edited {
  missingSecrets: SecretPlace[];
  requests: Requests;
}

/** Recurring crawls. Any number of processes may call any of this at once. */
export class Schedules {
  private readonly store: ScheduleStore;
  private readonly runs: Runs;
  private readonly timers: Timers;
  private readonly backup: Backup;

  constructor(private readonly engine: Engine) {
    this.store = new ScheduleStore(engine.connection);
    this.runs = new Runs(engine, this.store);
    this.timers = new Timers(engine);
    this.backup = new Backup(engine, this.store);
  }

  /** For a day, the same key and input give the same schedule. */
  async create(input: NewSchedule, idempotencyKey?: string): Promise<Schedule> {
    const { request: _, ...given } = validate(newScheduleSchema, input);
    checkTiming(given);
    const requests = await this.checked(input.request);
    const history = { claim: null, runs: [], missed: 0, lastMiss: null };
    const state = { ...given, ...history, paused: false, createdAt: new Date().toISOString(), doneUntil: Date.now() };
    const key = idempotencyKey && JSON.stringify([idempotencyKey, given]);
    const id = key ? await idFor(this.engine, key, parseCrawlRequest(input.request)) : newCrawlId();
    if (key) await this.recover(id);
    if (key && (await this.store.read(id))) return this.get(id);
    await this.store.save({ id, revision: 0, state }, {}, requests);
    await Promise.all([this.mirror(id, state), this.copy(id)]);
    return this.get(id);
  }

  async get(id: string): Promise<Schedule> {
    await this.recover(id);
    return (await this.view(id)) ?? notFound(id);
  }

  async list({ cursor = '', limit = 100 }: Paging = {}): Promise<ScheduleBatch> {
    if ((await this.store.ids('', 1)).length === 0) await this.recoverAll();
    const found = await this.store.ids(cursor, limit + 1);
    const ids = found.slice(0, limit);
    const schedules = (await Promise.all(ids.map((id) => this.view(id)))).filter((schedule) => schedule !== null);
    return { schedules, cursor: ids.at(-1) ?? cursor, hasMore: found.length > limit };
  }

  async update(id: string, input: ScheduleUpdate): Promise<Schedule> {
    const given = validate(scheduleUpdateSchema, input);
    return this.change(id, async (state) => {
      const { name = state.name, cron = state.cron, timezone = state.timezone } = given;
      const { edits = 0 } = state;
      if ((given.revision ?? edits) !== edits) {
        throw new GleanerError('conflict', `Schedule ${id} has been edited since it was read, so nothing was saved`);
      }
      checkTiming({ cron, timezone });
      const retimed = cron !== state.cron || timezone !== state.timezone;
      const change = { name, cron, timezone, edits: edits + 1, doneUntil: retimed ? Date.now() : state.doneUntil };
      if (!input.request && !input.removeSecrets) return { change };
      const { missingSecrets, requests } = await this.edited(id, state, input);
      return { change: { ...change, missingSecrets }, requests };
    });
  }

  /** A run that is under way goes on. */
  pause(id: string): Promise<Schedule> {
    return this.change(id, () => ({ change: { paused: true } }));
  }

  /** The ticks that passed meanwhile are not made up for. */
  resume(id: string): Promise<Schedule> {
    return this.change(id, ({ paused }) => ({ change: paused ? { paused: false, doneUntil: Date.now() } : {} }));
  }

  /** Works on a paused schedule too. A `conflict` while a run is under way. */
  async runNow(id: string): Promise<Crawl> {
    await this.recover(id);
    const firing = await this.fire(id, randomUUID(), null);
    if ('missed' in firing) throw new GleanerError('conflict', `Schedule ${id} cannot run now. ${firing.missed}`);
    return 'started' in firing ? this.engine.crawls.get(firing.started) : notFound(id);
  }

  /** Its crawls stay. */
  async delete(id: string): Promise<void> {
    await this.recover(id);
    if (!(await this.store.read(id))) notFound(id);
    await this.backup.delete(id);
    await this.mirror(id, undefined);
  }

  /** Starts the run that is due at `dueAt`, at most once however often it is called. */
  tick(id: string, dueAt: number): Promise<Firing> {
    return this.fire(id, String(dueAt), dueAt);
  }

  /** The crawls that the next runs will be compared with. */
  async baselines(): Promise<string[]> {
    await this.recoverAll();
    const baselines: string[] = [];
    for (const id of await this.store.ids()) {
      const schedule = await this.store.read(id);
      const baseline = schedule && (await this.runs.baseline(schedule));
      if (baseline) baselines.push(baseline);
    }
    return baselines;
  }

  /**
   * Restores what Redis has lost, completes what dead processes began, follows a clock that has gone back, makes up
   * for a tick that is `lateMs` overdue, and mends the job schedulers.
   */
  async repair(lateMs: number, signal?: AbortSignal): Promise<void> {
    // Ticks go on while the blob store is away.
    await this.reconcileAll(signal).catch((error: unknown) =>
      this.engine.log.warn({ error: messageOf(error) }, 'the copies of the schedules were not checked'),
    );
    const horizon = await readHorizon(this.engine);
    for (const id of new Set([...(await this.store.ids()), ...(await this.timers.ids())])) {
      if (signal?.aborted) return;
      await this.keepTime(id, lateMs, horizon).catch((error: unknown) => this.warn(id, error, 'schedule not checked'));
    }
  }

  private async keepTime(id: string, lateMs: number, horizon: () => number): Promise<void> {
    const schedule = await this.runs.settled(id);
    if (!schedule || schedule.state.paused) return this.timers.mirror(id, schedule?.state);

    const { state } = schedule;
    if (state.doneUntil > horizon()) {
      // A tick may have come due between the jump and this look.
      const rewound = { doneUntil: Date.now() - lateMs, rewinds: (state.rewinds ?? 0) + 1 };
      if (await this.store.save(schedule, rewound)) this.engine.log.warn({ schedule: id }, 'the clock has gone back');
    }
    const [due] = nextTicks(state, state.doneUntil, 1);
    if (due !== undefined && due < Date.now() - lateMs) await this.tick(id, due);
    await this.timers.dropIfAhead(id, state, horizon);
    await this.timers.mirror(id, state);
  }

  private async fire(id: string, name: string, dueAt: number | null): Promise<Firing> {
    const firing = await this.runs.fire(id, name, dueAt);
    if ('started' in firing) await this.copy(id);
    return firing;
  }

  private async change(id: string, revise: (state: State) => Revision | Promise<Revision>): Promise<Schedule> {
    await this.recover(id);
    for (;;) {
      const read: Stored = (await this.store.read(id)) ?? notFound(id);
      const { change, requests } = await revise(read.state);
      // A claim's crawl must be submitted with the request that it was made for. A pause need not wait for that.
      if (requests && read.state.claim) await this.runs.settled(id);
      else if (await this.store.save(read, change, requests)) {
        await Promise.all([this.mirror(id, { ...read.state, ...change }), this.copy(id)]);
        return this.get(id);
      }
    }
  }

  private async edited(id: string, { missingSecrets = [] }: State, edit: Edit): Promise<Edited> {
    const earlier = (await this.store.readRequest(id, 'request')) ?? notFound(id);
    const now = applyEdit({ request: earlier, missingSecrets }, edit);
    return { missingSecrets: now.missingSecrets, requests: await this.checked(now.request, earlier.baseline) };
  }

  /** Nobody is told that a schedule is gone while its copy waits for the next repair. */
  private async recover(id: string): Promise<void> {
    if (!(await this.store.read(id))) await this.backup.reconcile(id);
  }

  private async recoverAll(): Promise<void> {
    for (const [id, { deleted }] of await this.backup.copies.shelves()) if (!deleted) await this.recover(id);
  }

  private async reconcileAll(signal?: AbortSignal): Promise<void> {
    const shelves = await this.backup.copies.shelves();
    const copied = [...shelves].filter(([, { revisions }]) => revisions.length > 0).map(([id]) => id);
    for (const id of new Set([...(await this.store.ids()), ...copied])) {
      if (signal?.aborted) return;
      await this.copy(id, shelves.get(id) ?? EMPTY_SHELF);
    }
  }

  /** A failure is only logged, since `repair` does this again. */
  private copy(id: string, shelf?: Shelf): Promise<void> {
    return this.backup.reconcile(id, shelf).catch((error: unknown) => this.warn(id, error, 'schedule not copied'));
  }

  private warn(schedule: string, error: unknown, message: string): void {
    this.engine.log.warn({ schedule, error: messageOf(error) }, message);
  }

  /** The schedule is safe by now, and `repair` does this again. */
  private async mirror(id: string, state: State | undefined): Promise<void> {
    await this.timers.mirror(id, state).catch(() => {});
  }

  /** A baseline that was `accepted` before may have been deleted since, and is then passed over. */
  private async checked(request: CrawlRequestInput, accepted?: string | null): Promise<Requests> {
    try {
      await this.engine.crawls.check(request);
    } catch (error) {
      if (!(error instanceof GleanerError) || error.fields.length === 0) throw error;
      throw invalidFields(error.fields.map(({ field, message }) => ({ field: `request.${field}`, message })));
    }
    if (request.baseline && request.baseline !== accepted && !(await this.runs.crawl(request.baseline))) {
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
      revision: state.edits ?? 0,
      hasScheduler: await this.engine.fleet.hasScheduler(),
      ...shown,
      missingSecrets: state.missingSecrets ?? [],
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
