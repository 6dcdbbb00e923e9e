import { count, elapsed } from '@gleaner/results/wording';
import type { Crawl } from '@gleaner/schema';
import { hasStatusLine, say, showStatus } from './streams.ts';

const DRAW_MS = 100;
/** Where stderr is a file or a pipe, a line now and then shows that the command is alive. */
const LOG_MS = 10_000;
const STALL_MS = 2000;
const ASK_MS = 1000;
const RATE_WINDOW_MS = 5000;

type State = Pick<Crawl, 'status' | 'counts' | 'outcomes'>;

/** The live line. `explain` is asked why, whenever no page has come for a while. */
export class Progress {
  private readonly timer: NodeJS.Timeout | undefined;
  private readonly startedAt = Date.now();
  private samples: { at: number; done: number }[] = [];
  private state: State | undefined;
  private movedAt = Date.now();
  private askedAt = 0;
  private why = '';
  private stopped = false;

  constructor(
    quiet: boolean,
    private readonly explain: () => Promise<string> = async () => '',
  ) {
    if (!quiet) this.timer = setInterval(() => void this.draw(), hasStatusLine() ? DRAW_MS : LOG_MS).unref();
  }

  update(state: State): void {
    if (!this.state) this.samples.push({ at: Date.now(), done: state.counts.done });
    if (state.counts.done !== this.state?.counts.done) [this.movedAt, this.why] = [Date.now(), ''];
    this.state = state;
  }

  stop(): void {
    this.stopped = true;
    clearInterval(this.timer);
    showStatus('');
  }

  private async draw(): Promise<void> {
    const now = Date.now();
    if (now - this.movedAt > STALL_MS && now - this.askedAt > ASK_MS) {
      this.askedAt = now;
      const why = await this.explain().catch(() => 'waiting for the connection to come back');
      if (this.movedAt < now) this.why = why;
    }
    if (this.state && !this.stopped) (hasStatusLine() ? showStatus : say)(this.line(this.state, now));
  }

  private line({ status, counts: { done, total }, outcomes: { ok = 0 } }: State, now: number): string {
    const [first = { at: now, done }] = this.samples;
    this.samples = [...this.samples.filter(({ at }) => now - at < RATE_WINDOW_MS), { at: now, done }];
    const rate = ((done - first.done) * 1000) / Math.max(now - first.at, 1);
    const pace = status === 'paused' ? 'paused' : this.why || `${rate.toFixed(rate < 10 ? 1 : 0)}/s`;
    const others = done > ok ? `, ${count(done - ok)} not ok` : '';
    return `${count(done)}/${count(total, 'page')}${others} · ${elapsed(now - this.startedAt)} · ${pace}`;
  }
}
