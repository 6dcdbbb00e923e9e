import type { Engine, LiveState } from '@gleaner/engine';
import { hasEnded } from '@gleaner/schema';

/** A crawl that nothing wakes is looked at after this, or up to twice as long, so that many do not come at once. */
const REST_MS = 240_000;
/** A shorter rest costs more than the polling that it saves. */
const LEAST_REST_MS = 600;

/** Decides which crawls need no polling, and until when. */
export class Rests {
  /** When each rest ends, as of the last reading. */
  private ends = new Map<string, number>();
  /** Crawls that have rested, and have not been seen awake since. */
  private readonly rested = new Set<string>();

  /** `owedAt` says when something outside the frontier is next owed to a crawl: a webhook's post, or its archiving. */
  constructor(
    private readonly engine: Engine,
    private readonly owedAt: (crawl: LiveState) => Promise<number>,
  ) {}

  /** The crawls in Redis that are awake, or whose rest is over. */
  async due(): Promise<string[]> {
    const { frontier, resting } = this.engine;
    const [ends, index] = await Promise.all([resting.all(), frontier.index.all()]);
    this.ends = ends;
    for (const id of this.rested) if (!index.has(id)) this.rested.delete(id);
    for (const id of ends.keys()) {
      if (index.has(id)) this.rested.add(id);
      else await resting.wake(id);
    }
    return [...index.keys()].filter((id) => (ends.get(id) ?? 0) <= Date.now());
  }

  /** Lets a crawl that has just been tended rest if it can, and wakes it if it cannot. */
  async consider(crawl: LiveState): Promise<void> {
    const { frontier, resting, queues } = this.engine;
    const { id, run } = crawl;
    const neededAt = await this.neededAt(crawl);
    if (neededAt < Date.now() + LEAST_REST_MS) {
      if (this.ends.has(id)) await resting.wake(id);
      if (this.rested.delete(id)) await queues.recallCrawl({ crawlId: id, run });
      return;
    }

    const until = Math.min(neededAt, Date.now() + Math.round(REST_MS * (1 + Math.random())));
    await resting.rest(id, until);
    this.rested.add(id);
    const since = await frontier.read.state(id);
    if (since?.status !== crawl.status || (await this.neededAt(since as LiveState)) < until) await resting.wake(id);
  }

  private async neededAt(crawl: LiveState): Promise<number> {
    if (hasEnded(crawl.status)) return this.owedAt(crawl);
    if (crawl.status !== 'paused' || crawl.fields['ending']) return 0;
    // Leases have to be watched until the last has ended.
    const { inWork } = await this.engine.frontier.read.lanes(crawl.id, 1);
    if (inWork > 0) return 0;
    return Math.min(Number(crawl.fields['deadlineAt'] ?? Infinity), await this.owedAt(crawl));
  }
}
