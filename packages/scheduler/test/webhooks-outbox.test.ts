import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  appetite,
  type EventRef,
  isEmpty,
  MAX_OWED,
  mustWait,
  openOutbox,
  type Owed,
  plan,
  settle,
  type Verdict,
} from '../src/webhooks/outbox.ts';

const [MINUTE, HOUR] = [60_000, 3_600_000];

/** Delivers an ended crawl's events on a simulated clock, storing the outbox between rounds as a scheduler does. */
function simulate(length: number, receiver: (event: EventRef, now: number) => Verdict) {
  const log = { run: 1, length, ended: true };
  const accepted: { name: string; now: number }[] = [];
  let [now, posts, largest] = [1, 0, 0];
  let outbox = openOutbox(undefined, 1, now);
  while (!isEmpty(outbox)) {
    if (now > 100 * HOUR) throw new Error('The outbox never emptied');
    const events = Array.from({ length: appetite(outbox, log, now) }, (_, n): EventRef => ({
      type: 'page',
      at: outbox.next + n,
    }));
    const planned = plan(outbox, log, { events, next: outbox.next + events.length }, now);
    const verdicts = new Map<Owed, Verdict>();
    for (const event of planned.round) if (!mustWait(event, verdicts)) verdicts.set(event, receiver(event, now));
    for (const [{ type, at }, verdict] of verdicts)
      if (verdict === 'accepted') accepted.push({ name: `${type} ${at}`, now });
    outbox = openOutbox(JSON.stringify(settle(planned.outbox, log, verdicts, now)), 1, now);
    posts += verdicts.size;
    largest = Math.max(largest, outbox.owed.length);
    const waits = [outbox.resumeAt, ...outbox.owed.map(({ dueAt }) => dueAt)].filter((at) => at > now);
    now = verdicts.size > 0 || waits.length === 0 ? now + 10 : Math.min(...waits);
  }
  return { accepted, names: accepted.map(({ name }) => name), now, posts, largest, givenUp: outbox.givenUp };
}

test('whatever outages come, every event arrives once, and the completion last', () => {
  const outage = fc.record({ from: fc.nat(300), length: fc.nat(20 * HOUR) });
  fc.assert(
    fc.property(
      fc.nat(300),
      fc.array(outage, { maxLength: 3 }),
      fc.constantFrom<Verdict>('down', 'failed'),
      (length, outages, verdict) => {
        const isDown = (now: number): boolean =>
          outages.some((each) => now >= each.from && now < each.from + each.length);
        const { names, givenUp } = simulate(length, (_, now) => (isDown(now) ? verdict : 'accepted'));
        expect([names.length, new Set(names).size, names.at(-1), givenUp]).toEqual([
          length + 2,
          length + 2,
          'completed 1',
          0,
        ]);
      },
    ),
    { seed: 6, numRuns: 60 },
  );
});

test('a dead receiver is tried for a day, a few hundred times, however large the crawl', () => {
  const { now, posts, largest, givenUp } = simulate(100_000, () => 'down');
  expect(now / HOUR).toBeCloseTo(24, 0);
  expect(posts).toBeLessThan(400);
  expect(largest).toBeLessThanOrEqual(MAX_OWED);
  expect(givenUp).toBeGreaterThanOrEqual(100_000);
});

test.each(['rejected', 'failed'] as const)('an event that is always %s holds nothing back for a minute', (verdict) => {
  for (const poison of [0, 3, 48]) {
    const result = simulate(49, ({ type, at }) => (type === 'page' && at === poison ? verdict : 'accepted'));
    expect(result.names).toHaveLength(50);
    expect(result.accepted.at(-1)).toEqual({ name: 'completed 1', now: expect.any(Number) });
    expect(result.accepted.at(-1)!.now).toBeLessThan(MINUTE);
    expect([Math.round(result.now / HOUR), result.givenUp]).toEqual([24, 1]);
  }
});

test('an event that always times out holds back no other page', () => {
  const { accepted } = simulate(50, ({ type }) => (type === 'started' ? 'down' : 'accepted'));
  expect(accepted.filter(({ name, now }) => name.startsWith('page') && now < MINUTE)).toHaveLength(50);
});

test('more rejected events than the outbox holds do not stop the others', () => {
  const { accepted, largest } = simulate(1500, ({ type, at }) =>
    type === 'page' && at % 3 === 0 ? 'rejected' : 'accepted',
  );
  expect(accepted.filter(({ now }) => now < 5 * MINUTE)).toHaveLength(1002);
  expect(largest).toBeLessThanOrEqual(MAX_OWED + 8);
});

test('a receiver that rejects everything until its secret is corrected loses nothing', () => {
  const { names, givenUp } = simulate(500, (_, now) => (now < HOUR ? 'rejected' : 'accepted'));
  expect([new Set(names).size, names.at(-1), givenUp]).toEqual([502, 'completed 1', 0]);
});
