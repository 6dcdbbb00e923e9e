import { type Engine, sweepAll } from '@gleaner/engine';
import { Duties } from './duties.ts';
import { Orphans, ORPHANS_EVERY_MS } from './orphans.ts';
import { showProgress } from './progress.ts';
import { repeat, type Stoppable } from './repeat.ts';
import { deleteExpired, retentionSweepMs } from './retention.ts';

const TICK_MS = 250;
const SWEEP_EVERY_MS = 60_000;

export interface SchedulerOptions {
  /** Tend this crawl alone, as a command does. */
  only?: string | undefined;
}

export async function startScheduler(engine: Engine, { only }: SchedulerOptions = {}): Promise<Stoppable> {
  const { log, settings } = engine;
  const duties = new Duties(engine, only);
  const running = [repeat('crawls', TICK_MS, log, () => duties.tendAll())];
  if (!only) {
    running.push(showProgress(engine), (await import('./schedules/index.ts')).startSchedules(engine));
    const orphans = new Orphans(engine);
    running.push(repeat('orphans', ORPHANS_EVERY_MS, log, () => orphans.sweep()));
    running.push(repeat('sweeps', SWEEP_EVERY_MS, log, () => sweepAll(engine)));
    const days = settings.retentionDays;
    if (days) running.push(repeat('retention', retentionSweepMs(days), log, () => deleteExpired(engine, days)));
  }
  return {
    async stop() {
      await Promise.all(running.map((each) => each.stop()));
      await duties.stop();
    },
  };
}
