import { addAbortListener, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Snapshot } from '#page';
import { isOpenApi } from '@gleaner/extraction/openapi';
import { Refused } from '@gleaner/retry';
import { joinApiParts } from './api-parts.ts';
import type { CpuWait } from './cpu-wait.ts';
import { BOUNDS, explore, type Explored } from './exploring.ts';
import { browserLost, refused } from './failures.ts';
import { Interceptor } from './interceptor.ts';
import type { Replies } from './replies.ts';
import { takeScreenshot } from './screenshot.ts';
import { AFTER_ACTION, AFTER_LOAD, isBlank, type Patience, type Settled, Settling } from './settling.ts';
import type { Tab } from './tab.ts';
import { Traffic } from './traffic.ts';
import type { RenderJob, Shown } from './types.ts';
import { afterWork, WorkClock } from './work-clock.ts';

const TICK_MS = 100;
/** Once its time is up, a page has this long to hand over what it shows. */
const LAST_LOOK_MS = 3000;
/** A page is looked at this often while it has requests open. */
const BUSY_LOOK_MS = 300;
/** A page that never rests is not waited for again in full after each press. */
const RESTLESS_ACTION_MS = 500;
const LONGEST_DELAY_MS = 6000;
/** Chromium drops its connection, and with it every page, on a message of 100 MB. */
export const MAX_DOCUMENT_BYTES = 64 * 1024 * 1024;

export type Showed =
  /** `isReusable` says that the page has a router, is at rest, and is as it was loaded. */
  { kind: 'shown'; shown: Shown; lines: string; isReusable: boolean } | { kind: 'left'; url: URL };

export interface Stage {
  tab: Tab;
  replies: Replies;
  cpuWait: CpuWait;
  /** The labels of the menus that have been opened on the site's other pages. */
  menus: Set<string>;
}

/** One page's time in a tab. Whatever ends it first decides the result. */
export class Showing {
  private readonly ended = new AbortController();
  private readonly tab: Tab;
  private readonly traffic: Traffic;
  private readonly interceptor: Interceptor;
  private overtime = false;

  constructor(
    private readonly job: RenderJob,
    private readonly stage: Stage,
  ) {
    this.tab = stage.tab;
    this.traffic = new Traffic(new WorkClock(stage.cpuWait));
    this.interceptor = new Interceptor(job, stage.replies, this.traffic, (url) => this.end({ kind: 'left', url }));
  }

  /** By a new load, or by the router of the app that the tab has loaded. Throws `Refused`. */
  async show(by: 'load' | 'router'): Promise<Showed> {
    const { tab, job } = this;
    job.signal.throwIfAborted();
    const ended = once(this.ended.signal, 'abort');
    const listener = addAbortListener(job.signal, () => this.end(job.signal.reason));
    tab.guest = {
      onRequest: (paused) => void this.interceptor.handle(tab, paused).catch(() => {}),
      onCrash: () => this.end(refused('unreadable', 'It crashed its browser tab, or used too much memory.')),
      onClose: () => this.end(browserLost()),
    };
    const stopClock = this.keepTime();
    // A call that fails because the page crashed may say so before the event does.
    this.run(by).then(
      (showed) => this.end(showed),
      (error: unknown) =>
        error instanceof Refused ? this.end(error) : setTimeout(() => this.end(browserLost()), 5 * TICK_MS).unref(),
    );
    await ended;
    tab.guest = undefined;
    stopClock();
    listener[Symbol.dispose]();
    job.signal.throwIfAborted();
    const result = this.ended.signal.reason as Showed | Refused;
    if (result instanceof Refused) throw result;
    return result;
  }

  private end(result: Showed | Refused): void {
    this.ended.abort(result);
  }

  private async run(by: 'load' | 'router'): Promise<Showed> {
    const { tab, job, interceptor } = this;
    if (by === 'router') interceptor.phase = 'loading';
    await (by === 'load' ? tab.load(job.page.url) : tab.goTo(job.page.url));
    const quietMs = by === 'load' ? AFTER_LOAD.quietMs : AFTER_LOAD.quietMs / 2;
    let settled = await this.settle({ ...AFTER_LOAD, quietMs, extraMs: job.limits.renderWaitMs });
    if (await this.waitOutDelay()) settled = await this.settle(AFTER_LOAD);
    const { presses, bound } = (await this.showsApi())
      ? { presses: 0, bound: 'none' as const }
      : await this.explore(settled);

    const { html, links, anchorParameters, lines, hasRouter } = await this.read();
    const shown: Shown = {
      html,
      anchorParameters,
      links: [...links, ...interceptor.links],
      trouble: interceptor.trouble,
      actions: [...interceptor.actions],
      cutShort: this.explain(bound),
      screenshot: job.screenshot ? await takeScreenshot(tab) : undefined,
    };
    const isReusable = hasRouter && settled === 'quiet' && presses === 0 && !shown.trouble && !shown.cutShort;
    return { kind: 'shown', shown, lines, isReusable };
  }

  /** A page whose scripts have shown nothing yet may be waiting to fill itself, or to leave. Gives whether it was. */
  private async waitOutDelay(): Promise<boolean> {
    const { tab, job, traffic } = this;
    if (!(await tab.call('isDelaying'))) return false;
    // It is not counted in the browser, where the page's Trusted Types policy may forbid the parsing of HTML.
    const { textLengthOf } = await import('@gleaner/extraction/text-length');
    const { url, bytes, headers } = job.page;
    const servedLength = textLengthOf({ url: url.href, bytes, contentType: headers['content-type'] ?? null });
    if (!(await tab.call('isAsServed', servedLength))) return false;
    const until = traffic.tick(performance.now()) + LONGEST_DELAY_MS;
    do await sleep(BUSY_LOOK_MS, undefined, { signal: this.ended.signal });
    while (!this.overtime && traffic.tick(performance.now()) < until && (await tab.call('isDelaying')));
    return true;
  }

  /** A viewer draws only what is unfolded and in view, and its document has it all. */
  private async showsApi(): Promise<boolean> {
    const { tab, interceptor } = this;
    const fetched = this.stage.replies.data().findLast(({ text }) => isOpenApi(text));
    const { url, text } = fetched ?? { url: this.job.page.url, text: await tab.call('heldApi') };
    if (!isOpenApi(text) || !(await tab.call('hasViewer'))) return false;
    // No script could read another origin's file unless that origin allowed it.
    const whole = await joinApiParts(text, url, async (part) =>
      part.origin === url.origin ? interceptor.fetchText(part) : undefined,
    );
    await tab.call('showApi', whole);
    return true;
  }

  private explore(settled: Settled): Promise<Explored> {
    const patience = settled === 'quiet' ? AFTER_ACTION : { ...AFTER_ACTION, restlessMs: RESTLESS_ACTION_MS };
    return explore({
      tab: this.tab,
      menus: this.stage.menus,
      beforeAction: () => {
        this.ended.signal.throwIfAborted();
        this.interceptor.phase = 'explored';
        if (settled === 'quiet') this.traffic.forget();
        else this.traffic.writeOff();
      },
      settle: () => this.settle(patience),
      isOvertime: () => this.overtime,
    });
  }

  private async read(): Promise<Snapshot> {
    const maxBytes = Math.min(this.job.limits.maxBytes, MAX_DOCUMENT_BYTES);
    const snapshot = await this.tab.call('read', maxBytes);
    if (snapshot === 'tooLarge' || Buffer.byteLength(snapshot.html) > maxBytes)
      throw refused('too_large', `Once rendered, the page is larger than the limit of ${maxBytes} bytes.`);
    return snapshot;
  }

  private explain(bound: Explored['bound']): string | undefined {
    const stopped = 'The page had more to show, and reading stopped';
    if (bound === 'loads') return `${stopped} after it had loaded more ${BOUNDS.loads} times.`;
    if (bound === 'presses') return `${stopped} after ${BOUNDS.presses} presses.`;
    if (bound === 'time') return `${stopped} after ${this.job.limits.timeoutMs} ms (timeoutMs).`;
    return this.interceptor.isOverBudget ? `${stopped} at the limit on its requests or their size.` : undefined;
  }

  /** Runs beside the page, which may never answer again. Returns the function that stops it. */
  private keepTime(): () => void {
    const { timeoutMs, renderWaitMs } = this.job.limits;
    const lastLookMs = this.job.screenshot ? 4 * LAST_LOOK_MS : LAST_LOOK_MS;
    let stopLastLook: (() => void) | undefined;
    const giveUp = (): void =>
      this.end(refused('timeout', `Its scripts kept the browser busy for more than ${timeoutMs} ms.`));
    const timer = setInterval(() => {
      this.overtime = this.traffic.tick(performance.now()) >= timeoutMs + renderWaitMs;
      if (this.overtime) stopLastLook ??= afterWork(lastLookMs, this.stage.cpuWait, giveUp);
    }, TICK_MS);
    return () => {
      clearInterval(timer);
      stopLastLook?.();
    };
  }

  private async settle(patience: Patience): Promise<Settled> {
    const { traffic } = this;
    const settling = new Settling(patience, traffic.tick(performance.now()));
    for (;;) {
      await traffic.idle(BUSY_LOOK_MS);
      this.ended.signal.throwIfAborted();
      const look = await this.tab.call('watch', patience.quietMs);
      const settled = settling.judge(look, traffic.state(performance.now()));
      if (settled !== 'unsettled') return settled;
      if (!this.overtime) continue;
      const awaited = traffic.awaited();
      if (!awaited || !isBlank(look)) return 'restless';
      const reason = `After ${this.job.limits.timeoutMs} ms in a browser it showed nothing, and still waited for ${awaited}.`;
      throw new Refused({ outcome: 'timeout', reason, transient: true });
    }
  }
}
