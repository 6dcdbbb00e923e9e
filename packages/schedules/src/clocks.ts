import type { Engine } from '@gleaner/engine';
import { defineScript } from '@gleaner/redis';
import clocksLua from './clocks.lua';

const KEY = 'gleaner:clocks';
/** Longer than the time between two repairs. */
const NOTED_FOR_MS = 15_000;
/** A clock that goes back by less only passes again over ticks that have just been dealt with. */
const SLACK_MS = 5000;

const clocks = defineScript<{ id: string; clock: number; ttl: number }, number>('clocks', clocksLua);

/**
 * Gives the latest time that any scheduler can believe it to be. What was dealt with beyond it shows that the clock
 * has gone back. Judged by one clock alone, a scheduler that is slow would undo each tick of one that is fast.
 */
export async function readHorizon({ connection, fleet }: Engine): Promise<() => number> {
  const aheadMs = await connection.run(clocks, KEY, { id: fleet.id, clock: Date.now(), ttl: NOTED_FOR_MS });
  return () => Date.now() + aheadMs + SLACK_MS;
}
