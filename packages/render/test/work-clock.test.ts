import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { CpuWaitMeter } from '../src/cpu-wait.ts';
import { afterWork, WorkClock } from '../src/work-clock.ts';

/** The work that a clock counts over steps of [time passed, time waited for a CPU]. */
function worked(steps: [number, number][]) {
  const cpu = { waitedMs: 1234 };
  const clock = new WorkClock(cpu);
  let [now, sum] = [0, clock.step(0)];
  for (const [passed, waited] of steps) {
    cpu.waitedMs += waited;
    sum += clock.step((now += passed));
  }
  return sum;
}
const times = (count: number, step: [number, number]) => Array.from({ length: count }, () => step);

test('time that was spent waiting for a CPU is no work, though the wait is learnt of late', () => {
  expect(worked(times(100, [100, 0]))).toBe(10_000);
  expect(worked(times(100, [100, 75]))).toBe(2500);
  expect(worked([...times(9, [100, 0]), [100, 800], ...times(10, [100, 0])])).toBe(1200);
});

test('a worker that was frozen for a minute has not used up a minute', () => {
  expect(worked([[60_000, 0]])).toBe(500);
});

test('a page that keeps the machine busy by itself is not excused for ever', () => {
  expect(worked(times(4000, [100, 100]))).toBe(100_000);
});

test('the clock never runs backwards, nor faster than time', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2000), fc.nat(9000))), (steps) => {
      const gained = worked(steps) - worked(steps.slice(0, -1));
      expect(gained).toBeGreaterThanOrEqual(0);
      expect(gained).toBeLessThanOrEqual(steps.at(-1)?.[0] ?? 0);
    }),
    { seed: 1 },
  );
});

test('a budget runs out only after as much work', () => {
  jest.useFakeTimers();
  const cpu = { waitedMs: 0 };
  const onEnd = jest.fn();
  afterWork(1000, cpu, onEnd);
  const run = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) {
      cpu.waitedMs += 90;
      jest.advanceTimersByTime(100);
    }
    return onEnd.mock.calls.length;
  };
  expect([run(99), run(1), run(100)]).toEqual([0, 1, 1]);
  jest.useRealTimers();
});

test("a page's process that shares its core with a busy one is seen to wait", async () => {
  // Each gets at most half of the core.
  const spin = () => spawn('taskset', ['-c', '0', 'sh', '-c', 'while :; do :; done']);
  const [page, rival] = [spin(), spin()];
  try {
    await Promise.all([once(page, 'spawn'), once(rival, 'spawn')]);
    const meter = new CpuWaitMeter();
    const began = performance.now();
    for (let sample = 0; sample < 5; sample++) {
      meter.sample([
        { id: page.pid!, type: 'renderer' },
        { id: 2 ** 30, type: 'renderer' },
      ]);
      await sleep(200);
    }
    expect(meter.waitedMs).toBeGreaterThan(200);
    expect(meter.waitedMs).toBeLessThan(2 * (performance.now() - began));
  } finally {
    page.kill();
    rival.kill();
  }
});
