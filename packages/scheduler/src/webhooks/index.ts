import type { Engine, LiveState } from '@gleaner/engine';
import { messageOf } from '@gleaner/schema';
import { deliver, dueAt, isDelivered, isDue } from './delivery.ts';
import { inTurn } from './turn.ts';

/** How long posts that are under way may take at a stop. Those that finish need not be repeated. */
const GRACE_MS = 2000;

/** Delivers the events of crawls that have a webhook. Each crawl goes at its own receiver's pace. */
export class Webhooks {
  private readonly delivering = new Map<string, { done: Promise<void>; abort: AbortController }>();
  private readonly stopping = new AbortController();

  constructor(private readonly engine: Engine) {}

  /** Starts on what is due, without waiting. True once everything of the crawl's run is delivered or given up. */
  tend(state: LiveState): boolean {
    if (isDelivered(state)) return true;
    if (!this.stopping.signal.aborted && !this.delivering.has(state.id) && isDue(state)) this.start(state.id);
    return false;
  }

  /** When `tend` will next have something to do, if the crawl stays as it is. */
  dueAt(state: LiveState): number {
    return isDelivered(state) ? 0 : dueAt(state);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    const open = [...this.delivering.values()];
    const timer = setTimeout(() => open.forEach(({ abort }) => abort.abort()), GRACE_MS);
    await Promise.all(open.map(({ done }) => done));
    clearTimeout(timer);
  }

  private start(id: string): void {
    const { engine } = this;
    const abort = new AbortController();
    const done = inTurn(engine.connection, id, (lost) =>
      deliver(engine, id, { stopping: this.stopping.signal, aborted: AbortSignal.any([lost, abort.signal]) }),
    )
      .catch((error: unknown) => {
        if (!abort.signal.aborted)
          engine.log.warn({ crawl: id, error: messageOf(error) }, 'webhook delivery interrupted');
      })
      .finally(() => this.delivering.delete(id));
    this.delivering.set(id, { done, abort });
  }
}
