import { randomUUID } from 'node:crypto';
import { type Connection, defineScript } from '@gleaner/redis';
import turnLua from './turn.lua';

const TURN_MS = 5000;

const script = defineScript<{ claimant: string; ms: number }, boolean>('webhook-turn', turnLua);

/**
 * Runs `work` unless another scheduler is delivering the crawl's events. Its signal aborts once the turn is in doubt.
 * The turn only saves doubled events: nothing is lost if two hold it.
 */
export async function inTurn(
  connection: Connection,
  id: string,
  work: (lost: AbortSignal) => Promise<void>,
): Promise<void> {
  const claimant = randomUUID();
  const hold = (ms: number): Promise<boolean> => connection.run(script, `gleaner:{webhook:${id}}:`, { claimant, ms });
  if (!(await hold(TURN_MS))) return;

  const lost = new AbortController();
  const renew = async (): Promise<void> => {
    if (!(await hold(TURN_MS).catch(() => false))) lost.abort();
  };
  const renewal = setInterval(() => void renew(), TURN_MS / 4);
  try {
    await work(lost.signal);
  } finally {
    clearInterval(renewal);
    await hold(0).catch(() => {});
  }
}
