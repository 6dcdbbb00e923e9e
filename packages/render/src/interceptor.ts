import { STATUS_CODES } from 'node:http';
import { describeStatus, FetchError } from '@gleaner/fetcher';
import { isTransientStatus, type Refusal } from '@gleaner/retry';
import { isWeb } from '@gleaner/urls';
import type { Protocol } from 'devtools-protocol';
import { onlyAsks } from './asking.ts';
import { documentReply, headersToReturn, shown } from './messages.ts';
import type { Replies } from './replies.ts';
import type { Tab } from './tab.ts';
import type { Traffic } from './traffic.ts';
import type { Ask, Entry, RenderJob, Reply } from './types.ts';

/** Workers and their imports come as `Other`. Images, media, fonts, beacons, prefetches and event streams are left out. */
const RELAYED = new Set(['Script', 'Stylesheet', 'XHR', 'Fetch', 'Preflight', 'Other']);
/** These matter only to how a page looks. */
const PAINTED = new Set(['Image', 'Font']);
/** Without one of these a page may have nothing to show. */
const ESSENTIAL = new Set(['Script', 'XHR', 'Fetch']);
/** A script can try any number; no more than these are counted. */
const MAX_ACTIONS = 500;

type Paused = Protocol.Fetch.RequestPausedEvent;

/** `awaited` until the tab has asked for the document, and `explored` once Gleaner has scrolled or pressed. */
export type Phase = 'awaited' | 'loading' | 'explored';

/** Answers or refuses each request of one page; none is ever let through. */
export class Interceptor {
  phase: Phase = 'awaited';
  /** The first essential request that failed, or the first that might not fail again. */
  trouble: Refusal | undefined;
  /** The URLs of the requests that were refused because they would act. */
  readonly actions = new Set<string>();
  /** The pages that presses tried to go to. */
  readonly links = new Set<string>();
  /** Whether a request failed since the page had used up its budget. */
  isOverBudget = false;

  constructor(
    private readonly job: Pick<RenderJob, 'page' | 'screenshot'>,
    private readonly replies: Replies,
    private readonly traffic: Traffic,
    private readonly onLeave: (url: URL) => void,
  ) {}

  async handle({ session, frameId: mainFrameId }: Tab, paused: Paused): Promise<void> {
    const { requestId, frameId } = paused;
    let entry: Entry | undefined;
    try {
      const ask = askOf(paused);
      const isPage = ask.type === 'Document' && frameId === mainFrameId;
      // It counts as open until the page has the reply, which takes a while if that is large.
      if (!isPage && this.isRelayed(ask) && !this.refusesAsAction(ask))
        entry = this.traffic.begin(ask, performance.now());
      const reply = entry ? await this.fetch(ask, entry) : isPage && this.navigate(ask, paused.request.urlFragment);
      // A frame's error page is none of the page's text.
      if (reply && !(ask.type === 'Document' && reply.status >= 400)) {
        await session.send('Fetch.fulfillRequest', {
          requestId,
          responseCode: reply.status,
          responsePhrase: STATUS_CODES[reply.status] ?? 'Unknown',
          responseHeaders: headersToReturn(reply),
          body: reply.body.toString('base64'),
        });
        return;
      }
    } catch {
      // The page sees a request that failed.
    } finally {
      if (entry) this.traffic.end(entry);
    }
    // Any other reason would replace a document with an error page.
    await session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
  }

  /** Fetches a file as one of the page's scripts would. Undefined if that fails. */
  async fetchText(url: URL): Promise<string | undefined> {
    const ask: Ask = { url, method: 'GET', headers: {}, body: undefined, type: 'Fetch' };
    if (this.refusesAsAction(ask)) return undefined;
    const entry = this.traffic.begin(ask, performance.now());
    const reply = this.replies.earlier(ask) ?? (await this.fetch(ask, entry).catch(() => undefined));
    this.traffic.end(entry);
    return reply?.status === 200 ? reply.body.toString() : undefined;
  }

  /** A frame of another origin is an advertisement or an embed, which the page cannot read. */
  private isRelayed(ask: Ask): boolean {
    if (ask.type === 'Document') return ask.url.origin === this.job.page.url.origin && ask.method === 'GET';
    if (PAINTED.has(ask.type)) return this.job.screenshot && isWeb(ask.url);
    return isWeb(ask.url) && RELAYED.has(ask.type) && !isUnwanted(ask);
  }

  private refusesAsAction(ask: Ask): boolean {
    const acts = this.replies.network.acts(ask) || (this.phase === 'explored' && !onlyAsks(ask));
    if (acts && this.actions.size < MAX_ACTIONS) this.actions.add(ask.url.href);
    return acts;
  }

  private async fetch(ask: Ask, entry: Entry): Promise<Reply> {
    try {
      const reply = await this.replies.fetch(ask, entry);
      const { status } = reply;
      if (status >= 400) this.note(ask, 'http_error', `it got ${describeStatus(status)}.`, isTransientStatus(status));
      return reply;
    } catch (error) {
      if (!(error instanceof FetchError)) throw error;
      this.note(ask, error.outcome, error.message, error.transient);
      this.isOverBudget ||= error.outcome === 'too_large' && ESSENTIAL.has(ask.type);
      throw error;
    }
  }

  /** A reload, a posted form or a download leads to no other page that could be crawled, so the page stays as it is. */
  private navigate({ url, method, headers }: Ask, fragment = ''): Reply | null {
    if (this.phase === 'awaited') {
      this.phase = 'loading';
      return documentReply(this.job);
    }
    url.hash = fragment;
    const isLink = method === 'GET' && isWeb(url) && headers['accept']?.includes('text/html');
    if (!isLink || this.replies.network.isSamePage(url)) return null;
    if (this.phase === 'loading') this.onLeave(url);
    else if (this.links.size < MAX_ACTIONS) this.links.add(url.href);
    return null;
  }

  private note({ url, type }: Ask, outcome: Refusal['outcome'], cause: string, transient: boolean): void {
    if (!ESSENTIAL.has(type) || (this.trouble && (this.trouble.transient || !transient))) return;
    this.trouble = { outcome, reason: `Its request for ${shown(url)} failed: ${cause}`, transient };
  }
}

export function askOf({ request, resourceType }: Paused): Ask {
  const { method, postDataEntries } = request;
  return {
    url: Object.assign(new URL(request.url), { username: '', password: '' }),
    method,
    headers: Object.fromEntries(Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value])),
    body: postDataEntries && Buffer.concat(postDataEntries.map(({ bytes = '' }) => Buffer.from(bytes, 'base64'))),
    type: resourceType,
  };
}

/** Icons, prefetches and event streams may come under the type of something else. */
function isUnwanted({ headers }: Ask): boolean {
  const purpose = headers['sec-purpose'] ?? headers['purpose'] ?? '';
  return purpose.includes('prefetch') || /^(?:image\/|text\/event-stream$)/.test(headers['accept'] ?? '');
}
