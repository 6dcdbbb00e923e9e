import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Alarm, type Engine, type FailedPageJob, type PagesJob } from '@gleaner/engine';
import { LEASE_MS, originOfLane, type Track } from '@gleaner/frontier';
import { messageOf } from '@gleaner/schema';
import { type Job, Worker } from 'bullmq';
import { Agenda } from './agenda.ts';
import type { CrawlContexts } from './crawl-contexts.ts';
import { leasePages } from './dispatch.ts';
import { showFailedPage } from './failed-pages.ts';
import { type JobHost, runJob } from './job.ts';

const PAGES_A_JOB = 32;
const CRAWLS_A_ROUND = 16;
/** A worker that is nearly full lets freed slots gather for this long, into one job instead of many. */
const GATHER_MS = 100;
/** For jobs that this worker did not add: those of a worker that died, and Bull Board's retries. */
const QUEUE_POLL_MS = 250;
/** Another worker's commit may fill a lane at any time; a crawl with nothing in work changes only with a notice. */
const BUSY_POLL_MS = 100;
const IDLE_POLL_MS = 1000;

export interface IntakeOptions extends Pick<JobHost, 'pool' | 'onSettled'> {
  queue: string;
  track: Track;
  slots: number;
  urgent: boolean;
  /** Called for a crawl that has pages waiting for a browser. */
  onRenders(crawlId: string): void;
}

/** Fills one set of slots. It takes the jobs that wait in its queue, and when there are none it dispatches more. */
export class Intake {
  readonly agenda = new Agenda();
  busy = 0;
  private readonly alarm = new Alarm();
  private readonly worker: Worker<PagesJob | FailedPageJob>;
  private readonly running = new Set<Promise<void>>();
  private readonly aborter = new AbortController();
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
    const limits = { lockDuration: LEASE_MS, stalledInterval: LEASE_MS, maxStalledCount: 100 };
    this.worker = new Worker(options.queue, null, { ...engine.queues.options, ...limits, autorun: false });
    this.worker.on('error', () => {});
    this.worker.startStalledCheckTimer().catch(() => {});
    this.loop = this.run();
  }

  wake(crawlId: string): void {
    this.agenda.expect(crawlId);
    this.alarm.ring();
  }

  /** Lets the pages in work finish for up to `graceMs`, and hands the rest back. */
  async stop(graceMs: number): Promise<void> {
    this.stopping = true;
    this.alarm.ring();
    const drained = this.loop.then(() => Promise.all(this.running));
    await Promise.race([drained, sleep(graceMs, null, { ref: false })]);
    this.aborter.abort(new Error('The worker is stopping'));
    await Promise.race([drained, sleep(1000, null, { ref: false })]);
    void this.worker.close(true).catch(() => {});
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
          await this.alarm.wait(Math.min(Math.ceil(Math.max(this.roomInMs(), this.agenda.nextInMs())), QUEUE_POLL_MS));
        }
      } catch (error) {
        if (this.stopping) break;
        this.engine.log.warn({ queue: this.options.queue, error: messageOf(error) }, 'cannot take work');
        await sleep(IDLE_POLL_MS);
      }
    }
  }

  private async takeJobs(): Promise<void> {
    let more =
      this.expected.size > 0 || (this.busy < this.options.slots && performance.now() - this.polledAt >= QUEUE_POLL_MS);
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
      more = (!ours || this.expected.size > 0) && this.busy < this.options.slots;
    }
    this.expected.clear();
  }

  private begin(job: Job<PagesJob | FailedPageJob>, lock: string): void {
    let held = 'pages' in job.data ? job.data.pages.length : 0;
    const free = (count: number): void => {
      [this.busy, held] = [this.busy - count, held - count];
      this.alarm.ring();
    };
    this.busy += held;
    const host: JobHost = { ...this.options, signal: this.aborter.signal, freeSlot: () => free(1) };
    const work = async (): Promise<void> => {
      if (!('pages' in job.data)) return showFailedPage(this.engine, job as Job<FailedPageJob>, lock);
      await this.contexts.use(job.data.crawlId, (crawl) => runJob(crawl, job as Job<PagesJob>, lock, host));
      await job.moveToCompleted(null, lock, false);
    };
    const running = work()
      .catch((error: unknown) => this.engine.log.debug({ job: job.id, error: messageOf(error) }, 'job lost'))
      .finally(() => {
        free(held);
        this.running.delete(running);
      });
    this.running.add(running);
  }

  private roomInMs(): number {
    const { slots } = this.options;
    const free = slots - this.busy;
    if (free < 1 || this.queuePaused) return Infinity;
    return free < Math.min(slots / 4, PAGES_A_JOB) ? this.dispatchedAt + GATHER_MS - performance.now() : 0;
  }

  /** Resolves to whether it added any job. */
  private async dispatch(): Promise<boolean> {
    if (this.roomInMs() > 0 || this.stopping) return false;
    const free = this.options.slots - this.busy;
    const crawlIds = this.agenda.take(Math.min(free, CRAWLS_A_ROUND), IDLE_POLL_MS);
    const want = Math.min(Math.floor(free / crawlIds.length), PAGES_A_JOB);
    await Promise.all(crawlIds.map((crawlId) => this.dispatchCrawl(crawlId, want)));
    return this.expected.size > 0;
  }

  private async dispatchCrawl(crawlId: string, want: number): Promise<void> {
    const { track, queue, urgent } = this.options;
    const due = await this.engine.patient.frontier.work.due(crawlId, track, want);
    if (!due || (track === 'renders' && !due.renders)) return this.agenda.drop(crawlId);
    if (due.renders && track === 'lanes') this.options.onRenders(crawlId);
    if (due.lanes.length === 0) {
      return this.agenda.expect(crawlId, Math.min(due.nextInMs ?? Infinity, due.busy ? BUSY_POLL_MS : IDLE_POLL_MS));
    }

    this.agenda.expect(crawlId);
    const leased = await this.contexts.use(crawlId, (crawl) => leasePages(crawl, due, urgent));
    if (!leased) return;
    const [{ lane, path }, ...others] = leased.job.pages as [PagesJob['pages'][0]];
    const name = `${(originOfLane(lane) + path).slice(0, 200)}${others.length > 0 ? ` and ${others.length} more` : ''}`;
    await this.engine.queues
      .get(queue)
      .add(name, leased.job, { jobId: leased.token, removeOnComplete: true, removeOnFail: true });
    this.expected.add(leased.token);
    this.dispatchedAt = performance.now();
  }
}
