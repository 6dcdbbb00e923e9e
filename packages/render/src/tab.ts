import { once, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refused } from '@gleaner/retry';
import type { BrowserContext, CDPSession } from 'playwright-core';
import { browserLost } from './browsers.ts';
import type { CpuWait } from './cpu-wait.ts';
import { PREPARE, PROBE, snapshot } from './in-page.ts';
import { Interceptor } from './interceptor.ts';
import { isBlank, type Look, Settling } from './settling.ts';
import { Traffic } from './traffic.ts';
import type { Rendered, RenderJob } from './types.ts';
import { afterWork, WorkClock } from './work-clock.ts';

const TICK_MS = 50;
const OPEN_MS = 30_000;
/** Once its time is up, a page has this long to hand over what it shows. */
const LAST_LOOK_MS = 3000;
/** Chromium drops its connection, and with it every page, on a message of 100 MB. */
const MAX_DOCUMENT_BYTES = 64 * 1024 * 1024;

/** One page's time in the browser. Whatever ends it first decides the result, and stops all that is under way. */
export class Tab {
  private readonly ended = new AbortController();
  private readonly traffic: Traffic;
  private overtime = false;

  constructor(
    private readonly job: RenderJob,
    private readonly cpuWait: CpuWait,
  ) {
    const { signal } = job;
    this.traffic = new Traffic(new WorkClock(cpuWait));
    setMaxListeners(0, this.ended.signal);
    signal.addEventListener('abort', () => this.end(signal.reason), { signal: this.ended.signal });
    if (signal.aborted) this.end(signal.reason);
  }

  async render(context: BrowserContext): Promise<Rendered> {
    const { signal } = this.ended;
    signal.throwIfAborted();
    const ended = once(signal, 'abort');
    // A call that fails because the page crashed may say so before the event does.
    this.run(context).then(
      (rendered) => this.end(new Finish(rendered)),
      (error: unknown) =>
        error instanceof Refused ? this.end(error) : setTimeout(() => this.end(browserLost()), 10 * TICK_MS).unref(),
    );
    await ended;
    if (signal.reason instanceof Finish) return signal.reason.rendered;
    throw signal.reason;
  }

  private end(reason: unknown): void {
    this.ended.abort(reason);
  }

  private async run(context: BrowserContext): Promise<Rendered> {
    if (this.job.page.bytes.length > MAX_DOCUMENT_BYTES)
      throw refused('too_large', `A page of more than ${MAX_DOCUMENT_BYTES} bytes is not rendered.`);
    const stopWatching = afterWork(OPEN_MS, this.cpuWait, () => this.end(browserLost()));
    const { session, frameId } = await this.open(context).finally(stopWatching);
    const network = this.job.connect(this.ended.signal);
    const interceptor = new Interceptor(this.job.page, network, this.traffic, {
      frameId,
      onLeave: (url) => this.end(new Finish({ redirectsTo: url.href })),
    });
    await interceptor.attach(session);
    this.keepTime();

    const { errorText } = await session.send('Page.navigate', { url: this.job.page.url.href });
    if (errorText) throw refused('unreadable', `The browser cannot show it (${errorText}).`);
    const evaluate = evaluator(session, frameId);
    await this.settle(() => evaluate<Look>(PROBE));

    const maxBytes = Math.min(this.job.limits.maxBytes, MAX_DOCUMENT_BYTES);
    const html = await evaluate<string | null>(snapshot(maxBytes));
    if (html === null || Buffer.byteLength(html) > maxBytes)
      throw refused('too_large', `Once rendered, the page is larger than the limit of ${maxBytes} bytes.`);
    return { html, trouble: interceptor.trouble, actions: [...interceptor.actions] };
  }

  private async open(context: BrowserContext): Promise<{ session: CDPSession; frameId: string }> {
    context.once('close', () => this.end(browserLost()));
    context.on('dialog', (dialog) => void dialog.dismiss().catch(() => {}));
    await context.addInitScript(PREPARE);
    const page = await context.newPage();
    context.on('page', (popup) => void popup.close().catch(() => {}));
    page.once('crash', () => this.end(refused('unreadable', 'It crashed its browser tab, or used too much memory.')));
    const session = await context.newCDPSession(page);
    const { frameTree } = await session.send('Page.getFrameTree');
    return { session, frameId: frameTree.frame.id };
  }

  /** Runs beside the page, which may never answer again. */
  private keepTime(): void {
    const { timeoutMs, renderWaitMs } = this.job.limits;
    const { signal } = this.ended;
    signal.throwIfAborted();
    let stopLastLook: (() => void) | undefined;
    const giveUp = (): void =>
      this.end(refused('timeout', `Its scripts kept the browser busy for more than ${timeoutMs} ms.`));
    const timer = setInterval(() => {
      this.overtime = this.traffic.tick(performance.now()) >= timeoutMs + renderWaitMs;
      if (this.overtime) stopLastLook ??= afterWork(LAST_LOOK_MS, this.cpuWait, giveUp);
    }, TICK_MS);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      stopLastLook?.();
    });
  }

  private async settle(probe: () => Promise<Look>): Promise<void> {
    const { timeoutMs, renderWaitMs } = this.job.limits;
    const settling = new Settling(renderWaitMs);
    for (;;) {
      await sleep(TICK_MS, undefined, { signal: this.ended.signal });
      const look = await probe();
      if (settling.isOver(look, this.traffic.state(performance.now()))) return;
      if (!this.overtime) continue;
      const awaited = this.traffic.awaited();
      if (!awaited || !isBlank(look)) return;
      const reason = `After ${timeoutMs} ms in a browser it showed nothing, and still waited for ${awaited}.`;
      throw new Refused({ outcome: 'timeout', reason, transient: true });
    }
  }
}

class Finish {
  constructor(readonly rendered: Rendered) {}
}

function refused(outcome: 'unreadable' | 'too_large' | 'timeout', reason: string): Refused {
  return new Refused({ outcome, reason, transient: false });
}

/** Runs code in a world of its own, where the page cannot have replaced anything that the code calls. */
function evaluator(session: CDPSession, frameId: string): <Value>(expression: string) => Promise<Value> {
  let contextId: number | undefined;
  return async (expression) => {
    const run = async (): Promise<Awaited<ReturnType<typeof session.send<'Runtime.evaluate'>>>> => {
      contextId ??= (await session.send('Page.createIsolatedWorld', { frameId })).executionContextId;
      return session.send('Runtime.evaluate', { expression, contextId, returnByValue: true });
    };
    const { result, exceptionDetails } = await run().catch(() => {
      // The page has replaced its document without a request, as a javascript: URL does.
      contextId = undefined;
      return run();
    });
    if (exceptionDetails) throw refused('unreadable', 'What its scripts have built cannot be read.');
    return result.value;
  };
}
