import { type Engine, QUEUE_NAMES } from '@gleaner/engine';
import type { Queue } from 'bullmq';
import type { State } from './store.ts';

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

  private call<Result>(work: (queue: Queue) => Promise<Result>): Promise<Result> {
    return this.engine.connection.call(() => work(this.engine.queues.get(QUEUE_NAMES.schedules)));
  }
}
