import { got } from 'got';
import { Exchange, type FetchRequest, type Transport } from './exchange.ts';
import type { AddressGuard } from './guard.ts';
import { Pool } from './pool.ts';
import { ProxyRoute } from './proxy.ts';
import { FetchResponse } from './response.ts';
import { directRoute } from './route.ts';

export interface FetcherOptions {
  guard: AddressGuard;
  userAgent: string;
  /** An http or https egress proxy, with its credentials if it needs any. */
  proxyUrl?: string | null | undefined;
  /** The proxy is the operator's, so its own address is not guarded. */
  trustProxy?: boolean | undefined;
  /** PEM certificates to trust in place of Node's. */
  certificateAuthority?: string | undefined;
}

/** Makes single guarded requests. Sockets are never shared between fetchers, so none outlives the guard that checked it. */
export class Fetcher {
  private readonly transport: Transport;

  constructor({ guard, userAgent, proxyUrl, trustProxy = false, certificateAuthority }: FetcherOptions) {
    const pool = new Pool(certificateAuthority);
    const proxy = proxyUrl ? URL.parse(proxyUrl) : undefined;
    if (proxy === null) throw new TypeError('The proxy is not a valid URL');
    this.transport = {
      pool,
      route: proxy ? new ProxyRoute(proxy, trustProxy, guard, pool) : directRoute(guard, pool),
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
    this.transport.pool.close();
  }
}
