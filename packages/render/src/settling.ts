import type { TrafficState } from './traffic.ts';

/** What a page shows at one moment. */
export interface Look {
  /** Characters of text. */
  text: number;
  /** Changes with the text and the links. */
  digest: number;
  /** Whether a short timer or the load event is pending. */
  timers: boolean;
}

/** With no more text than this, a page is still a shell. */
const SHELL_TEXT = 80;
/** For a page in which nothing is under way. */
const QUIET_MS = 200;
/** Time also passes while a page is too busy to be looked at, so its calm must be seen this many times. */
const CALM_LOOKS = 3;
/** For a page that is blank or never rests, but makes no new request and gains no text. */
const PATIENCE_MS = 2500;
/** From its first text, for a page that never stops growing or has a request that is never answered. */
const LONGEST_MS = 10_000;

export const isBlank = ({ text }: Look): boolean => text <= SHELL_TEXT;

/** Decides from a series of looks when a page is done. All times are those of the traffic's clock. */
export class Settling {
  private digest: number | undefined;
  private mostText = 0;
  private stirredAt = 0;
  private looksSinceStir = 0;
  private looksSinceNews = 0;
  private grewAt = 0;
  private shownAt = Infinity;
  private settledAt = Infinity;

  constructor(private readonly extraMs: number) {}

  isOver(look: Look, traffic: TrafficState): boolean {
    const { now } = traffic;
    if (look.digest !== this.digest || look.timers || traffic.open > 0)
      [this.stirredAt, this.looksSinceStir] = [now, 0];
    // What looks like polling may be how a blank page gathers its content.
    const [open, activeAt] = isBlank(look) ? [traffic.open, traffic.activeAt] : [traffic.openNews, traffic.newsAt];
    if (look.text > this.mostText || open > 0) [this.grewAt, this.looksSinceNews] = [now, 0];
    if (!isBlank(look)) this.shownAt = Math.min(this.shownAt, now);
    this.digest = look.digest;
    this.mostText = Math.max(this.mostText, look.text);

    const isQuiet =
      this.looksSinceStir++ >= CALM_LOOKS &&
      !isBlank(look) &&
      now - Math.max(this.stirredAt, traffic.activeAt) >= QUIET_MS;
    const isStale = this.looksSinceNews++ >= CALM_LOOKS && now - Math.max(this.grewAt, activeAt) >= PATIENCE_MS;
    if (isQuiet || isStale || now - this.shownAt >= LONGEST_MS) this.settledAt = Math.min(this.settledAt, now);
    return now - this.settledAt >= this.extraMs;
  }
}
