import { got } from 'got';
import { Errands } from './errands.ts';
import { FetchError } from './errors.ts';
import { Exchange, type FetchRequest, type Transport } from './exchange.ts';
import type { AddressGuard } from './guard.ts';
import { Http2Sessions } from './http2.ts';
import { Pool } from './pool.ts';
import { type Proxies, routing } from './proxy/routing.ts';
import { FetchResponse } from './response.ts';
import { Chains } from './tls/chains.ts';
import { Trust } from './tls/trust.ts';

const CERTIFICATE = { maxBytes: 64 * 1024, maxRedirects: 3, timeoutMs: 10_000 };

export interface FetcherOptions {
  guard: AddressGuard;
  userAgent: string;
  proxies?: Proxies | undefined;
  /** PEM certificates to trust in place of Node's. */
  certificateAuthority?: string | undefined;
}

/** Makes single guarded requests. Sockets are never shared between fetchers, so none outlives the guard that checked it. */
export class Fetcher {
  private readonly transport: Transport;
  private readonly errands = new Errands();

  constructor({ guard, userAgent, proxies, certificateAuthority }: FetcherOptions) {
    const { errands } = this;
    const pool = new Pool();
    const trust = new Trust(certificateAuthority);
    const routeFor = routing({ guard, pool, trust }, proxies);
    this.transport = {
      pool,
      routeFor,
      http2: new Http2Sessions(trust, errands),
      chains: new Chains({
        trust,
        errands,
        routeFor,
        download: (url, signal) => this.downloadCertificate(url, signal),
      }),
      open: new Set(),
      client: got.extend({
        followRedirect: false,
        throwHttpErrors: false,
        // got has no cap on decoded bytes, and misjudges some deflate bodies.
        decompress: false,
        headers: {
          'user-agent': userAgent,
          accept: 'text/html,application/xhtml+xml,*/*;q=0.8',
          'accept-encoding': 'gzip, deflate, br',
        },
      }),
    };
  }

  /**
   * Settles when the headers are in, whatever the status; redirects are not followed. Rejects with a FetchError, or
   * with the signal's reason. The caller must read the body or discard it.
   */
  async request(request: FetchRequest): Promise<FetchResponse> {
    request.signal?.throwIfAborted();
    const exchange = new Exchange(this.transport, request);
    return new FetchResponse(await exchange.response, exchange);
  }

  /** Closes every socket. Requests under way fail with a transient error. */
  close(): void {
    for (const exchange of this.transport.open) exchange.cancel();
    this.errands.cancel();
    this.transport.http2.close();
    this.transport.pool.close();
  }

  /** Over http only: an https address could need a certificate fetched for it in turn. */
  private async downloadCertificate(url: URL, signal: AbortSignal, redirects = 0): Promise<Buffer> {
    const response = await this.request({ url, headers: { accept: '*/*' }, timeoutMs: CERTIFICATE.timeoutMs, signal });
    const { status, headers } = response;
    if (status === 200) return response.bytes(CERTIFICATE.maxBytes);
    response.discard();
    const next = headers.location ? URL.parse(headers.location, url.href) : null;
    if (next?.protocol === 'http:' && redirects < CERTIFICATE.maxRedirects)
      return this.downloadCertificate(next, signal, redirects + 1);
    throw new FetchError('network_error', `${url.host} answered ${status}.`, { transient: status >= 500 });
  }
}
