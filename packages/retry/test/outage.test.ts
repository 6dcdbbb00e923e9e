import { GleanerError } from '@gleaner/schema';
import { expect, test } from '@jest/globals';
import { Outage } from '../src/outage.ts';

const away = new GleanerError('unavailable', 'Redis is away');
const failing =
  (...errors: Error[]) =>
  async () => {
    if (errors.length > 0) throw errors.shift();
    return 'read';
  };

test('work is tried until it gets through, and each outage counts its tries anew', async () => {
  const attempts: number[] = [];
  const outage = new Outage({ ms: Infinity, pauseMs: () => 0, onWait: (_error, attempt) => attempts.push(attempt) });
  expect([await outage.outlast(failing(away, away)), await outage.outlast(failing(away))]).toEqual(['read', 'read']);
  expect(attempts).toEqual([0, 1, 0]);
});

test.each([
  ['another kind of error', new TypeError('a bug'), { ms: Infinity }],
  ['the end of patience', away, { ms: 0 }],
  ['an abort', away, { ms: Infinity, signal: AbortSignal.abort() }],
])('%s ends the waiting', async (_what, error, patience) => {
  await expect(new Outage({ pauseMs: () => 0, ...patience }).outlast(failing(error))).rejects.toBe(error);
});
