import * as z from 'zod';
import { decimal, integer } from './validate.ts';

/** What one host is asked to bear, across the whole fleet. */
export interface Speed {
  /** Requests a second. */
  rate: number;
  /** Requests open at once. */
  concurrency: number;
}

export const SPEED_PRESETS = {
  slow: { rate: 0.5, concurrency: 1 },
  moderate: { rate: 2, concurrency: 3 },
  fast: { rate: 10, concurrency: 8 },
} as const satisfies Record<string, Speed>;

export const rateSchema = decimal(0.001, 1_000_000);
export const concurrencySchema = integer(1, 1000);

export const speedSchema = z.union(
  [
    z.enum(['slow', 'moderate', 'fast']),
    z.strictObject({
      rate: rateSchema.default(SPEED_PRESETS.moderate.rate).describe('Requests a second'),
      concurrency: concurrencySchema.default(SPEED_PRESETS.moderate.concurrency).describe('Requests open at once'),
    }),
  ],
  { error: 'must be "slow", "moderate", "fast" or {"rate": …, "concurrency": …}' },
);

export function resolveSpeed(speed: z.output<typeof speedSchema>): Speed {
  return typeof speed === 'string' ? SPEED_PRESETS[speed] : speed;
}
