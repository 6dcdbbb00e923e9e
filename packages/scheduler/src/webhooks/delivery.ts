import { setMaxListeners } from 'node:events';
import type { Engine, LiveState } from '@gleaner/engine';
import { specOf } from '@gleaner/frontier';
import { hasEnded, messageOf } from '@gleaner/schema';
import { Events } from './events.ts';
import {
  appetite,
  isEmpty,
  isSerial,
  type Log,
  mustWait,
  nextPostAt,
  openOutbox,
  type Outbox,
  type Owed,
  plan,
  settle,
  type Verdict,
} from './outbox.ts';
import { Receiver } from './receiver.ts';

function outboxOf({ fields, run, logLength, status }: LiveState, now: number): [Outbox, Log] {
  return [openOutbox(fields['delivery'], run, now), { run, length: logLength, ended: hasEnded(status) }];
}

/** Whether everything of the crawl's present run is delivered or given up. */
export function isDelivered(state: LiveState): boolean {
  return hasEnded(state.status) && isEmpty(outboxOf(state, Date.now())[0]);
}

/** When the webhook is next owed a post, if the crawl stays as it is. */
export function dueAt(state: LiveState): number {
  const now = Date.now();
  return nextPostAt(...outboxOf(state, now), now);
}

export const isDue = (state: LiveState): boolean => dueAt(state) <= Date.now();

export interface Signals {
  /** No new round begins. */
  stopping: AbortSignal;
  /** Posts that are under way are dropped, to be made again. */
  aborted: AbortSignal;
}

/** Posts rounds of events until none is due. Progress is stored after each round, so a crash repeats at most one. */
export async function deliver(engine: Engine, id: string, { stopping, aborted }: Signals): Promise<void> {
  const { frontier, settings, log: logger } = engine;
  const webhook = (await frontier.read.secrets(id))?.webhook;
  let receiver: Receiver | undefined;
  setMaxListeners(0, aborted);
  try {
    while (!stopping.aborted && !aborted.aborted) {
      const found = await frontier.read.state(id);
      if (!found || found.status === 'deleted' || found.status === 'building') return;
      const state = found as LiveState;
      if (!isDue(state)) return;
      const [stored, log] = outboxOf(state, Date.now());
      if (!webhook) {
        // The crawl was retried after its secrets had lapsed.
        return await frontier.control.markDelivery(id, { ...stored, owed: [], next: log.length, closed: log.ended });
      }

      const events = new Events(engine, state, webhook);
      const read = await events.read(stored.next, appetite(stored, log, Date.now()));
      const { outbox, round } = plan(stored, log, read, Date.now());
      const to = (receiver ??= new Receiver(webhook, settings, specOf(state).allow));
      const verdicts = new Map<Owed, Verdict>();
      const send = async (event: Owed): Promise<void> => {
        if (mustWait(event, verdicts)) return;
        const { verdict, reason } = await attempt(events, to, event, outbox, aborted);
        verdicts.set(event, verdict);
        if (reason && verdict !== 'accepted')
          logger.warn({ crawl: id, event: events.idOf(event), reason }, 'webhook not delivered');
      };
      if (isSerial(outbox, round)) for (const event of round) await send(event);
      else await Promise.all(round.map(send));

      const settled = settle(outbox, log, verdicts, Date.now());
      await frontier.control.markDelivery(id, settled);
      if (settled.gone) logger.warn({ crawl: id }, 'the webhook receiver is gone (410), and gets no more events');
      const givenUp = settled.givenUp - stored.givenUp;
      if (givenUp > 0) logger.error({ crawl: id, events: givenUp }, 'webhook events given up');
    }
  } finally {
    receiver?.close();
  }
}

async function attempt(
  events: Events,
  receiver: Receiver,
  event: Owed,
  outbox: Outbox,
  signal: AbortSignal,
): Promise<{ verdict: Verdict; reason?: string }> {
  let body;
  try {
    body = await events.bodyOf(event, outbox);
  } catch (error) {
    // A record that the store cannot give must not hold back the others either.
    return { verdict: 'down', reason: messageOf(error) };
  }
  return typeof body === 'string' ? { verdict: body } : receiver.post(events.idOf(event), body, signal);
}
