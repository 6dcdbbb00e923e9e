import { STATUS_CODES } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { fromChromium, type Identity, type WebStorage } from '@gleaner/session/cookie';
import type { BrowserCall, Hands, Reply } from '@gleaner/session/login';
import { isWeb } from '@gleaner/urls';
import type { Protocol } from 'devtools-protocol';
import { askOf } from '../interceptor.ts';
import { headersToReturn, headersToSend } from '../messages.ts';
import type { Tab } from '../tab.ts';
import { LOOK, prepareField, press, STORAGE } from './page-scripts.ts';

const RELAYED = new Set(['Document', 'Script', 'Stylesheet', 'XHR', 'Fetch', 'Preflight', 'Other']);
const MAX_REQUESTS = 500;
const TICK_MS = 100;
/** Looks with no change until a page is at rest, and more if it has yet to show what is expected of it. */
const CALM_LOOKS = { usual: 5, expecting: 30 };
const ENTER = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13 };

type Paused = Protocol.Fetch.RequestPausedEvent;
type Look = Awaited<ReturnType<Hands['look']>>;

/** Works a tab as a person would. Each request of the tab goes to `fetch`, or nowhere. */
export class TabHands implements Hands {
  private readonly storage = new Map<string, WebStorage>();
  private worldId: number | undefined;
  private requests = 0;
  private pending = 0;
  /** Requests for a document or for data, which may be what sends a form. */
  private calls = 0;

  constructor(
    private readonly tab: Tab,
    private readonly fetch: (call: BrowserCall) => Promise<Reply>,
    private readonly timeoutMs: number,
  ) {
    tab.guest = { onRequest: (paused) => void this.answer(paused).catch(() => {}), onCrash() {}, onClose() {} };
    tab.session.on('Page.frameNavigated', ({ frame }) => frame.id === tab.frameId && (this.worldId = undefined));
  }

  async open(url: URL): Promise<void> {
    await this.tab.session.send('Page.navigate', { url: url.href });
    await this.rest(({ html }) => !html.includes('data-control='));
  }

  look(): Promise<Look> {
    return this.evaluate(LOOK);
  }

  async enter(typed: [control: string, text: string][], button: string | undefined): Promise<void> {
    const { session } = this.tab;
    for (const [control, text] of typed) {
      if (!(await this.evaluate(prepareField(control, text)))) continue;
      await session.send('Input.insertText', { text });
      // Some pages enable their button only when a key comes up.
      await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key: 'End' });
    }
    await sleep(TICK_MS);
    const callsBefore = this.calls;
    if (!(await this.evaluate(press(button))))
      for (const type of ['keyDown', 'keyUp'] as const)
        await session.send('Input.dispatchKeyEvent', { type, ...ENTER, text: '\r' });
    await this.rest(({ html }) => this.calls === callsBefore || html.includes('type="password"'));
  }

  async identity(): Promise<Identity> {
    return { cookies: (await this.tab.cookies()).map(fromChromium), storage: [...this.storage.values()] };
  }

  private async rest(isExpecting: (look: Look) => boolean): Promise<void> {
    let [last, calm] = ['', 0];
    // The wait for a host's turn is not the page's time, within reason.
    for (let leftMs = this.timeoutMs; leftMs > 0; leftMs -= this.pending > 0 ? TICK_MS / 4 : TICK_MS) {
      await sleep(TICK_MS);
      if (!this.tab.isSound) throw new Error('The tab has closed');
      const look = await this.look().catch(() => undefined);
      const state = `${this.requests} ${look?.html.replace(/\d+/g, '')}`;
      calm = look && state === last && this.pending === 0 ? calm + 1 : 0;
      last = state;
      if (look && calm >= (isExpecting(look) ? CALM_LOOKS.expecting : CALM_LOOKS.usual)) break;
    }
    // An error page has no storage.
    const stored = await this.evaluate<WebStorage>(STORAGE).catch(() => undefined);
    if (stored && stored.local.length + stored.session.length > 0) this.storage.set(stored.origin, stored);
  }

  private async evaluate<Value>(expression: string): Promise<Value> {
    const { session, frameId } = this.tab;
    this.worldId ??= (await session.send('Page.createIsolatedWorld', { frameId })).executionContextId;
    const { result, exceptionDetails } = await session
      .send('Runtime.evaluate', { expression, contextId: this.worldId, returnByValue: true, userGesture: true })
      .catch((error: unknown) => {
        this.worldId = undefined;
        throw error;
      });
    if (exceptionDetails) throw new Error('The page cannot be read');
    return result.value as Value;
  }

  private async answer(paused: Paused): Promise<void> {
    const { session, frameId } = this.tab;
    const { requestId } = paused;
    const ask = askOf(paused);
    const type = ask.type === 'Document' && paused.frameId === frameId ? 'Page' : ask.type;
    const isIcon = ask.headers['accept']?.startsWith('image/');
    let reply: Reply | undefined;
    if (RELAYED.has(ask.type) && !isIcon && isWeb(ask.url) && ++this.requests <= MAX_REQUESTS) {
      if (type !== 'Script' && type !== 'Stylesheet') this.calls++;
      this.pending++;
      reply = await this.fetch({ ...ask, type, headers: headersToSend(ask, {}) }).catch(() => undefined);
      this.pending--;
    }
    if (!reply) return session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
    await session.send('Fetch.fulfillRequest', {
      requestId,
      responseCode: reply.status,
      responsePhrase: STATUS_CODES[reply.status] ?? 'Unknown',
      responseHeaders: headersToReturn(reply),
      body: reply.body.toString('base64'),
    });
  }
}
