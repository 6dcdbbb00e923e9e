import { dropFromIndex, type Engine, Faults, type LiveState, retire } from '@gleaner/engine';
import { type CrawlState, SHELF_PART, specOf } from '@gleaner/frontier';
import { hasEnded } from '@gleaner/schema';
import { Rests } from './rests.ts';
import type { Webhooks } from './webhooks/index.ts';

/** An ended crawl stays in Redis this long, while whoever waited for it reads it. */
const ARCHIVE_AFTER_MS = 2000;
/** By then every worker has given up the deleted crawl's pages. */
const SWEEP_AFTER_MS = 60_000;
/** A crawl whose producer died while building it was never accepted. */
const ABANDONED_AFTER_MS = 300_000;
const MOVES_AT_ONCE = 8;
/** An outage fails every tick, and the disk that is full may be the log's. */
const WARN_EVERY_MS = 30_000;

/** What is owed to each crawl in Redis. Every duty is safe to repeat, so any number of schedulers may run. */
export class Duties {
  private readonly moves = new Map<string, Promise<void>>();
  /** How many parts of each crawl's log were whole when it was last shelved. */
  private readonly shelved = new Map<string, number>();
  private readonly shown = new Map<string, number>();
  private readonly warnedAt = new Map<string, number>();
  private readonly faults: Faults;
  private readonly rests: Rests;
  private isStopping = false;
  private webhooks: Promise<Webhooks> | undefined;

  /** With `only`, it serves one command: that crawl is kept going, and the command disposes of it. */
  constructor(
    private readonly engine: Engine,
    private readonly only: string | undefined,
  ) {
    this.faults = new Faults(engine);
    this.rests = new Rests(engine, (crawl) => this.owedAt(crawl));
  }

  async tendAll(): Promise<void> {
    const ids = this.only ? [this.only] : await this.rests.due();
    const known = new Set(ids);
    for (const byCrawl of [this.shown, this.shelved, this.warnedAt])
      for (const id of byCrawl.keys()) if (!known.has(id)) byCrawl.delete(id);
    await Promise.all(
      ids.map((id) => this.tend(id).catch((error: unknown) => this.warn(id, error, 'cannot tend a crawl'))),
    );
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    await Promise.all([...this.moves.values(), this.webhooks?.then((webhooks) => webhooks.stop())]);
  }

  private async tend(id: string): Promise<void> {
    const { frontier, notices, log } = this.engine;
    const state = await frontier.read.state(id);
    if (!state) return dropFromIndex(this.engine, id);
    if (state.status === 'building' || state.status === 'deleted') return this.clearAway(state);

    const live = state as LiveState;
    const ended = hasEnded(live.status);
    const reaped = ended ? 0 : await this.keepUp(id);
    if (reaped > 0) {
      log.warn({ crawl: id, pages: reaped }, 'took back the pages of a silent worker');
      notices.publish(live.audience, id);
    }
    if (!this.only && live.audience === 'command') return this.rests.consider(live);
    if (!ended) this.shelve(live);

    const { hasWebhook, urls } = specOf(live);
    const delivered = !hasWebhook || (await this.loadWebhooks()).tend(live);
    if (this.only) return;
    if (!ended && this.shown.get(id) !== live.run) {
      await this.engine.queues.addCrawl({ crawlId: id, run: live.run }, urls[0]!);
      this.shown.set(id, live.run);
    }
    if (ended && delivered && live.idleMs >= ARCHIVE_AFTER_MS) this.archive(live);
    await this.rests.consider(live);
  }

  private async owedAt(crawl: LiveState): Promise<number> {
    if (crawl.audience === 'command') return Infinity;
    if (specOf(crawl).hasWebhook) return (await this.loadWebhooks()).dueAt(crawl);
    return hasEnded(crawl.status) ? 0 : Infinity;
  }

  /** Resolves to the number of pages that were taken back. */
  private async keepUp(id: string): Promise<number> {
    if (this.faults.restMs(id) > 0) return 0;
    try {
      return await this.engine.frontier.control.upkeep(id);
    } catch (error) {
      await this.faults.strike(id, error, 'cannot keep up the leases of a crawl');
      return 0;
    }
  }

  private archive(crawl: LiveState): void {
    this.move(crawl.id, 'cannot archive a crawl yet', async () => {
      if (await retire(this.engine, crawl))
        this.engine.log.info({ crawl: crawl.id, status: crawl.status }, 'crawl archived');
    });
  }

  private shelve(crawl: LiveState): void {
    const parts = Math.floor(crawl.logLength / SHELF_PART);
    if (parts <= (this.shelved.get(crawl.id) ?? 0)) return;
    this.move(crawl.id, 'cannot shelve finished pages yet', async () => {
      while (!this.isStopping && (await this.engine.frontier.shelving.shelveNext(crawl)));
      this.shelved.set(crawl.id, parts);
    });
  }

  /** Moves state to the store in the background, since a large crawl or a slow store must not hold up the reaping of leases. */
  private move(id: string, failure: string, work: () => Promise<void>): void {
    if (this.moves.has(id) || this.moves.size >= MOVES_AT_ONCE) return;
    const move = work()
      .catch((error: unknown) => this.warn(id, error, failure))
      .finally(() => this.moves.delete(id));
    this.moves.set(id, move);
  }

  private async clearAway({ id, status, idleMs }: CrawlState): Promise<void> {
    if (idleMs < (status === 'deleted' ? SWEEP_AFTER_MS : ABANDONED_AFTER_MS)) return;
    if (status === 'deleted') await this.engine.archive.delete(id);
    await this.engine.frontier.control.remove(id, { tombstone: false });
  }

  private warn(crawl: string, error: unknown, message: string): void {
    if (performance.now() - (this.warnedAt.get(crawl) ?? -Infinity) < WARN_EVERY_MS) return;
    this.warnedAt.set(crawl, performance.now());
    this.faults.report(error, message, { crawl });
  }

  private loadWebhooks(): Promise<Webhooks> {
    return (this.webhooks ??= import('./webhooks/index.ts').then(({ Webhooks }) => new Webhooks(this.engine)));
  }
}
