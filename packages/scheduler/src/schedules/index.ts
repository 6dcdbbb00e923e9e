import { type Engine, HEARTBEAT_MS, QUEUE_NAMES } from '@gleaner/engine';
import { Schedules, type TickJob } from '@gleaner/schedules';
import { Worker } from 'bullmq';
import { repeat, type Stoppable } from '../repeat.ts';

const REPAIR_EVERY_MS = 10_000;

/** Fires the ticks of recurring crawls, and keeps their job schedulers in repair. */
export function startSchedules(engine: Engine): Stoppable {
  const schedules = new Schedules(engine);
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

  const stopping = new AbortController();
  const repairs = repeat('schedules', REPAIR_EVERY_MS, engine.log, () =>
    schedules.repair(REPAIR_EVERY_MS, stopping.signal),
  );
  const heartbeat = repeat('presence', HEARTBEAT_MS, engine.log, () => engine.fleet.noteScheduler(true));

  return {
    async stop() {
      stopping.abort();
      // A tick that is cut short leaves a claim or an overdue tick, and the next repair completes either.
      await Promise.all([worker.close(true), repairs.stop(), heartbeat.stop()]);
      // If Redis is away, the note lapses by itself.
      void engine.fleet.noteScheduler(false).catch(() => {});
    },
  };
}
