import { once } from 'node:events';
import http, { type ClientRequest, type OutgoingHttpHeaders, type RequestOptions } from 'node:http';
import https from 'node:https';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import type { SecureContext } from 'node:tls';
import { withoutBrackets } from './addresses.ts';
import { FetchError } from './errors.ts';
import type { AddressGuard } from './guard.ts';
import { MAX_HEADER_BYTES } from './tidying/response-filter.ts';
import { FAMILY_OPTIONS, type Pool } from './pool.ts';
import type { Trust } from './tls/trust.ts';

export interface Message {
  method: string | undefined;
  headers: OutgoingHttpHeaders;
}

/** How requests reach their site: directly or through a proxy. */
export interface Route {
  /** Settles when the URL may be opened; rejects with a FetchError if not. */
  check(url: URL): Promise<unknown> | undefined;
  /** Starts an HTTP/1.1 request, on a socket that carries no other site's responses. */
  open(url: URL, message: Message): ClientRequest;
  /** A connection of its own to the URL's host and port, once `check` has passed. `signal` closes it. */
  dial(url: URL, signal: AbortSignal): Promise<Socket>;
  /** Whom the socket for this URL leads to, in words. */
  peer(url: URL): string;
  /** The failure that a status stands for, if it cannot be the site's own. */
  failureOf?(url: URL, status: number): FetchError | undefined;
  /** Ends whatever is still under way for a request that was given up. */
  abandon?(request: ClientRequest): void;
}

/** What the routes of one fetcher share. */
export interface Network {
  guard: AddressGuard;
  pool: Pool;
  trust: Trust;
}

export function portOf(url: URL): number {
  return Number(url.port) || (url.protocol === 'https:' ? 443 : 80);
}

/** Path and query as written: `search` would drop a bare question mark. */
export function targetOf({ href, protocol }: URL): string {
  return href.slice(href.indexOf('/', protocol.length + 2)).split('#', 1)[0] ?? '/';
}

/** The options for a socket to the host and port of `server`, which leads only to an address that `guard` allows. */
function endpointOf(
  server: URL,
  guard: AddressGuard | undefined,
): { host: string; port: number; lookup: LookupFunction | undefined } {
  const host = withoutBrackets(server.hostname);
  const port = portOf(server);
  // Node looks up names only.
  const refusal = isIP(host) > 0 && guard?.refusal(host, host, port);
  if (refusal) throw new FetchError('blocked_address', refusal);
  // Sockets select the family themselves, and so always ask for all addresses.
  const lookup: LookupFunction | undefined =
    guard &&
    ((hostname, _options, done) => {
      guard.resolve(hostname, port).then(
        (addresses) => done(null, addresses),
        (error: Error) => done(error, []),
      );
    });
  return { host, port, lookup };
}

/** Starts a request to `server`, at an address that `guard` allows. */
export function openTo(
  server: URL,
  guard: AddressGuard | undefined,
  trust: Trust,
  more: RequestOptions,
): ClientRequest {
  const { host, port, lookup } = endpointOf(server, guard);
  const isSecure = server.protocol === 'https:';
  const options: RequestOptions & { secureContext: SecureContext | undefined } = {
    host,
    port,
    lookup,
    maxHeaderSize: MAX_HEADER_BYTES,
    secureContext: isSecure ? trust.contextFor(server) : undefined,
    ...more,
  };
  return (isSecure ? https : http).request(options);
}

export function directRoute({ guard, pool, trust }: Network): Route {
  return {
    check: () => undefined,
    peer: (url) => url.host,
    open: (url, { method, headers }) =>
      openTo(url, guard, trust, { method, headers, path: targetOf(url), agent: pool.agent(url.protocol) }),
    async dial(url, signal) {
      const socket = connect({ ...endpointOf(url, guard), ...FAMILY_OPTIONS, signal });
      await once(socket, 'connect');
      return socket;
    },
  };
}
