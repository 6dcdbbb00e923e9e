import type { Chromium } from './chromium.ts';
import { browserLost } from './failures.ts';
import { Tab, type TabOwner } from './tab.ts';
import { afterWork } from './work-clock.ts';

/** A browser that takes longer than this to open or close a tab is stuck. */
const STUCK_MS = 20_000;
/** A page that keeps its tab for longer than this once it has been read is stuck. */
const WIPE_MS = 3000;
const IDLE_MS = 10_000;
const MAX_IDLE = 8;

/** One browser's tabs. A tab serves one origin of one crawl, a page at a time. */
export class Tabs {
  /** With the timer that closes each, the oldest first. */
  private readonly idle = new Map<Tab, NodeJS.Timeout>();

  /** `onLost` is called when the browser has stopped or is stuck. */
  constructor(
    readonly chromium: Chromium,
    private readonly onLost: () => void,
  ) {
    chromium.browser.once('closed', onLost);
  }

  open(owner: TabOwner): Promise<Tab> {
    return this.unlessStuck(Tab.open(this.chromium.browser, owner));
  }

  /** A tab that may still hold the last page of its owner. */
  async take(owner: TabOwner): Promise<Tab> {
    const tab = [...this.idle.keys()].findLast((each) => each.isSound && each.owner.key === owner.key);
    if (!tab) return this.open(owner);
    this.wake(tab);
    return tab;
  }

  /** The tab with nothing left of its last page, or a new one in its place. */
  async clean(tab: Tab): Promise<Tab> {
    if (tab.isBlank) return tab;
    if (!tab.isWorn && (await this.within(WIPE_MS, tab.wipe())) !== 'failed') return tab;
    this.discard(tab);
    return this.open(tab.owner);
  }

  /** A page that the next one will not go on from is ended at once, since its scripts would keep running. */
  async keep(tab: Tab): Promise<void> {
    if (!tab.app && (tab.isWorn || (await this.within(WIPE_MS, tab.wipe())) === 'failed')) return this.discard(tab);
    this.idle.set(tab, setTimeout(() => this.discard(tab), IDLE_MS).unref());
    if (this.idle.size > MAX_IDLE) this.discard(this.idle.keys().next().value!);
  }

  discard(tab: Tab): void {
    this.wake(tab);
    this.unlessStuck(tab.close()).catch(() => {});
  }

  private wake(tab: Tab): void {
    clearTimeout(this.idle.get(tab));
    this.idle.delete(tab);
  }

  private async unlessStuck<Value>(step: Promise<Value>): Promise<Value> {
    const value = await this.within(STUCK_MS, step);
    if (value !== 'failed') return value;
    this.onLost();
    throw browserLost();
  }

  private within<Value>(ms: number, step: Promise<Value>): Promise<Value | 'failed'> {
    return new Promise((resolve) => {
      const stopWatching = afterWork(ms, this.chromium.cpuWait, () => resolve('failed'));
      void step.then(resolve, () => resolve('failed')).finally(stopWatching);
    });
  }
}
