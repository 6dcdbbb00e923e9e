import { Alarm, type Engine, QUEUE_NAMES } from '@gleaner/engine';
import { Schedules, type TickJob } from '@gleaner/schedules';
import { messageOf } from '@gleaner/schema';
import { Worker } from 'bullmq';

const REPAIR_EVERY_MS = 10_000;

/** Fires the ticks of recurring crawls, and keeps their job schedulers in repair. */
export function startSchedules(engine: Engine, repairEveryMs = REPAIR_EVERY_MS): { stop(): Promise<void> } {
  const schedules = new Schedules(engine);
  const warn = (error: unknown): void => engine.log.warn({ error: messageOf(error) }, 'schedules not checked');
  const worker = new Worker<TickJob>(
    QUEUE_NAMES.schedules,
    async ({ data, opts, timestamp }) => {
      // BullMQ notes the time that a job is meant for in `prevMillis`. A job added by hand has none.
      const firing = await schedules.tick(data.scheduleId, opts.prevMillis ?? timestamp);
      if (!('ignored' in firing)) engine.log.info({ schedule: data.scheduleId, ...firing }, 'schedule fired');
      return firing;
    },
    { ...engine.queues.options, concurrency: 8 },
  );
  worker.on('error', () => {});

  const alarm = new Alarm();
  const stopping = new AbortController();
  const repairing = (async () => {
    while (!stopping.signal.aborted) {
      await schedules.repair(repairEveryMs).catch(warn);
      await alarm.wait(repairEveryMs);
    }
  })();

  return {
    async stop() {
      stopping.abort();
      alarm.ring();
      // A tick that is cut short leaves a claim or an overdue tick, and the next repair completes either.
      await Promise.all([worker.close(true), repairing]);
    },
  };
}
