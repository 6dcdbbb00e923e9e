import { addAbortListener } from 'node:events';
import { Refused } from '@gleaner/retry';
import type { BrowserContext, BrowserContextOptions } from 'playwright-core';
import type { Chromium } from './chromium.ts';
import type { CpuWait } from './cpu-wait.ts';
import { afterWork } from './work-clock.ts';

export const LIFE = {
  pages: 200,
  idleMs: 30_000,
  /** A browser that takes longer than this to open or close a page is stuck. */
  stuckMs: 20_000,
  /** After a failed start, pages get the same answer for this long. */
  failedMs: 10_000,
};

interface Generation {
  started: Promise<Chromium>;
  served: number;
  busy: number;
  idle?: NodeJS.Timeout;
}

/** Keeps one browser for new pages, and an old one only until its last page is done. */
export class Browsers {
  private current: Generation | undefined;
  private readonly living = new Set<Generation>();
  private readonly ending = new Set<Promise<unknown>>();
  private closed = false;

  constructor(
    private readonly launch: () => Promise<Chromium>,
    private readonly life = LIFE,
  ) {}

  /** Runs `work` in a context that shares no cookie, storage, cache or process with any other. */
  async use<Value>(
    options: BrowserContextOptions,
    signal: AbortSignal,
    work: (context: BrowserContext, cpuWait: CpuWait) => Promise<Value>,
  ): Promise<Value> {
    if (this.closed) throw new Error('The renderer is closed');
    const generation = (this.current ??= this.start());
    clearTimeout(generation.idle);
    generation.busy++;
    if (++generation.served >= this.life.pages) this.current = undefined;

    let chromium: Chromium | undefined;
    let context: BrowserContext | null = null;
    try {
      chromium = await unlessAborted(generation.started, signal);
      context = await this.unlessStuck(chromium, chromium.browser.newContext(options));
      if (!context) throw browserLost();
      return await work(context, chromium.cpuWait);
    } finally {
      const isSound =
        chromium &&
        context &&
        (await this.unlessStuck(
          chromium,
          context.close().then(() => true),
        ));
      if (chromium && !isSound) this.retire(generation);
      generation.busy--;
      if (generation !== this.current) this.retire(generation);
      else if (generation.busy === 0)
        generation.idle = setTimeout(() => this.retire(generation), this.life.idleMs).unref();
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const generation of this.living) this.end(generation);
    await Promise.all(this.ending);
  }

  private start(): Generation {
    const generation: Generation = { started: this.launch(), served: 0, busy: 0 };
    const retire = (): void => this.retire(generation);
    this.living.add(generation);
    generation.started.then(
      ({ browser }) => browser.once('disconnected', retire),
      () => setTimeout(retire, this.life.failedMs).unref(),
    );
    return generation;
  }

  private retire(generation: Generation): void {
    if (generation === this.current) this.current = undefined;
    if (generation.busy === 0) this.end(generation);
  }

  private end(generation: Generation): void {
    if (!this.living.delete(generation)) return;
    clearTimeout(generation.idle);
    const ending: Promise<unknown> = generation.started
      .then((chromium) => chromium.end())
      .catch(() => {})
      .then(() => this.ending.delete(ending));
    this.ending.add(ending);
  }

  private unlessStuck<Value>({ cpuWait }: Chromium, step: Promise<Value>): Promise<Value | null> {
    return new Promise((resolve) => {
      const stopWatching = afterWork(this.life.stuckMs, cpuWait, () => resolve(null));
      void step.then(resolve, () => resolve(null)).finally(stopWatching);
    });
  }
}

function unlessAborted<Value>(step: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(signal, () => reject(signal.reason));
    void step.then(resolve, reject).finally(() => listener[Symbol.dispose]());
  });
}

/** Any page may be to blame, or none, so each that was open gets another attempt. */
export function browserLost(): Refused {
  return new Refused({ outcome: 'unreadable', reason: 'The browser stopped while it had the page.', transient: true });
}
