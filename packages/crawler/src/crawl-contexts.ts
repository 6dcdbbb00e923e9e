import { specOf } from '@gleaner/frontier';
import { createScope } from '@gleaner/urls';
import { CrawlContext, type Equipment } from './crawl-context.ts';
import { Precedent } from './keeping/precedent.ts';

const IDLE_MS = 30_000;

interface Held {
  context: Promise<CrawlContext | null>;
  users: number;
  usedAt: number;
}

/** Loads each crawl's context once, and drops it when nothing has used it for a while. */
export class CrawlContexts {
  private readonly held = new Map<string, Held>();
  private readonly sweeper = setInterval(() => this.dropIdle(IDLE_MS), IDLE_MS / 3).unref();

  constructor(private readonly equipment: Equipment) {}

  /** Gives undefined, without calling `work`, if the crawl has left Redis. */
  async use<Value>(crawlId: string, work: (crawl: CrawlContext) => Promise<Value>): Promise<Value | undefined> {
    // After a failover Redis may lack links that a context remembers having sent, so each connection has its own.
    const key = `${crawlId} ${this.equipment.engine.patient.connection.breaks}`;
    const held = this.held.get(key) ?? { context: this.load(crawlId), users: 0, usedAt: 0 };
    this.held.set(key, held);
    held.users++;
    let context: CrawlContext | null = null;
    try {
      context = await held.context;
      return context ? await work(context) : undefined;
    } finally {
      held.users--;
      held.usedAt = Date.now();
      if (!context) this.held.delete(key);
    }
  }

  close(): void {
    clearInterval(this.sweeper);
    this.dropIdle(0);
  }

  private async load(crawlId: string): Promise<CrawlContext | null> {
    const { read } = this.equipment.engine.patient.frontier;
    const [state, secrets] = await Promise.all([read.state(crawlId), read.secrets(crawlId)]);
    if (!state || state.status === 'deleted') return null;
    const { options } = specOf(state);
    const { engine, plugins } = this.equipment;
    const [scope, precedent] = await Promise.all([
      createScope(options),
      Precedent.of(engine, { id: crawlId, options, hasOwnRules: plugins.has('link') }),
    ]);
    return new CrawlContext(this.equipment, state, secrets, scope, precedent);
  }

  private dropIdle(idleMs: number): void {
    for (const [key, { context, users, usedAt }] of this.held) {
      if (users > 0 || Date.now() - usedAt < idleMs) continue;
      this.held.delete(key);
      void context.then((crawl) => crawl?.close());
    }
  }
}
