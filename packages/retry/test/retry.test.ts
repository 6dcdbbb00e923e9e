import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { decideRetry, isTransientStatus, parseRetryAfter } from '../src/index.ts';

const policy = { type: 'exponential', maxAttempts: 5, delayMs: 1000, maxDelayMs: 5000, multiplier: 2 } as const;
const delays = (changes: object, random: number) =>
  [1, 2, 3, 4, 5].map((attempts) => {
    const decision = decideRetry(
      { ...policy, ...changes },
      { transient: true },
      { attempts, excused: 0 },
      () => random,
    );
    return decision.retry ? decision.delayMs : null;
  });

test('delays grow to their cap or stay fixed, and jitter adds at most a fifth', () => {
  expect(delays({}, 0)).toEqual([1000, 2000, 4000, 5000, null]);
  expect(delays({}, 1)).toEqual([1200, 2400, 4800, 5000, null]);
  expect(delays({ type: 'fixed' }, 0)).toEqual([1000, 1000, 1000, 1000, null]);
});

test('only passing failures are retried', () => {
  const statuses = Array.from({ length: 500 }, (_, index) => index + 100);
  expect(statuses.filter(isTransientStatus)).toEqual([408, 425, 429, 500, 502, 503, 504, 520, 521, 522, 523, 524]);
  expect(decideRetry(policy, { transient: false }, { attempts: 1, excused: 0 }, Math.random)).toEqual({ retry: false });
});

test('a page is never tried before Retry-After, and however a site answers the tries end', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 6 }),
    fc.infiniteStream(fc.option(fc.nat(9000))),
    (maxAttempts, waits) => {
      const tries = { attempts: 0, excused: 0 };
      for (const retryAfterMs of waits) {
        tries.attempts++;
        const decision = decideRetry({ ...policy, maxAttempts }, { transient: true, retryAfterMs }, tries, () => 0.5);
        if (!decision.retry) break;
        expect(decision.delayMs).toBeGreaterThanOrEqual(retryAfterMs ?? 0);
        tries.excused += Number(decision.excused);
      }
      expect(tries.attempts - tries.excused).toBe(maxAttempts);
      expect(tries.excused).toBeLessThanOrEqual(3);
    },
  );
  fc.assert(property, { seed: 1 });
});

test.each([
  [{ 'retry-after': ' 2 ' }, 2000],
  [{ 'retry-after': '0.5' }, 500],
  [{ 'retry-after': '999999999' }, 3_600_000],
  [{ 'retry-after': 'Thu, 01 Jan 1970 00:00:30 GMT' }, 20_000],
  [{ 'retry-after': 'Thu Jan  1 00:00:30 1970' }, 20_000],
  [{ 'retry-after': 'Fri, 01 Jan 2027 00:00:07 GMT', date: 'Fri, 01 Jan 2027 00:00:00 GMT' }, 7000],
  [{ 'retry-after': 'Thu, 01 Jan 1970 00:00:01 GMT' }, 0],
  [{ 'retry-after': '-5' }, null],
  [{ 'retry-after': 'soon' }, null],
  [{}, null],
])('Retry-After %j asks for %s ms', (headers, ms) => {
  expect(parseRetryAfter(headers, 10_000)).toBe(ms);
});
