import { dropFromIndex, type Engine, Faults, type LiveState, retire } from '@gleaner/engine';
import { type CrawlState, specOf } from '@gleaner/frontier';
import { hasEnded } from '@gleaner/schema';
import { Rests } from './rests.ts';
import type { Webhooks } from './webhooks/index.ts';

/** An ended crawl stays in Redis this long, while whoever waited for it reads it. */
const ARCHIVE_AFTER_MS = 2000;
/** By then every worker has given up the deleted crawl's pages. */
const SWEEP_AFTER_MS = 60_000;
/** A crawl whose producer died while building it was never accepted. */
const ABANDONED_AFTER_MS = 300_000;
const ARCHIVING_AT_ONCE = 8;
/** An outage fails every tick, and the disk that is full may be the log's. */
const WARN_EVERY_MS = 30_000;

/** What is owed to each crawl in Redis. Every duty is safe to repeat, so any number of schedulers may run. */
export class Duties {
  private readonly archiving = new Map<string, Promise<void>>();
  private readonly shown = new Map<string, number>();
  private readonly warnedAt = new Map<string, number>();
  private readonly faults: Faults;
  private readonly rests: Rests;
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
    for (const byCrawl of [this.shown, this.warnedAt])
      for (const id of byCrawl.keys()) if (!known.has(id)) byCrawl.delete(id);
    await Promise.all(
      ids.map((id) => this.tend(id).catch((error: unknown) => this.warn(id, error, 'cannot tend a crawl'))),
    );
  }

  async stop(): Promise<void> {
    await Promise.all([...this.archiving.values(), this.webhooks?.then((webhooks) => webhooks.stop())]);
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

  /** In the background, since a large crawl or a slow store must not hold up the reaping of leases. */
  private archive(crawl: LiveState): void {
    if (this.archiving.has(crawl.id) || this.archiving.size >= ARCHIVING_AT_ONCE) return;
    const { log } = this.engine;
    const archiving = retire(this.engine, crawl)
      .then((retired) => {
        if (retired) log.info({ crawl: crawl.id, status: crawl.status }, 'crawl archived');
      })
      .catch((error: unknown) => this.warn(crawl.id, error, 'cannot archive a crawl yet'))
      .finally(() => this.archiving.delete(crawl.id));
    this.archiving.set(crawl.id, archiving);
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
