import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Look } from '#page';
import { AFTER_LOAD, Settling } from '../src/settling.ts';
import { Traffic } from '../src/traffic.ts';

const STEP_MS = 50;
const SHOWN: Look = { text: 500, digest: 1, timers: false, isCalm: false };
const data = (path: string) => ({ url: new URL(path, 'http://site.test'), type: 'Fetch', body: undefined });

/** The real time at which the page counts as settled. */
async function settle(step: (traffic: Traffic, now: number) => Look, extraMs = 0) {
  const [traffic, settling] = [new Traffic(), new Settling({ ...AFTER_LOAD, extraMs }, 0)];
  for (let now = 0; now < 200_000; now += STEP_MS) {
    if (settling.judge(step(traffic, now), traffic.state(now)) !== 'unsettled') return now;
    if (traffic.state(now).open === 0) await traffic.idle(0);
  }
  return Infinity;
}

test('a page that shows text settles within ten seconds and the extra wait, whatever it does', async () => {
  const act = fc.record({ path: fc.option(fc.nat(50)), ends: fc.boolean(), digest: fc.nat(3), timers: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(fc.array(act, { minLength: 1 }), fc.nat(20), async (acts, extraSteps) => {
      const settledAt = await settle((traffic, now) => {
        const { path, ends, digest, timers } = acts[(now / STEP_MS) % acts.length]!;
        const entry = path === null ? null : traffic.begin(data(`/${path}?${now}`), now);
        if (entry && ends) traffic.end(entry);
        return { text: 500 + digest * now, digest, timers, isCalm: false };
      }, extraSteps * STEP_MS);
      expect(settledAt).toBeGreaterThanOrEqual(100 + extraSteps * STEP_MS);
      expect(settledAt).toBeLessThanOrEqual(10_000 + extraSteps * STEP_MS);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('many requests at once are content, and the same one again and again is polling', () => {
  const traffic = new Traffic();
  expect(Array.from({ length: 100 }, (_, id) => traffic.begin(data(`/item/${id}`), id).isPoll)).not.toContain(true);
  const polls = [1, 2, 3].map((turn) => traffic.begin(data(`/news?t=170000000000${turn}`), turn * 1000).isPoll);
  expect(polls).toEqual([false, false, true]);
});

test("a page's clock stands still while the host's limits hold it up, but not for ever", async () => {
  const settledAt = await settle((traffic, now) => {
    if (now === 0) traffic.begin(data('/held'), now).isHeld = true;
    return SHOWN;
  });
  expect(settledAt).toBe(130_000);
});
