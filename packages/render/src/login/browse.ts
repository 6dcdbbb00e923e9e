import { addAbortListener } from 'node:events';
import { toChromium } from '@gleaner/session/cookie';
import { type Browse, type Hands, LoginFailure } from '@gleaner/session/login';
import type { Renderer } from '../renderer.ts';
import type { NoBrowser } from '../types.ts';
import { TabHands } from './hands.ts';

/** A login has a few pages, and each may wait for its host's turns. */
const TIMEOUTS_IN_ALL = 10;

type Job = Parameters<Browse>[0] & { userAgent: string; timeoutMs: number; signal: AbortSignal };

/** Gives `work` a tab of its own to log in with. */
export function browse<Value>(
  renderer: Renderer,
  { identity, fetch, userAgent, timeoutMs, signal }: Job,
  work: (hands: Hands) => Promise<Value>,
): Promise<{ value: Value } | NoBrowser> {
  return renderer.withTab({ key: 'login', origin: 'null', userAgent }, signal, async (tab) => {
    // Closing the tab ends any call that a spinning page would never answer.
    const close = (): void => void tab.close().catch(() => {});
    const timer = setTimeout(close, TIMEOUTS_IN_ALL * timeoutMs);
    const listener = addAbortListener(signal, close);
    try {
      // Chromium refuses some cookies that other browsers keep.
      for (const cookie of identity.cookies)
        await tab.session.send('Network.setCookie', toChromium(cookie)).catch(() => {});
      return await work(new TabHands(tab, fetch, timeoutMs));
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof LoginFailure) throw error;
      throw new LoginFailure('The page stopped answering in the browser.', 'passing');
    } finally {
      clearTimeout(timer);
      listener[Symbol.dispose]();
    }
  });
}
