import type { CpuWait } from './cpu-wait.ts';

const CHECK_MS = 100;
/** Waits are learnt of afterwards, and made up for from then on. A long one is not carried on for ever. */
const MAX_OWED_MS = 5000;
/** A page can keep a machine busy by itself. */
const MAX_EXCUSED_MS = 300_000;
/** Readings are due many times a second, so a longer gap means that the worker itself did not run. */
const MAX_STEP_MS = 500;

/** Tells how much of the time that passes was the browser's to use, so that a busy machine uses up no budget. */
export class WorkClock {
  private readAt: number | undefined;
  private waitedMs = 0;
  private owedMs = 0;
  private excusedMs = 0;

  constructor(private readonly cpu: CpuWait = { waitedMs: 0 }) {}

  /** The time since the last call, less the wait. */
  step(realTime: number): number {
    const passed = realTime - (this.readAt ?? realTime);
    if (this.readAt !== undefined) this.owedMs = Math.min(this.owedMs + this.cpu.waitedMs - this.waitedMs, MAX_OWED_MS);
    [this.readAt, this.waitedMs] = [realTime, this.cpu.waitedMs];
    if (this.excusedMs >= MAX_EXCUSED_MS) return passed;

    const excused = Math.max(Math.min(this.owedMs, passed), passed - MAX_STEP_MS);
    this.owedMs = Math.max(this.owedMs - excused, 0);
    this.excusedMs += excused;
    return passed - excused;
  }
}

/** Like `setTimeout`, by a work clock. Returns the function that cancels it. */
export function afterWork(ms: number, cpu: CpuWait, then: () => void): () => void {
  const clock = new WorkClock(cpu);
  let worked = clock.step(performance.now());
  const timer = setInterval(() => {
    worked += clock.step(performance.now());
    if (worked < ms) return;
    clearInterval(timer);
    then();
  }, CHECK_MS).unref();
  return () => clearInterval(timer);
}
