import http, { type ClientRequest, type OutgoingHttpHeaders, type RequestOptions } from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { withoutBrackets } from './addresses.ts';
import { FetchError } from './errors.ts';
import type { AddressGuard } from './guard.ts';
import type { Pool } from './pool.ts';

/** Some sites send more than Node's 16 kB in cookies and security policies alone. */
const MAX_HEADER_BYTES = 128 * 1024;

export interface Message {
  method: string | undefined;
  headers: OutgoingHttpHeaders;
}

/** How requests reach their site: directly or through a proxy. */
export interface Route {
  /** Settles when the URL may be opened; rejects with a FetchError if not. */
  check(url: URL): Promise<unknown> | undefined;
  open(url: URL, message: Message): ClientRequest;
  /** Whom the socket for this URL leads to, in words. */
  peer(url: URL): string;
  /** The failure that a status stands for, if it cannot be the site's own. */
  failureOf?(url: URL, status: number): FetchError | undefined;
  /** Ends whatever is still under way for a request that was given up. */
  abandon?(request: ClientRequest): void;
}

export function portOf(url: URL): number {
  return Number(url.port) || (url.protocol === 'https:' ? 443 : 80);
}

/** Path and query as written: `search` would drop a bare question mark. */
export function targetOf({ href, protocol }: URL): string {
  return href.slice(href.indexOf('/', protocol.length + 2)).split('#', 1)[0] ?? '/';
}

/** Starts a request to the host and port of `server`, over a socket that leads only to an address that `guard` allows. */
export function openTo(server: URL, guard: AddressGuard | undefined, options: RequestOptions): ClientRequest {
  const host = withoutBrackets(server.hostname);
  const port = portOf(server);
  // Node looks up names only.
  const refusal = isIP(host) > 0 && guard?.refusal(host, host, port);
  if (refusal) throw new FetchError('blocked_address', refusal);
  return (server.protocol === 'https:' ? https : http).request({
    host,
    port,
    maxHeaderSize: MAX_HEADER_BYTES,
    // The agents select the family themselves, and so always ask for all addresses.
    lookup:
      guard &&
      ((hostname, _options, done) => {
        guard.resolve(hostname, port).then(
          (addresses) => done(null, addresses),
          (error: Error) => done(error, []),
        );
      }),
    ...options,
  });
}

export function directRoute(guard: AddressGuard, pool: Pool): Route {
  return {
    check: () => undefined,
    peer: (url) => url.host,
    open: (url, { method, headers }) =>
      openTo(url, guard, {
        method,
        headers,
        path: targetOf(url),
        agent: pool.agent(url.protocol),
        // Browsers accept bare line feeds and stray bytes in headers, so sites send them. Leniency lets a server
        // confuse only its own responses, since this socket carries no other site's.
        insecureHTTPParser: true,
      }),
  };
}
