import { type Engine, QUEUE_NAMES } from '@gleaner/engine';
import type { Queue } from 'bullmq';
import type { State } from './store.ts';
import { nextTicks } from './timing.ts';

/** All that a tick's job holds, since Bull Board shows it. */
export interface TickJob {
  scheduleId: string;
}

/** The BullMQ job schedulers that fire the ticks. They only mirror the stored schedules, so losing one loses nothing. */
export class Timers {
  constructor(private readonly engine: Engine) {}

  ids(): Promise<string[]> {
    return this.call(async (queue) => (await queue.getJobSchedulers()).map(({ key }) => key));
  }

  /** Makes the schedule's job scheduler agree with `state`, which is undefined for a deleted schedule. */
  mirror(id: string, state: State | undefined): Promise<void> {
    return this.call(async (queue) => {
      const timer = await queue.getJobScheduler(id);
      if (!state || state.paused) {
        if (timer) await queue.removeJobScheduler(id);
        return;
      }
      const agrees = timer?.pattern === state.cron && timer.tz === state.timezone;
      // Each job adds the next when it is taken, so a job scheduler whose job was removed never fires again.
      const waiting = ['delayed', 'waiting', 'active'];
      if (agrees) {
        const jobId = `repeat:${id}:${timer.next}`;
        if (waiting.includes(await queue.getJobState(jobId))) return;
        // What remains of that job would keep its successor, which has the same id, from being added.
        await queue.removeJobScheduler(id);
        await queue.remove(jobId);
      }
      const data: TickJob = { scheduleId: id };
      await queue.upsertJobScheduler(
        id,
        { pattern: state.cron, tz: state.timezone },
        { name: state.name ?? id, data, opts: { removeOnComplete: 100, removeOnFail: 100 } },
      );
    });
  }

  /** Removes a job scheduler that waits for a tick beyond the next, as it does once the clock has gone back. */
  dropIfAhead(id: string, state: State, horizon: () => number): Promise<void> {
    return this.call(async (queue) => {
      const timer = await queue.getJobScheduler(id);
      const [next = Infinity] = nextTicks(state, horizon(), 1);
      if (!timer?.next || timer.next <= next) return;
      await queue.removeJobScheduler(id);
      // A job's id is its time, so the jobs that are done would keep those times from being added again.
      const done = await queue.getRanges(['completed', 'failed'], 0, -1);
      await Promise.all(done.filter((job) => job.startsWith(`repeat:${id}:`)).map((job) => queue.remove(job)));
    });
  }

  private call<Result>(work: (queue: Queue) => Promise<Result>): Promise<Result> {
    return this.engine.connection.call(() => work(this.engine.queues.get(QUEUE_NAMES.schedules)));
  }
}
