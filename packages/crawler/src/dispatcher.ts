import { randomUUID } from 'node:crypto';
import type { Alarm, Engine, Faults, PagesJob } from '@gleaner/engine';
import { type DueLanes, type Holding, originOfLane, type Track } from '@gleaner/frontier';
import { Agenda } from './agenda.ts';
import type { CrawlContext } from './crawl-context.ts';
import type { CrawlContexts } from './crawl-contexts.ts';
import { leasePages } from './dispatch.ts';
import { allowanceOf, type Claim, heldBy, type Room } from './slots.ts';
import { Standbys } from './standbys.ts';
import { Turnstile } from './turnstile.ts';

export const PAGES_A_JOB = 32;
const CRAWLS_A_ROUND = 16;
/** Pages are leased ahead only while they and the open requests take no more than this share of the slots. */
const STANDBY_SHARE = 0.75;
/** Another worker's commit may fill a lane at any time; a crawl with nothing in work changes only with a notice. */
const BUSY_POLL_MS = 100;
export const IDLE_POLL_MS = 1000;
/** A running crawl that has had no work anywhere for this long has lost some of its state. */
const STRANDED_MS = 5000;

export interface DispatcherOptions {
  faults: Faults;
  queue: string;
  track: Track;
  slots: number;
  urgent: boolean;
  /** The signature of the worker's plug-ins. It takes no pages of a crawl that has others. */
  plugins: string;
  /** Called for a crawl that has pages waiting for a browser. */
  onRenders(crawlId: string): void;
}

/** Decides for one intake which crawls get jobs, and how many pages are leased ahead. */
export class Dispatcher {
  readonly agenda = new Agenda();
  readonly standbys: Standbys;
  /** Names the intake to the frontier. */
  readonly holder = randomUUID();
  private readonly turnstiles = new Map<string, Turnstile>();
  private readonly strandedSince = new Map<string, number>();

  /** `alarm` is rung when a round is due. */
  constructor(
    private readonly engine: Engine,
    private readonly contexts: CrawlContexts,
    private readonly options: DispatcherOptions,
    private readonly alarm: Alarm,
  ) {
    this.standbys = new Standbys(options.urgent, (crawlId) => this.wake(crawlId));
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

  /** Sends back all pages that were leased ahead. */
  dismissAll(): void {
    this.standbys.dismissAll();
    for (const turnstile of this.turnstiles.values()) turnstile.dismiss();
  }

  turnstileOf({ id, options: { maxConcurrency } }: CrawlContext): Turnstile | undefined {
    if (this.options.track !== 'lanes' || !Turnstile.suits(maxConcurrency)) return undefined;
    const turnstile = this.turnstiles.get(id) ?? new Turnstile(maxConcurrency);
    this.turnstiles.set(id, turnstile);
    return turnstile;
  }

  /** Adds a job for each due crawl that has work, and resolves to their ids. */
  async round(room: Room, claims: Claim[]): Promise<string[]> {
    const { slots, faults } = this.options;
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
      return this.dispatchCrawl(crawlId, ahead || want, { holder: this.holder, keepsCap: ahead > 0 }).catch(
        (error: unknown) => {
          this.agenda.drop(crawlId);
          this.agenda.expect(crawlId, IDLE_POLL_MS);
          return faults.strike(crawlId, error, 'cannot start the pages of a crawl');
        },
      );
    });
    return (await Promise.all(dispatches)).filter((jobId) => typeof jobId === 'string');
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

  private async dispatchCrawl(crawlId: string, want: number, holding: Holding): Promise<string | void> {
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
      .add(name, leased.job, { jobId: leased.jobId, removeOnComplete: true, removeOnFail: true });
    return leased.jobId;
  }
}
