import type { Look } from '#page';
import type { TrafficState } from './traffic.ts';

/** How long to wait for a page. */
export interface Patience {
  /** For a page in which nothing is under way. */
  quietMs: number;
  /** For a page that is blank or never rests, but makes no new request and gains no text. */
  restlessMs: number;
  /** Added to either. */
  extraMs: number;
  /** Whether a blank page is taken to be unfinished. */
  expectsText: boolean;
}

export const AFTER_LOAD: Patience = { quietMs: 200, restlessMs: 2500, extraMs: 0, expectsText: true };
export const AFTER_ACTION: Patience = { ...AFTER_LOAD, quietMs: 80, expectsText: false };

/** `quiet` and `restless` say how the page was when the wait for it ended. */
export type Settled = 'quiet' | 'restless';

/** With no more text than this, a page is still a shell. */
const SHELL_TEXT = 80;
/** Time also passes while a page is too busy to be looked at, so a restless one must be seen this many times. */
const LEAST_LOOKS = 3;
/** From its first text, for a page that never stops growing or has a request that is never answered. */
const LONGEST_MS = 10_000;

export const isBlank = ({ text }: Look): boolean => text <= SHELL_TEXT;

/** Decides from a series of looks when a page is done. All times are those of the traffic's clock. */
export class Settling {
  private digest: number | undefined;
  private mostText = 0;
  private stirredAt: number;
  private looksSinceNews = 0;
  private grewAt: number;
  private shownAt = Infinity;
  private settledAt = Infinity;

  constructor(
    private readonly patience: Patience,
    beganAt: number,
  ) {
    this.stirredAt = this.grewAt = beganAt;
  }

  judge(look: Look, traffic: TrafficState): Settled | 'unsettled' {
    const { now } = traffic;
    const { quietMs, restlessMs, extraMs, expectsText } = this.patience;
    const isUnfinished = expectsText && isBlank(look);
    const hasChanged = !look.isCalm && look.digest !== this.digest;
    if (hasChanged || look.timers || traffic.open > 0 || traffic.hasStirred) this.stirredAt = now;
    // What looks like polling may be how a blank page gathers its content.
    const [open, activeAt] = isUnfinished ? [traffic.open, traffic.activeAt] : [traffic.openNews, traffic.newsAt];
    if (look.text > this.mostText || open > 0) [this.grewAt, this.looksSinceNews] = [now, 0];
    if (!isUnfinished) this.shownAt = Math.min(this.shownAt, now);
    this.digest = look.digest;
    this.mostText = Math.max(this.mostText, look.text);

    // A look lasts `quietMs` by the wall clock, of which a little is always spent waiting for a CPU.
    const isQuiet = !isUnfinished && now - Math.max(this.stirredAt, traffic.activeAt) >= quietMs / 2;
    const isStale = this.looksSinceNews++ >= LEAST_LOOKS && now - Math.max(this.grewAt, activeAt) >= restlessMs;
    if (isQuiet || isStale || now - this.shownAt >= LONGEST_MS) this.settledAt = Math.min(this.settledAt, now);
    if (now - this.settledAt < extraMs) return 'unsettled';
    return isQuiet ? 'quiet' : 'restless';
  }
}
