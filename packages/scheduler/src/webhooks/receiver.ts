import { createHmac } from 'node:crypto';
import { createFetcher, type Fetcher, FetchError } from '@gleaner/fetcher';
import type { Settings, Webhook } from '@gleaner/schema';
import { authorizationOf } from '@gleaner/urls';
import { type Verdict, verdictOf } from './outbox.ts';

/** The low end of what Standard Webhooks recommends. */
const TIMEOUT_MS = 15_000;

/** The far end of a webhook. A redirect counts as a failure: following it would hand the event to someone else. */
export class Receiver {
  private readonly fetcher: Fetcher;
  private readonly url: URL;
  private readonly headers: Record<string, string>;
  private readonly secret: string | undefined;

  constructor(
    private readonly webhook: Webhook,
    settings: Settings,
    allow: string[],
  ) {
    this.fetcher = createFetcher(settings, allow);
    this.secret = webhook.secret ?? settings.webhookSecret;
    this.url = new URL(webhook.url);
    this.headers = Object.fromEntries(
      Object.entries(webhook.headers).map(([name, value]) => [name.toLowerCase(), value]),
    );
    const login = authorizationOf(this.url);
    if (login) this.headers['authorization'] ??= login;
    this.url.username = this.url.password = '';
  }

  /** `reason` is safe to log: it names the host at most. Rejects only if `signal` aborts. */
  async post(id: string, event: object, signal: AbortSignal): Promise<{ verdict: Verdict; reason: string }> {
    const body = JSON.stringify(event);
    const headers = { accept: '*/*', ...this.headers, 'content-type': 'application/json', ...this.seal(id, body) };
    try {
      const response = await this.fetcher.request({
        url: this.url,
        method: 'POST',
        headers,
        body,
        timeoutMs: TIMEOUT_MS,
        signal,
      });
      response.discard();
      return { verdict: verdictOf(response.status), reason: `The receiver answered ${response.status}.` };
    } catch (error) {
      if (!(error instanceof FetchError)) throw error;
      return { verdict: 'down', reason: error.message };
    }
  }

  close(): void {
    this.fetcher.close();
  }

  /** The time is that of this attempt, since receivers refuse old signatures. */
  private seal(id: string, body: string): Record<string, string> {
    const timestamp = String(Math.floor(Date.now() / 1000));
    const headers: Record<string, string> = { 'webhook-id': id, 'webhook-timestamp': timestamp };
    if (!this.secret) return headers;
    const key = Buffer.from(this.secret.slice('whsec_'.length), 'base64');
    headers['webhook-signature'] =
      `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
    if (this.webhook.format !== 'gleaner') {
      // Firecrawl's receivers use the secret's text as the key.
      headers['x-firecrawl-signature'] = `sha256=${createHmac('sha256', this.secret).update(body).digest('hex')}`;
    }
    return headers;
  }
}
