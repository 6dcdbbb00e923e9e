import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Alarm, type Engine, type FailedPageJob, type PagesJob } from '@gleaner/engine';
import { type DueLanes, type Holding, LEASE_MS, originOfLane, type Track } from '@gleaner/frontier';
import { type Job, Worker } from 'bullmq';
import { Agenda } from './agenda.ts';
import type { CrawlContext } from './crawl-context.ts';
import type { CrawlContexts } from './crawl-contexts.ts';
import { leasePages } from './dispatch.ts';
import { showFailedPage } from './failed-pages.ts';
import { type JobHost, runJob } from './job.ts';
import { allowanceOf, busyOf, type Claim, heldBy, type Room, roomOf } from './slots.ts';
import { Standbys } from './standbys.ts';
import { Turnstile } from './turnstile.ts';

const PAGES_A_JOB = 32;
const CRAWLS_A_ROUND = 16;
/** Pages are leased ahead only while they and the open requests take no more than this share of the slots. */
const STANDBY_SHARE = 0.75;
/** A worker that is nearly full lets freed slots gather for this long, into one job instead of many. */
const GATHER_MS = 100;
/** For jobs that this worker did not add: those of a worker that died, and Bull Board's retries. */
const QUEUE_POLL_MS = 250;
/** Another worker's commit may fill a lane at any time; a crawl with nothing in work changes only with a notice. */
const BUSY_POLL_MS = 100;
const IDLE_POLL_MS = 1000;
/** A running crawl that has had no work anywhere for this long has lost some of its state. */
const STRANDED_MS = 5000;

export interface IntakeOptions extends Pick<JobHost, 'pool' | 'faults' | 'onSettled'> {
  queue: string;
  track: Track;
  slots: number;
  urgent: boolean;
  /** The signature of the worker's plug-ins. It takes no pages of a crawl that has others. */
  plugins: string;
  /** While this is false, no work is taken. */
  isFit: () => boolean;
  /** Called for a crawl that has pages waiting for a browser. */
  onRenders(crawlId: string): void;
}

/** Fills one set of slots. It takes the jobs that wait in its queue, and when there are none it dispatches more. */
export class Intake {
  readonly agenda = new Agenda();
  private readonly alarm = new Alarm();
  private readonly worker: Worker<PagesJob | FailedPageJob>;
  private readonly running = new Set<Promise<void>>();
  private readonly claims = new Map<Claim, AbortController>();
  private readonly strandedSince = new Map<string, number>();
  private readonly standbys: Standbys;
  private readonly turnstiles = new Map<string, Turnstile>();
  private readonly holder = randomUUID();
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
    this.standbys = new Standbys(options.urgent, (crawlId) => this.wake(crawlId));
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

  wake(crawlId: string): void {
    this.agenda.expect(crawlId);
    this.alarm.ring();
  }

  /** Someone has changed the crawl. It may be paused, so the pages that were leased ahead go back. */
  heed(crawlId: string): void {
    this.standbys.dismiss(crawlId);
    this.turnstiles.get(crawlId)?.dismiss();
    this.wake(crawlId);
  }

  /** A commit may have filled the crawl's lanes. A lane with pages on standby asks for more by itself. */
  noteCommit(crawlId: string, lane: string): void {
    const standby = this.standbys.find(crawlId, lane);
    const isStocked = standby?.hasWaiting && standby.shortfall === 0;
    if (!isStocked && this.agenda.has(crawlId)) this.wake(crawlId);
  }

  /** Makes these the crawls that it looks at. */
  follow(crawlIds: Set<string>): void {
    this.agenda.keepOnly(crawlIds);
    for (const [id, { isIdle }] of this.turnstiles) if (isIdle && !crawlIds.has(id)) this.turnstiles.delete(id);
    for (const id of crawlIds) if (!this.agenda.has(id)) this.wake(id);
  }

  /** Lets the pages in work finish for up to `graceMs`, and hands the rest back. */
  async stop(graceMs: number): Promise<void> {
    this.stopping = true;
    this.standbys.dismissAll();
    for (const turnstile of this.turnstiles.values()) turnstile.dismiss();
    this.alarm.ring();
    const drained = this.loop.then(() => Promise.all(this.running));
    await Promise.race([drained, sleep(graceMs, null, { ref: false })]);
    this.abandon();
    await Promise.race([drained, sleep(1000, null, { ref: false })]);
    void this.worker.close(true).catch((error: unknown) => this.report(error, 'cannot close the queue'));
  }

  private get queuePollMs(): number {
    return this.agenda.isEmpty ? IDLE_POLL_MS : QUEUE_POLL_MS;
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
            Math.min(Math.ceil(Math.max(this.roomInMs(), this.agenda.nextInMs())), this.queuePollMs),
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
    const host: JobHost = {
      ...this.options,
      standbys: this.standbys,
      holder: this.holder,
      turnstileOf: (crawl) => this.turnstileOf(crawl),
      signal: aborter.signal,
      freeSlot,
    };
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

  private turnstileOf({ id, options: { maxConcurrency } }: CrawlContext): Turnstile | undefined {
    if (this.options.track !== 'lanes' || !Turnstile.suits(maxConcurrency)) return undefined;
    const turnstile = this.turnstiles.get(id) ?? new Turnstile(maxConcurrency);
    this.turnstiles.set(id, turnstile);
    return turnstile;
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
    const { slots, faults } = this.options;
    const [room, claims] = [this.room(), [...this.claims.keys()]];
    const crawlIds = this.agenda.take(
      Math.min(room.free > 0 ? room.free : room.lendable, CRAWLS_A_ROUND),
      IDLE_POLL_MS,
    );
    const dispatches = crawlIds.map(async (crawlId) => {
      const want = Math.min(allowanceOf(crawlId, slots, claims, room, crawlIds.length), PAGES_A_JOB);
      // Pages that wait at a turnstile take slots, so only a worker with many to spare leases them.
      const ahead = room.free >= slots / 4 ? (this.turnstiles.get(crawlId)?.jobSize(want) ?? 0) : 0;
      const isStocked = ahead > 0 && heldBy(crawlId, claims) > ahead;
      if (want < 1 || isStocked || faults.restMs(crawlId) > 0) return this.agenda.expect(crawlId, BUSY_POLL_MS);
      await this.dispatchCrawl(crawlId, ahead || want, { holder: this.holder, keepsCap: ahead > 0 }).catch(
        (error: unknown) => {
          this.agenda.drop(crawlId);
          this.agenda.expect(crawlId, IDLE_POLL_MS);
          return faults.strike(crawlId, error, 'cannot start the pages of a crawl');
        },
      );
    });
    await Promise.all(dispatches);
    return this.expected.size > 0;
  }

  private async failIfStranded(crawlId: string, due: DueLanes | null): Promise<void> {
    const isStranded =
      due && due.room > 0 && due.lanes.length === 0 && due.nextInMs === undefined && !due.busy && !due.renders;
    if (!isStranded) return void this.strandedSince.delete(crawlId);
    const since = this.strandedSince.get(crawlId) ?? performance.now();
    this.strandedSince.set(crawlId, since);
    if (performance.now() - since < STRANDED_MS) return;
    this.strandedSince.delete(crawlId);
    await this.options.faults.fail(crawlId, 'Its state in Redis is damaged: pages are pending, but none is queued.');
  }

  private async dispatchCrawl(crawlId: string, want: number, holding: Holding): Promise<void> {
    const { track, queue, urgent, plugins } = this.options;
    const due = await this.engine.patient.frontier.work.due(crawlId, track, want, plugins, holding);
    if (track === 'lanes') await this.failIfStranded(crawlId, due);
    if (!due || (track === 'renders' && !due.renders)) return this.agenda.drop(crawlId);
    if (due.renders && track === 'lanes') this.options.onRenders(crawlId);
    // A page on standby takes up a slot and some of the crawl's room, which no request must be short of.
    const hasSpareSlots = this.standbys.pages + want <= this.options.slots * STANDBY_SHARE;
    const leasesAhead = track === 'lanes' && due.room === want && hasSpareSlots;
    const low = this.standbys.takeLowLanes(crawlId).filter((lane) => !due.lanes.some(({ name }) => name === lane));
    if (leasesAhead) due.lanes.push(...low.slice(0, want - due.lanes.length).map((name) => ({ name, length: want })));
    if (due.lanes.length === 0) {
      return this.agenda.expect(crawlId, Math.min(due.nextInMs ?? Infinity, due.busy ? BUSY_POLL_MS : IDLE_POLL_MS));
    }

    const standbyOf = leasesAhead ? (lane: string) => this.standbys.find(crawlId, lane) : null;
    const leased = await this.contexts.use(crawlId, (crawl) => leasePages(crawl, due, { urgent, holding, standbyOf }));
    // A crawl that has used up its own room gets more only by a commit, which wakes it.
    const isFull = due.room < want && leased?.job.pages.length === due.room;
    this.agenda.expect(crawlId, isFull ? BUSY_POLL_MS : 0);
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
