import { hasCode, messageOf } from '@gleaner/schema';
import type { Engine } from './engine.ts';

/** What BullMQ passes on from a Redis that is away or refuses, and what it says of a job whose lock lapsed meanwhile. */
const REDIS_OUTAGE =
  /\b(OOM|MISCONF|LOADING|READONLY|CLUSTERDOWN|BUSY|NOREPLICAS|MASTERDOWN|TRYAGAIN|ECONN\w+|EPIPE|ETIMEDOUT)\b|Connection is closed|Socket timeout|could not renew lock|Cluster redirections|Missing (lock|key)|Lock mismatch|not in the active state/;
/** An outage fails every tick, and the disk that is full may be the log's. */
const WARN_EVERY_MS = 30_000;
/** A crawl is given up after so many faults, over at least so long, in which no worker finished a page of it. */
const HOPELESS = { faults: 5, ms: 5000 };
const REST_MS = 1000;
const FORGET_MS = 60_000;

interface Streak {
  faults: number;
  since: number;
  last: number;
  done: number | undefined;
}

/** Where errors go that no caller waits for. An outage is a warning; anything else is a fault of Gleaner's own. */
export class Faults {
  private readonly warnedAt = new Map<string, number>();
  private readonly streaks = new Map<string, Streak>();

  constructor(private readonly engine: Engine) {}

  report(error: unknown, message: string, fields: object = {}): 'outage' | 'fault' {
    const { log, connection } = this.engine;
    const cause = messageOf(error);
    if (!hasCode(error, 'unavailable') && connection.client.status === 'ready' && !REDIS_OUTAGE.test(cause)) {
      log.error({ ...fields, error: cause, stack: (error as Error | undefined)?.stack }, message);
      return 'fault';
    }
    if (performance.now() - (this.warnedAt.get(message) ?? -Infinity) >= WARN_EVERY_MS) {
      this.warnedAt.set(message, performance.now());
      log.warn({ ...fields, error: cause }, message);
    }
    return 'outage';
  }

  /** Reports an error that kept a crawl from going on, and ends the crawl as `failed` if that is all that it does. */
  async strike(crawl: string, error: unknown, message: string): Promise<void> {
    if (this.report(error, message, { crawl }) === 'outage') return;
    const done = await this.pagesDone(crawl);
    const now = performance.now();
    for (const [id, { last }] of this.streaks) if (now - last > FORGET_MS) this.streaks.delete(id);

    const earlier = this.streaks.get(crawl);
    const streak = earlier && earlier.done === done ? earlier : { faults: 0, since: now, last: now, done };
    this.streaks.set(crawl, Object.assign(streak, { faults: streak.faults + 1, last: now }));
    if (streak.faults >= HOPELESS.faults && now - streak.since >= HOPELESS.ms)
      await this.fail(crawl, `Gleaner ${message}: ${messageOf(error)}`);
  }

  /** How long to leave a crawl alone after its last fault. */
  restMs(crawl: string): number {
    return Math.max((this.streaks.get(crawl)?.last ?? -Infinity) + REST_MS - performance.now(), 0);
  }

  async fail(crawl: string, cause: string): Promise<void> {
    this.streaks.delete(crawl);
    try {
      await this.engine.frontier.control.fail(crawl, cause);
      this.engine.log.error({ crawl, error: cause }, 'crawl failed');
    } catch (error) {
      this.report(error, 'cannot end a crawl that has failed', { crawl });
    }
  }

  /** Undefined if the crawl is too damaged to tell. */
  private pagesDone(crawl: string): Promise<number | undefined> {
    return this.engine.crawls.get(crawl).then(
      ({ counts }) => counts.done,
      () => undefined,
    );
  }
}
