// What a crawl still owes its webhook, and when to try. Pure: time is passed in.

const DAY_MS = 86_400_000;
const FIRST_DELAY_MS = 1000;
const GROWTH = 1.5;
const MAX_DELAY_MS = 600_000;
const PENDING_DELAY_MS = 500;
/** Events that are posted at once. */
const WIDTH = 8;
/** The outbox is part of the crawl's state, which is read often, so it holds only this many events. */
export const MAX_OWED = 200;
/** An event that has been rejected this often no longer holds the completion back. */
const MAX_STRIKES = 5;

/** `at` is a position in the crawl's log, or for `completed` the number of the run. */
export interface EventRef {
  type: 'started' | 'page' | 'change' | 'completed';
  at: number;
}

export interface Owed extends EventRef {
  /** When it was taken from the log. */
  since: number;
  /** Failures that were this event's own, rather than the receiver's. */
  strikes: number;
  /** Its last failure came although the receiver had taken others meanwhile. */
  singledOut?: boolean;
  dueAt: number;
}

export interface Outbox {
  run: number;
  /** Every event of the log before this position is delivered, given up or owed. */
  next: number;
  /** Whether the same is true of this run's completion. */
  closed: boolean;
  owed: Owed[];
  givenUp: number;
  acceptedAt: number;
  /** When the failures began, if nothing has been accepted since. */
  failingSince: number | null;
  /** Rounds in a row in which the receiver seemed down. */
  outages: number;
  resumeAt: number;
  /** The receiver answered 410. Nothing more of this crawl is posted, in any run. */
  gone?: true;
}

export interface Log {
  run: number;
  length: number;
  ended: boolean;
}

/**
 * - `accepted`: a 2xx. `void`: there was nothing to send after all. `pending`: it cannot be written yet.
 * - `rejected`: the receiver objects to the event. `down`: it can take nothing now. `failed`: it could be either.
 * - `gone`: it wants no more events.
 */
export type Verdict = 'accepted' | 'void' | 'pending' | 'rejected' | 'down' | 'failed' | 'gone';

export function verdictOf(status: number): Verdict {
  if (status >= 200 && status < 300) return 'accepted';
  if (status === 410) return 'gone';
  if ([400, 409, 413, 415, 422].includes(status)) return 'rejected';
  return [408, 429, 502, 503, 504].includes(status) ? 'down' : 'failed';
}

const owe = (event: EventRef, now: number): Owed => ({ ...event, since: now, strikes: 0, dueAt: 0 });
const delayAfter = (failures: number): number =>
  Math.round(Math.min(FIRST_DELAY_MS * GROWTH ** (failures - 1), MAX_DELAY_MS));
const isSetAside = ({ strikes }: Owed): boolean => strikes >= MAX_STRIKES;
/** Such an event makes way when the outbox is full. */
const isExpendable = (event: Owed): boolean => isSetAside(event) && event.singledOut === true;

/** The stored outbox, or a new one, brought up to the crawl's present run. */
export function openOutbox(stored: string | undefined, run: number, now: number): Outbox {
  const fresh = { run, closed: false, failingSince: null, outages: 0, resumeAt: 0 };
  if (!stored) return { ...fresh, next: 0, owed: [owe({ type: 'started', at: 0 }, now)], givenUp: 0, acceptedAt: 0 };
  const outbox = JSON.parse(stored) as Outbox;
  if (outbox.run === run) return outbox;
  return { ...outbox, ...fresh, owed: outbox.owed.filter(({ type }) => type !== 'completed') };
}

export function isEmpty({ closed, owed, gone }: Outbox): boolean {
  return gone ?? (closed && owed.length === 0);
}

/**
 * How many records to take from the log for the next round. While the receiver seems down it is still offered one new
 * event a round, since it may be just the old ones that it cannot take.
 */
export function appetite(outbox: Outbox, log: Log, now: number): number {
  if (outbox.gone || now < outbox.resumeAt) return 0;
  if (outbox.outages === 0 && outbox.owed.some(({ type, strikes }) => type === 'started' && strikes === 0)) return 0;
  const room = MAX_OWED - outbox.owed.filter((event) => !isExpendable(event)).length;
  return Math.max(Math.min(outbox.outages > 0 ? 1 : WIDTH, room, log.length - outbox.next), 0);
}

export interface Read {
  events: EventRef[];
  next: number;
}

/** Adds the events that were read, and the completion if its turn has come, and picks the round. */
export function plan(before: Outbox, log: Log, read: Read, now: number): { outbox: Outbox; round: Owed[] } {
  if (before.gone || now < before.resumeAt) return { outbox: before, round: [] };
  const others = before.owed.filter(({ type }) => type !== 'completed');
  if (log.ended && before.next >= log.length && others.every(isSetAside)) {
    const owed = before.closed ? before.owed : [...others, owe({ type: 'completed', at: log.run }, now)];
    const completion = owed.find(({ type, dueAt }) => type === 'completed' && dueAt <= now);
    // One that was set aside goes just before it, in case the receiver has recovered: see `mustWait`.
    if (completion) return { outbox: { ...before, owed, closed: true }, round: [...others.slice(0, 1), completion] };
  }

  const due = others
    .filter(({ dueAt }) => dueAt <= now)
    .sort((a, b) => a.strikes - b.strikes)
    .slice(0, before.outages > 0 ? 1 : WIDTH);
  const added = read.events.map((event) => owe(event, now));
  const excess = Math.max(before.owed.length + added.length - MAX_OWED, 0);
  const dropped = others.filter((event) => isExpendable(event) && !due.includes(event)).slice(0, excess);
  const owed = [...before.owed.filter((event) => !dropped.includes(event)), ...added];
  return {
    outbox: { ...before, next: read.next, owed, givenUp: before.givenUp + dropped.length },
    round: [...due, ...added],
  };
}

/** Whether a round's events are posted one after the other, rather than at once. */
export function isSerial({ outages }: Outbox, round: Owed[]): boolean {
  return outages > 0 || round.some(({ type }) => type === 'completed');
}

/** A receiver that has just taken an event which was set aside may take the others too, before the completion. */
export function mustWait(event: Owed, soFar: Map<Owed, Verdict>): boolean {
  const verdicts = [...soFar.values()];
  return verdicts.includes('gone') || (event.type === 'completed' && verdicts.includes('accepted'));
}

/** Takes in how a round went. An event without a verdict stays as it is. */
export function settle(before: Outbox, log: Log, verdicts: Map<Owed, Verdict>, now: number): Outbox {
  if ([...verdicts.values()].includes('gone')) return { ...before, owed: [], gone: true };
  const taken = [...verdicts].filter(([, verdict]) => verdict === 'accepted').map(([event]) => event);
  const mended = taken.some(isSetAside);
  const outbox: Outbox = { ...before, owed: [] };
  let [failed, down] = [false, false];

  for (const event of before.owed) {
    const verdict = verdicts.get(event);
    if (verdict === undefined) outbox.owed.push(mended ? { ...event, strikes: 0, dueAt: 0 } : event);
    else if (verdict === 'pending') outbox.owed.push({ ...event, dueAt: now + PENDING_DELAY_MS });
    else if (verdict !== 'accepted' && verdict !== 'void') {
      const singledOut = taken.length > 0 || (verdict !== 'down' && before.acceptedAt >= event.since);
      const ownFault = singledOut || verdict === 'rejected';
      // The last event of a crawl has no later one to be measured against.
      const strikes = event.strikes + Number(ownFault || (verdict === 'failed' && before.acceptedAt > 0));
      failed = true;
      down ||= !ownFault;
      if (now - event.since >= DAY_MS) outbox.givenUp++;
      else outbox.owed.push({ ...event, strikes, singledOut, dueAt: ownFault ? now + delayAfter(strikes) : 0 });
    }
  }
  if (taken.length > 0) return { ...outbox, acceptedAt: now, failingSince: null, outages: 0, resumeAt: 0 };
  if (!failed) return outbox;

  outbox.failingSince ??= now;
  if (down) outbox.resumeAt = now + delayAfter(++outbox.outages);
  if (now - outbox.failingSince < DAY_MS) return outbox;
  // After a day without one success the backlog goes. A crawl that still runs offers its later events.
  const givenUp = outbox.givenUp + outbox.owed.length + log.length - outbox.next;
  return { ...outbox, givenUp, owed: [], next: log.length, closed: log.ended };
}

/** When there will be something to post, if the log stays as it is. Not later than `now` if there is already. */
export function nextPostAt(outbox: Outbox, log: Log, now: number): number {
  if (outbox.gone) return Infinity;
  const from = Math.max(now, outbox.resumeAt);
  const isDueAt = (time: number): boolean =>
    appetite(outbox, log, time) > 0 || plan(outbox, log, { events: [], next: outbox.next }, time).round.length > 0;
  if (isDueAt(from)) return from;
  return Math.min(...outbox.owed.map(({ dueAt }) => dueAt).filter((dueAt) => dueAt > from));
}
