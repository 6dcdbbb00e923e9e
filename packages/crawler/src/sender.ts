import type { Fetcher, FetchRequest, FetchResponse } from '@gleaner/fetcher';
import type { Plugins } from '@gleaner/plugins';
import { parseRetryAfter } from '@gleaner/retry';
import type { Asked } from './keeping/asked.ts';
import type { Tape } from './keeping/tape.ts';
import { PageClock } from './page-clock.ts';
import type { Permit } from './permit.ts';
import type { Visit } from './session/visit.ts';

/** It may be a kept copy. */
export type Response = FetchResponse;

export interface Answer {
  response: Response;
  retryAfterMs: number | null;
}

export type Message = Asked & Pick<FetchRequest, 'body'>;

export interface Pace {
  permit: Permit;
  crawlDelayMs: number;
  maxWaitMs: number;
  /** Called when the wait for the rate token is over. */
  onSend?: () => void;
}

/** What a crawl sends its requests through. */
export interface Outlet {
  id: string;
  fetcher: Fetcher;
  plugins: Plugins;
  options: { timeoutMs: number };
}

/** The one place where a lease's requests leave for a site. */
export class Sender {
  constructor(
    readonly crawl: Outlet,
    private readonly clock: PageClock,
    /** The lease's own. */
    readonly permit: Permit,
    /** Aborts when the lease is lost or the worker stops. */
    readonly signal: AbortSignal,
    readonly tape: Tape,
    /** Gives requests the crawl's cookies. */
    readonly visit?: Visit,
  ) {}

  /** The same sender, for requests that end with another signal. */
  until(signal: AbortSignal): Sender {
    return new Sender(this.crawl, this.clock, this.permit, signal, this.tape, this.visit);
  }

  /** A sender for requests that are no part of the page: they do not count against its time. */
  aside(tape: Tape, visit: Visit | undefined): Sender {
    return new Sender(this.crawl, new PageClock(null), this.permit, this.signal, tape, visit);
  }

  /** Sends under a permit, straight after its rate token. */
  async send(message: Message, { permit, crawlDelayMs, maxWaitMs, onSend }: Pace): Promise<Answer> {
    const { crawl, signal } = this;
    // Before the token, which a slow hook would make stale.
    const complete = await this.complete(message);
    await permit.takeToken(crawlDelayMs, maxWaitMs, signal);
    onSend?.();
    const sentAt = performance.now();
    const timeoutMs = Math.max(1, Math.min(crawl.options.timeoutMs, this.clock.leftMs));
    const response = await this.exchange(complete, timeoutMs);
    const retryAfterMs = this.tape.plays ? null : parseRetryAfter(response.headers, Date.now());
    permit.observe(response, performance.now() - sentAt, retryAfterMs);
    return { response, retryAfterMs };
  }

  /** For what a rendered page loads from a host that no limit covers. */
  async sendUnpaced(message: Message): Promise<FetchResponse> {
    return this.exchange(await this.complete(message), this.crawl.options.timeoutMs);
  }

  private async exchange(given: Message, timeoutMs: number): Promise<FetchResponse> {
    const { crawl, signal, visit } = this;
    const message = visit?.dress(given) ?? given;
    const response = await this.tape.exchange(message, () => crawl.fetcher.request({ ...message, timeoutMs, signal }));
    if (visit?.minds(response)) await visit.hear(message, response);
    return response;
  }

  private async complete(message: Message): Promise<Message> {
    const { plugins } = this.crawl;
    if (!plugins.has('request') || this.tape.plays) return message;
    const added = await plugins.headersFor({ url: message.url.href, method: message.method ?? 'GET' });
    return { ...message, headers: { ...message.headers, ...added } };
  }
}
