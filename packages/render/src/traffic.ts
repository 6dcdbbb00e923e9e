import { createHash } from 'node:crypto';
import { shown } from './messages.ts';
import type { Ask, Entry } from './types.ts';
import { WorkClock } from './work-clock.ts';

/** The most time that a page may be kept waiting by its host's limits without its clock running. */
const MAX_EXCUSED_MS = 120_000;
/** A request is polling once it has been made this often, or in this many bursts with other numbers and parameters. */
const SAME_REQUESTS = 2;
const SIMILAR_BURSTS = 20;
const BURST_GAP_MS = 30;
const TIMESTAMP_OR_RANDOM = /\d{9,}/g;

export interface TrafficState {
  now: number;
  open: number;
  /** Open requests that are not polls. */
  openNews: number;
  /** When a request last began or ended; and the same without polls. */
  activeAt: number;
  newsAt: number;
  /** Whether a request has begun or ended since the page was last waited for. */
  hasStirred: boolean;
}

/** A page's open requests, and its clock, which stands still while only a host's limits or a busy machine hold the page up. */
export class Traffic {
  private readonly open = new Set<Entry>();
  private readonly counts = new Map<string, { requests: number; bursts: number; at: number }>();
  private now = 0;
  private excusedMs = 0;
  private activeAt = 0;
  private newsAt = 0;
  private hasStirred = false;
  private onIdle: (() => void) | undefined;

  constructor(private readonly clock = new WorkClock()) {}

  begin({ url, type, body }: Pick<Ask, 'url' | 'type' | 'body'>, realTime: number): Entry {
    const same = this.count(`${url.href} ${body?.toString('latin1') ?? ''}`.replace(TIMESTAMP_OR_RANDOM, ''), realTime);
    const isData = type === 'XHR' || type === 'Fetch';
    const bursts = isData ? this.count(url.origin + url.pathname.replace(/\d+/g, ''), realTime).bursts : 0;
    const entry = { url, isPoll: same.requests > SAME_REQUESTS || bursts > SIMILAR_BURSTS, isHeld: false };
    this.open.add(entry);
    this.note(entry);
    return entry;
  }

  end(entry: Entry): void {
    this.open.delete(entry);
    this.note(entry);
    if (this.open.size === 0) this.onIdle?.();
  }

  /** Resolves once no request is open, or after `ms`. */
  async idle(ms: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    if (this.open.size > 0) await new Promise<void>((resolve) => (timer = setTimeout((this.onIdle = resolve), ms)));
    clearTimeout(timer);
    this.hasStirred = false;
  }

  /** A request that is made again because of a press or a scroll is no poll. */
  forget(): void {
    this.counts.clear();
  }

  /** What is open now has been waited for already. */
  writeOff(): void {
    for (const entry of this.open) entry.isPoll = true;
  }

  /** Moves the clock on, and gives its time. */
  tick(realTime: number): number {
    const passed = this.clock.step(realTime);
    const news = this.news();
    const isExcused = news.length > 0 && news.every(({ isHeld }) => isHeld) && this.excusedMs < MAX_EXCUSED_MS;
    if (isExcused) this.excusedMs += passed;
    else this.now += passed;
    return this.now;
  }

  state(realTime: number): TrafficState {
    const { activeAt, newsAt, hasStirred } = this;
    const now = this.tick(realTime);
    return { now, open: this.open.size, openNews: this.news().length, activeAt, newsAt, hasStirred };
  }

  /** The oldest open request that is not a poll. */
  awaited(): string | undefined {
    const [entry] = this.news();
    return entry && shown(entry.url);
  }

  private news(): Entry[] {
    return [...this.open].filter(({ isPoll }) => !isPoll);
  }

  private note({ isPoll }: Entry): void {
    this.hasStirred = true;
    this.activeAt = this.now;
    if (!isPoll) this.newsAt = this.now;
  }

  private count(text: string, at: number): { requests: number; bursts: number } {
    const key = createHash('sha1').update(text).digest('base64');
    const last = this.counts.get(key) ?? { requests: 0, bursts: 0, at: -Infinity };
    const count = { requests: last.requests + 1, bursts: last.bursts + Number(at - last.at >= BURST_GAP_MS), at };
    this.counts.set(key, count);
    return count;
  }
}
