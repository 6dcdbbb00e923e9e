import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FetchResponse } from '@gleaner/fetcher';
import type { HostUse, RateLimiter, Release, TokenRequest } from '@gleaner/rate-limit';
import { Postponed } from '@gleaner/retry';

/** Longer than this, a page goes back to its lane rather than sleep in a slot. */
export const SHORT_WAIT_MS = 150;
/** A token that is used later than this is taken again, or late requests would bunch up with those on time. */
const STALE_MS = 40;
/** Below this gap between requests, lateness is lost in the noise. */
const NEGLIGIBLE_GAP_MS = 2;

export type Limiter = Pick<RateLimiter, 'acquire' | 'takeToken' | 'release' | 'renew' | 'capOf'>;

/** A permit on its way to a page. */
export interface Handover {
  name: string;
  /** Set unless the permit is new. */
  handedOn?: TokenRequest['handedOn'];
}

/** Has pages that could use a permit next. */
export interface PermitKeeper {
  readonly crawl: string;
  /** False if no page took it. */
  handOn(handover: Handover): boolean;
  released(): void;
}

/** Leave to have a request open to a host. Requests under one permit follow each other, each with its own rate token. */
export class Permit {
  readonly name: string;
  private readonly report: Release;
  private handedOn: Handover['handedOn'];
  /** The last request's. Only a permit whose request is wholly over may be handed on. */
  private answer: Pick<FetchResponse, 'isComplete'> = { isComplete: true };
  private slowed = false;
  private released: Promise<boolean> | undefined;

  /** It stays in `held`, whose permits the job renews, until it is released. */
  constructor(
    private readonly limiter: Limiter,
    private readonly held: Set<Permit>,
    readonly use: HostUse,
    { name, handedOn }: Handover,
    private readonly keeper?: PermitKeeper,
  ) {
    this.name = name;
    this.handedOn = handedOn;
    this.report = { permit: name, sent: handedOn !== undefined, latencyMs: handedOn?.latencyMs };
    held.add(this);
  }

  get isHeld(): boolean {
    return this.released === undefined;
  }

  /** Resolves at the moment when a request may be sent. Throws `Postponed` if that is over `maxWaitMs` away. */
  async takeToken(crawlDelayMs: number, maxWaitMs: number, signal: AbortSignal): Promise<void> {
    this.answer = { isComplete: false };
    // The allowance grows, so that a distant Redis or a very busy process still gets through.
    for (let staleMs = STALE_MS; ; staleMs *= 2) {
      const asked = performance.now();
      const {
        taken,
        waitMs,
        gapMs,
        slowed = false,
      } = await this.limiter.takeToken(this.use, {
        permit: this.name,
        crawlDelayMs,
        maxWaitMs,
        handedOn: this.handedOn,
      });
      if (this.handedOn) this.handedOn = this.report.latencyMs = undefined;
      this.slowed ||= slowed;
      if (!taken) throw new Postponed(Math.max(waitMs - SHORT_WAIT_MS / 2, 0));
      if (waitMs >= 1) await sleep(waitMs, undefined, { signal });
      signal.throwIfAborted();
      if (gapMs < NEGLIGIBLE_GAP_MS || performance.now() - asked - waitMs <= staleMs) break;
    }
    this.report.sent = true;
  }

  /** Notes how the host answered, for the fleet to learn from at the release. */
  observe(response: FetchResponse, latencyMs: number, retryAfterMs: number | null): void {
    const { status } = response;
    this.answer = response;
    this.report.latencyMs = Math.round(latencyMs);
    if (status === 429 || status === 503) this.report.pushback = { status, pauseMs: retryAfterMs ?? 0 };
  }

  /** Resolves to whether the host was slowed down. A release that fails costs the permit's lifetime and nothing else. */
  release(): Promise<boolean> {
    this.held.delete(this);
    return (this.released ??= this.handOn() ? Promise.resolve(this.slowed) : this.giveBack());
  }

  /** Waits for a permit of the same crawl on another host. */
  async onHost(hostname: string, crawl: string, signal: AbortSignal, speed = this.use.speed): Promise<Permit> {
    const use = { hostname, speed };
    for (;;) {
      const { permits, retryInMs } = await this.limiter.acquire(use, {
        crawl,
        urgent: true,
        want: 1,
        name: randomUUID(),
      });
      if (permits[0]) return new Permit(this.limiter, this.held, use, { name: permits[0] });
      await sleep(retryInMs, undefined, { signal });
    }
  }

  private handOn(): boolean {
    const { keeper, name, report } = this;
    if (!keeper || !this.answer.isComplete || report.pushback) return false;
    return keeper.handOn({ name, handedOn: { crawl: keeper.crawl, latencyMs: report.latencyMs } });
  }

  private async giveBack(): Promise<boolean> {
    const slowed = await this.limiter.release(this.use, this.report).catch(() => false);
    this.keeper?.released();
    return slowed || this.slowed;
  }
}
