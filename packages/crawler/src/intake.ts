import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Alarm, type Engine, type FailedPageJob, type PagesJob } from '@gleaner/engine';
import { LEASE_MS } from '@gleaner/frontier';
import { type Job, Worker } from 'bullmq';
import type { CrawlContexts } from './crawl-contexts.ts';
import { Dispatcher, type DispatcherOptions, IDLE_POLL_MS, PAGES_A_JOB } from './dispatcher.ts';
import { showFailedPage } from './failed-pages.ts';
import { type JobHost, runJob } from './job.ts';
import { busyOf, type Claim, type Room, roomOf } from './slots.ts';

/** A worker that is nearly full lets freed slots gather for this long, into one job instead of many. */
const GATHER_MS = 100;
/** For jobs that this worker did not add: those of a worker that died, and Bull Board's retries. */
const QUEUE_POLL_MS = 250;

export interface IntakeOptions extends DispatcherOptions, Pick<JobHost, 'pool' | 'onSettled'> {
  /** While this is false, no work is taken. */
  isFit: () => boolean;
}

/** Fills one set of slots. It takes the jobs that wait in its queue, and when there are none it dispatches more. */
export class Intake {
  readonly dispatcher: Dispatcher;
  private readonly alarm = new Alarm();
  private readonly worker: Worker<PagesJob | FailedPageJob>;
  private readonly running = new Set<Promise<void>>();
  private readonly claims = new Map<Claim, AbortController>();
  private readonly loop: Promise<void>;
  /** Jobs that this worker added and has not seen again. */
  private readonly expected = new Set<string>();
  private stopping = false;
  private polledAt = performance.now();
  private dispatchedAt = 0;
  private queuePaused = false;

  constructor(
    private readonly engine: Engine,
    private readonly contexts: CrawlContexts,
    private readonly options: IntakeOptions,
  ) {
    this.dispatcher = new Dispatcher(engine, contexts, options, this.alarm);
    const limits = { lockDuration: LEASE_MS, stalledInterval: LEASE_MS, maxStalledCount: 100 };
    this.worker = new Worker(options.queue, null, { ...engine.queues.options, ...limits, autorun: false });
    this.worker.on('error', (error) => this.report(error, 'the queue failed'));
    this.worker.startStalledCheckTimer().catch((error: unknown) => this.report(error, 'cannot check for stalled jobs'));
    this.loop = this.run();
  }

  get busy(): number {
    return busyOf(this.claims.keys());
  }

  /** Gives up the pages in work, of one crawl or of all, and says whether there were any. */
  abandon(crawlId?: string): boolean {
    const claims = [...this.claims].filter(([claim]) => crawlId === undefined || claim.crawlId === crawlId);
    for (const [, aborter] of claims) aborter.abort();
    return claims.length > 0;
  }

  /** Lets the pages in work finish for up to `graceMs`, and hands the rest back. */
  async stop(graceMs: number): Promise<void> {
    this.stopping = true;
    this.dispatcher.dismissAll();
    this.alarm.ring();
    const drained = this.loop.then(() => Promise.all(this.running));
    await Promise.race([drained, sleep(graceMs, null, { ref: false })]);
    this.abandon();
    await Promise.race([drained, sleep(1000, null, { ref: false })]);
    void this.worker.close(true).catch((error: unknown) => this.report(error, 'cannot close the queue'));
  }

  private get queuePollMs(): number {
    return this.dispatcher.agenda.isEmpty ? IDLE_POLL_MS : QUEUE_POLL_MS;
  }

  private report(error: unknown, message: string): void {
    this.options.faults.report(error, message, { queue: this.options.queue });
  }

  private room(): Room {
    const { slots, track, isFit } = this.options;
    if (!isFit()) return { free: 0, lendable: 0 };
    const room = roomOf(slots, [...this.claims.keys()], performance.now());
    // A browser's slots are its tabs, which a page keeps while it waits.
    return track === 'renders' ? { ...room, lendable: room.free } : room;
  }

  private async run(): Promise<void> {
    while (!this.stopping) {
      try {
        await this.takeJobs();
        if (await this.dispatch()) {
          await this.takeJobs();
          // With much in work, a short pause lets freed permits gather too.
          if (this.busy >= 8) await sleep(Math.min(this.busy / 8, 8));
        } else {
          await this.alarm.wait(
            Math.min(Math.ceil(Math.max(this.roomInMs(), this.dispatcher.agenda.nextInMs())), this.queuePollMs),
          );
        }
      } catch (error) {
        if (this.stopping) break;
        this.report(error, 'cannot take work');
        await sleep(IDLE_POLL_MS);
      }
    }
  }

  private async takeJobs(): Promise<void> {
    let more =
      this.expected.size > 0 || (performance.now() - this.polledAt >= this.queuePollMs && this.room().lendable > 0);
    while (more) {
      const lock = randomUUID();
      const job = await this.worker.getNextJob(lock, { block: false });
      this.polledAt = performance.now();
      if (!job) {
        // Another worker took them, or the operator has paused the queue: then no more may pile up in it.
        if (this.expected.size > 0 || this.queuePaused)
          this.queuePaused = await this.engine.queues.get(this.options.queue).isPaused();
        return this.expected.clear();
      }
      const ours = this.expected.delete(job.id!);
      this.begin(job, lock);
      more = (!ours || this.expected.size > 0) && this.room().lendable > 0;
    }
    this.expected.clear();
  }

  private begin(job: Job<PagesJob | FailedPageJob>, lock: string): void {
    const work =
      'pages' in job.data
        ? this.workOn(job as Job<PagesJob>, lock)
        : showFailedPage(this.engine, job as Job<FailedPageJob>, lock);
    const running = work
      .catch((error: unknown) => this.report(error, 'cannot finish a job'))
      .finally(() => this.running.delete(running));
    this.running.add(running);
  }

  private async workOn(job: Job<PagesJob>, lock: string): Promise<void> {
    const { crawlId, pages } = job.data;
    const claim: Claim = { crawlId, pages: pages.length, since: performance.now() };
    const aborter = new AbortController();
    const freeSlot = (): void => {
      claim.pages--;
      this.alarm.ring();
    };
    const host: JobHost = { ...this.options, ahead: this.dispatcher, signal: aborter.signal, freeSlot };
    this.claims.set(claim, aborter);
    try {
      await this.contexts.use(crawlId, (crawl) => runJob(crawl, job, lock, host));
    } catch (error) {
      await this.options.faults.strike(crawlId, error, 'cannot finish the pages of a crawl');
    } finally {
      this.claims.delete(claim);
      this.alarm.ring();
    }
    await job.moveToCompleted(null, lock, false);
  }

  private roomInMs(): number {
    const { free, lendable } = this.room();
    if (lendable < 1 || this.queuePaused) return Infinity;
    const gathers = free < Math.min(this.options.slots / 4, PAGES_A_JOB);
    return gathers ? this.dispatchedAt + GATHER_MS - performance.now() : 0;
  }

  /** Resolves to whether it added any job. */
  private async dispatch(): Promise<boolean> {
    if (this.roomInMs() > 0 || this.stopping) return false;
    const jobIds = await this.dispatcher.round(this.room(), [...this.claims.keys()]);
    for (const jobId of jobIds) this.expected.add(jobId);
    if (jobIds.length > 0) this.dispatchedAt = performance.now();
    return this.expected.size > 0;
  }
}
