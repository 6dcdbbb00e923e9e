import { sleep } from '@gleaner/retry/outage';
import { GleanerError, invalidField, messageOf } from '@gleaner/schema/errors';
import { backoffMs } from './backoff.ts';
import { errorOf, notGleaner } from './problem.ts';

export interface ClientOptions {
  /** The server's address, such as `http://127.0.0.1:3000`. */
  url: string;
  apiKey?: string | undefined;
  /** How long a read is tried again while a server that has answered before is away or busy. 10 s if left out. */
  retryMs?: number | undefined;
  /** How long `watch` and `step` wait for a server that is away. Two minutes if left out. */
  reconnectMs?: number | undefined;
}

export interface Sending {
  query?: object | undefined;
  body?: unknown;
  idempotencyKey?: string | undefined;
  signal?: AbortSignal | undefined;
  /** For a read that waits for a crawl: it may take any time, and outlasts an outage of this many milliseconds. */
  outlastMs?: number;
}

/** A server that has never answered is most likely a wrong address, so the caller hears of it soon. */
const FIRST_CONTACT_MS = 500;
/** Longer than it takes to learn that the server or its Redis is away. */
const LONG_WAIT_MS = 15_000;

/** Sends requests, repeats those that are safe to repeat, and turns every failure into a `GleanerError`. */
export class Transport {
  readonly server: string;
  private readonly headers: Record<string, string> = {};
  private answered = false;

  constructor(private readonly options: ClientOptions) {
    const { url, apiKey } = options;
    this.server = serverOf(url);
    const key = apiKey?.trim();
    // fetch would quote a bad header's value in its error.
    if (key && /[^ -~]/.test(key)) throw invalidField('apiKey', 'must be one line of ASCII');
    if (key) this.headers['authorization'] = `Bearer ${key}`;
  }

  json<Reply>(method: string, path: string, sending: Sending = {}): Promise<Reply> {
    return this.exchange(method, path, sending, async (response) => {
      if (response.status === 204) return undefined as Reply;
      if (!response.headers.get('content-type')?.includes('json')) throw notGleaner(this.server, response.status);
      return (await response.json()) as Reply;
    });
  }

  /** Throws if the body breaks off, so a part is never taken for the whole. */
  async *bytes(path: string, sending: Sending = {}): AsyncGenerator<Uint8Array> {
    const reader = await this.exchange('GET', path, sending, async (response) => response.body!.getReader());
    try {
      for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value as Uint8Array;
    } catch (error) {
      throw new GleanerError('unavailable', `The reply of ${this.server} broke off (${causeOf(error)})`);
    } finally {
      await reader.cancel().catch(() => {});
    }
  }

  private async exchange<Result>(
    method: string,
    path: string,
    { query = {}, body, idempotencyKey, signal, outlastMs }: Sending,
    read: (response: Response) => Promise<Result>,
  ): Promise<Result> {
    const headers = new Headers(this.headers);
    if (body !== undefined) headers.set('content-type', 'application/json');
    if (idempotencyKey !== undefined) headers.set('idempotency-key', idempotencyKey);
    const init = { method, headers, body: JSON.stringify(body), signal: signal ?? null, redirect: 'manual' as const };
    const repeatable = method === 'GET' || idempotencyKey !== undefined;
    let failingSince: number | undefined;

    for (let attempt = 0; ; attempt++) {
      const sentAt = Date.now();
      let failure: GleanerError;
      let waitMs: number | null = repeatable ? backoffMs(attempt) : null;
      try {
        const response = await fetch(this.server + path + searchOf(query), init);
        this.answered = true;
        if (response.ok) return await read(response);
        failure = await errorOf(response, this.server);
        // A request that was refused for its rate did nothing, whatever its method.
        if (response.status === 429) waitMs = 1000 * (Number(response.headers.get('retry-after')) || 1);
        else if (response.status !== 502 && response.status !== 503) waitMs = null;
      } catch (error) {
        if (error instanceof GleanerError || signal?.aborted) throw error;
        failure = this.unreachable(error);
      }
      // Node's fetch gives up on a reply after five minutes, and proxies sooner. That is no outage.
      if (outlastMs !== undefined && Date.now() - sentAt > LONG_WAIT_MS) failingSince = Date.now();
      failingSince ??= sentAt;
      const patienceMs = outlastMs ?? (this.answered ? (this.options.retryMs ?? 10_000) : FIRST_CONTACT_MS);
      if (waitMs === null || Date.now() + waitMs > failingSince + patienceMs) throw failure;
      await sleep(waitMs, signal);
    }
  }

  private unreachable(error: unknown): GleanerError {
    const advice = 'Check the address, or start one with "gleaner serve".';
    return new GleanerError(
      'unavailable',
      `The server at ${this.server} is unreachable (${causeOf(error)}). ${advice}`,
    );
  }
}

/** An address typed without a scheme is taken as http. */
function serverOf(text: string): string {
  const address = text.includes('://') ? text.trim() : `http://${text.trim()}`;
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const message = "must be a server's http or https address without a login, such as http://127.0.0.1:3000";
    throw invalidField('url', message);
  }
  return url.origin + url.pathname.replace(/(\/api\/v1)?\/*$/, '');
}

function searchOf(query: object): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : '';
}

function causeOf(error: unknown): string {
  const { cause } = error as { cause?: { code?: string } };
  return cause?.code?.startsWith('E') ? cause.code : messageOf(cause ?? error);
}
