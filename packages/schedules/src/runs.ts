import type { Engine } from '@gleaner/engine';
import { type Crawl, GleanerError, hasEnded, nullOn } from '@gleaner/schema';
import type { Run } from './schema.ts';
import type { Claim, ScheduleStore, State, Stored } from './store.ts';
import { isEcho } from './timing.ts';

const RUNS_KEPT = 20;

export type Firing = { started: string } | { missed: string } | { ignored: true };

/**
 * Starts a schedule's crawls, in two writes: a claim, which only one caller can make, and the run that takes its place.
 * Between them the crawl is submitted under a key made from the claim, so anyone may finish what a dead process began.
 */
export class Runs {
  constructor(
    private readonly engine: Engine,
    private readonly store: ScheduleStore,
  ) {}

  /** `dueAt` is the time of a cron tick, and null for a run that someone asked for. Safe to repeat for one `name`. */
  async fire(id: string, name: string, dueAt: number | null): Promise<Firing> {
    for (let claimed = false; ;) {
      const schedule = await this.settled(id);
      if (!schedule) return { ignored: true };
      const { state } = schedule;
      const tick = state.rewinds ? `${name}/${state.rewinds}` : name;
      const run = state.runs.find((earlier) => earlier.tick === tick);
      if (run) return { started: run.crawlId };
      if (claimed) return { missed: state.lastMiss?.reason ?? 'The crawl could not be started' };
      if (dueAt !== null && (state.paused || dueAt <= state.doneUntil || isEcho(state, dueAt)))
        return { ignored: true };

      // A late tick stands for all those that were slept through.
      const doneUntil = dueAt === null ? state.doneUntil : Math.max(dueAt, Date.now());
      const missed = await this.obstacle(state);
      if (missed) {
        if (dueAt === null || (await this.store.save(schedule, { doneUntil, ...miss(state, missed) })))
          return { missed };
        continue;
      }
      const trigger = dueAt === null ? 'manual' : 'cron';
      const claim: Claim = {
        tick,
        trigger,
        startedAt: new Date().toISOString(),
        baseline: await this.baseline(schedule),
      };
      claimed = await this.store.save(schedule, { doneUntil, claim });
    }
  }

  /** The schedule, once its claim has become a run or a miss. */
  async settled(id: string): Promise<Stored | null> {
    for (;;) {
      const schedule = await this.store.read(id);
      if (!schedule?.state.claim) return schedule;
      await this.store.save(schedule, await this.submit(schedule, schedule.state.claim));
    }
  }

  crawl(id: string): Promise<Crawl | null> {
    return this.engine.crawls.get(id).catch(nullOn('not_found'));
  }

  private async submit(schedule: Stored, claim: Claim): Promise<Partial<State>> {
    const { id, state } = schedule;
    const request = await this.store.readRequest(id, 'request');
    if (!request) return {};
    try {
      const crawl = await this.engine.crawls.submit(
        { ...request, baseline: claim.baseline },
        { idempotencyKey: `schedule ${id} ${claim.tick} ${claim.baseline}`, memo: { schedule: id } },
      );
      return { claim: null, runs: [{ ...claim, crawlId: crawl.id }, ...state.runs].slice(0, RUNS_KEPT) };
    } catch (error) {
      // An outage leaves the claim for the next try. A refusal would only come again.
      if (!(error instanceof GleanerError) || error.code === 'unavailable') throw error;
      const baseline = await this.baseline(schedule);
      if (error.fields[0]?.field === 'baseline' && baseline !== claim.baseline)
        return { claim: { ...claim, baseline } };
      return { claim: null, ...miss(state, error.message) };
    }
  }

  /** Why no run can start now, if none can. */
  private async obstacle(state: State): Promise<string | undefined> {
    const lost = state.missingSecrets?.join(', ');
    if (lost) return `Redis lost the secrets in ${lost}. Edit the schedule to give them again, or to remove them`;
    const busy = await this.unendedRun(state);
    return busy && `The run ${busy} has not ended`;
  }

  /** Any run may be under way, since a retry reopens an old one. Only a crawl in Redis can be. */
  private async unendedRun({ runs }: State): Promise<string | undefined> {
    const states = await Promise.all(runs.map(({ crawlId }) => this.engine.frontier.read.state(crawlId)));
    return states.find((state) => state && ['queued', 'running', 'paused'].includes(state.status))?.id;
  }

  /** The newest ended run that still exists, or else the request's own baseline. */
  async baseline({ id, state }: Stored): Promise<Run['baseline']> {
    const usable = async (crawlId: string): Promise<boolean> => {
      const crawl = await this.crawl(crawlId);
      return crawl !== null && hasEnded(crawl.status);
    };
    for (const { crawlId } of state.runs) if (await usable(crawlId)) return crawlId;
    const given = (await this.store.readRequest(id, 'request'))?.baseline;
    return given && (await usable(given)) ? given : null;
  }
}

function miss({ missed }: State, reason: string): Partial<State> {
  return { missed: missed + 1, lastMiss: { at: new Date().toISOString(), reason } };
}
