import { addAbortListener } from 'node:events';
import type { Chromium } from './chromium.ts';
import { Tabs } from './tabs.ts';

export const LIFE = {
  pages: 1000,
  idleMs: 30_000,
  /** After a failed start, pages get the same answer for this long. */
  failedMs: 10_000,
};

interface Generation {
  started: Promise<Tabs>;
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

  /** Runs one page's `work` with the tabs of the current browser. */
  async use<Value>(signal: AbortSignal, work: (tabs: Tabs) => Promise<Value>): Promise<Value> {
    if (this.closed) throw new Error('The renderer is closed');
    const generation = (this.current ??= this.start());
    clearTimeout(generation.idle);
    generation.busy++;
    if (++generation.served >= this.life.pages) this.current = undefined;

    try {
      return await work(await unlessAborted(generation.started, signal));
    } finally {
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
    const started = this.launch().then((chromium) => new Tabs(chromium, retire));
    const generation: Generation = { started, served: 0, busy: 0 };
    const retire = (): void => this.retire(generation);
    this.living.add(generation);
    started.catch(() => setTimeout(retire, this.life.failedMs).unref());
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
      .then(({ chromium }) => chromium.end())
      .catch(() => {})
      .then(() => this.ending.delete(ending));
    this.ending.add(ending);
  }
}

function unlessAborted<Value>(step: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(signal, () => reject(signal.reason));
    void step.then(resolve, reject).finally(() => listener[Symbol.dispose]());
  });
}
