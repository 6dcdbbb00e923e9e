import { cancelUnlessEnded } from '@gleaner/results';
import type { Runtime, Submission, Work } from '@gleaner/runtime';
import { type Crawl, GleanerError, nullOn, type Submitted } from '@gleaner/schema';

/** One crawl that this process works on, from its submission until it is let go. */
export class Run {
  /** As last seen. */
  crawl: Crawl | undefined;
  private posts = false;
  private work: Promise<Work> | undefined;
  private started: Promise<Crawl> | undefined;
  private ended: Promise<void> | undefined;

  /** The crawl is cancelled once `signal` aborts, even if nobody is reading it. */
  constructor(
    private readonly runtime: Runtime,
    readonly signal: AbortSignal,
  ) {}

  readonly onProgress = (crawl: Crawl): void => void (this.crawl = crawl);

  private readonly onAbort = (): void => void this.end().catch(() => {});

  async start(request: Submitted, submission: Submission = {}): Promise<Crawl> {
    this.signal.throwIfAborted();
    this.signal.addEventListener('abort', this.onAbort);
    this.posts = Boolean(request.webhook);
    this.started = this.runtime.submit(request, submission);
    this.work = this.started.then(({ id }) => this.runtime.work(id));
    await this.work;
    this.crawl = await this.started;
    return this.crawl;
  }

  /** Throws unless the reader has had all that the crawl had to give. */
  requireWhole(): void {
    this.signal.throwIfAborted();
    if (this.crawl?.status === 'failed') throw new GleanerError('unavailable', `The crawl failed: ${this.crawl.error}`);
  }

  /** Cancels the crawl unless it has ended, and stops the work on it. */
  end(): Promise<void> {
    return (this.ended ??= this.stop());
  }

  private async stop(): Promise<void> {
    this.signal.removeEventListener('abort', this.onAbort);
    // A failure to start has reached the caller.
    const [crawl, work] = await Promise.all([this.started?.catch(() => null), this.work?.catch(() => null)]);
    if (!crawl) return;
    try {
      await cancelUnlessEnded(this.runtime.crawls, crawl.id).catch(nullOn('not_found'));
      if (this.posts && !this.signal.aborted) await this.runtime.awaitWebhook(crawl.id, this.signal);
      this.crawl = (await this.runtime.crawls.get(crawl.id).catch(nullOn('not_found'))) ?? crawl;
    } finally {
      await work?.stop(0);
    }
  }
}
