import { setTimeout as sleep } from 'node:timers/promises';
import { waitForEnd } from '@gleaner/results';
import type { Stack } from '@gleaner/runtime';
import { type Crawl, type Submitted, type CrawlService, GleanerError, nullOn } from '@gleaner/schema';
import { type Access, withAccess } from './access.ts';

/** Each has a worker of its own in this process. */
const WORKING_AT_ONCE = 8;
const QUEUE_PATIENCE_MS = 20_000;
/** A session may last for weeks, so it lets go of its oldest ended crawls. */
const CRAWLS_KEPT = 200;

/** The crawls of one connection. They are worked on until they end, and kept so that they can be read in pieces. */
export class Session {
  /** As the stack's, but what is submitted here is worked on too. */
  readonly crawls: CrawlService;
  private readonly closing = new AbortController();
  private readonly working = new Set<Promise<void>>();
  private readonly ended: string[] = [];

  constructor(
    private readonly stack: Stack,
    access: Access = {},
  ) {
    const submit: CrawlService['submit'] = async (request) => this.submit(await withAccess(request, access));
    this.crawls = Object.assign(Object.create(stack.crawls) as CrawlService, { submit });
  }

  /** A server keeps its crawls, and goes on with them. */
  async close(): Promise<void> {
    this.closing.abort();
    try {
      await Promise.all(this.working);
      for (const id of this.ended) await this.discard(id);
    } finally {
      await this.stack.close();
    }
  }

  private async submit(request: Submitted): Promise<Crawl> {
    for (const until = performance.now() + QUEUE_PATIENCE_MS; this.working.size >= WORKING_AT_ONCE; await sleep(50)) {
      if (performance.now() < until) continue;
      throw new GleanerError(
        'unavailable',
        `${WORKING_AT_ONCE} jobs are under way; wait for one to end, or cancel one`,
      );
    }
    this.closing.signal.throwIfAborted();
    // No URL is passed as typed: a model may have taken it from any page, so loopback gets no exception.
    const submitted = this.stack.submit(request);
    if (!this.stack.local) return submitted;
    const started = submitted.then(async (crawl) => ({ crawl, work: await this.stack.work(crawl.id) }));
    const working: Promise<void> = started
      .then(({ crawl, work }) =>
        waitForEnd(this.stack.crawls, crawl.id, this.closing.signal).finally(() => work.stop(0)),
      )
      .then(({ id }) => this.keep(id))
      // A failure to start reaches the caller below, and a later one whoever asks for the crawl.
      .catch(() => {})
      .finally(() => this.working.delete(working));
    this.working.add(working);
    return started.then(({ crawl }) => crawl);
  }

  private async keep(id: string): Promise<void> {
    if (this.ended.push(id) > CRAWLS_KEPT) await this.discard(this.ended.shift()!);
  }

  private async discard(id: string): Promise<void> {
    await this.stack.discard(id).catch(nullOn('not_found'));
  }
}
