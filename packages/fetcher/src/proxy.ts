import type { Agent, ClientRequest, OutgoingHttpHeaders, RequestOptions } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { connect, type ConnectionOptions } from 'node:tls';
import { authorizationOf } from '@gleaner/urls';
import { withoutBrackets } from './addresses.ts';
import { FetchError, networkError } from './errors.ts';
import type { AddressGuard } from './guard.ts';
import type { Pool } from './pool.ts';
import { openTo, portOf, targetOf, type Message, type Route } from './route.ts';

/** Travels with a request's options to the agent, which fills in `connecting` if it needs a new tunnel. */
interface Tunnel {
  authority: string;
  connecting?: ClientRequest;
}
type TunnelOptions = RequestOptions & { tunnel: Tunnel };

/**
 * Sends http requests to an egress proxy and tunnels https ones through it. The proxy is given the site's name, as its
 * own rules need, after that name has been checked here.
 */
export class ProxyRoute implements Route {
  private readonly name: string;
  private readonly credentials: OutgoingHttpHeaders = {};
  private readonly proxyGuard: AddressGuard | undefined;
  private readonly tunnels = new WeakMap<ClientRequest, Tunnel>();

  constructor(
    private readonly proxy: URL,
    trusted: boolean,
    private readonly guard: AddressGuard,
    private readonly pool: Pool,
  ) {
    this.name = `the proxy ${proxy.host}`;
    this.proxyGuard = trusted ? undefined : guard;
    const login = authorizationOf(proxy);
    if (login) this.credentials['proxy-authorization'] = login;
  }

  check(url: URL): Promise<unknown> {
    // The proxy may pick any of the name's addresses, so one that is refused refuses the name.
    return this.guard.resolve(url.hostname, portOf(url), { every: true });
  }

  peer(url: URL): string {
    return url.protocol === 'https:' ? url.host : this.name;
  }

  open(url: URL, { method, headers }: Message): ClientRequest {
    if (url.protocol === 'http:') {
      return this.ask(method, url.origin + targetOf(url), { ...headers, host: url.host });
    }
    const agent = this.pool.agent(url.protocol, 'tunnel', (fresh) => this.connectByTunnel(fresh));
    const tunnel = { authority: `${url.hostname}:${portOf(url)}` };
    const options: TunnelOptions = { method, headers, path: targetOf(url), agent, tunnel };
    const request = openTo(url, this.guard, options);
    this.tunnels.set(request, tunnel);
    return request;
  }

  failureOf(url: URL, status: number): FetchError | undefined {
    return url.protocol === 'http:' && status === 407 ? this.refused(url.host, status) : undefined;
  }

  abandon(request: ClientRequest): void {
    this.tunnels.get(request)?.connecting?.destroy();
  }

  private ask(method: string | undefined, path: string, headers: OutgoingHttpHeaders): ClientRequest {
    const host = withoutBrackets(this.proxy.hostname);
    const options = {
      method,
      path,
      headers: { ...headers, ...this.credentials },
      // A tunnel's agent never has an idle socket, so a tunnel never starts on a stale one.
      agent: this.pool.agent(this.proxy.protocol, method === 'CONNECT' ? 'connect' : ''),
      // Left to itself, Node would check an https proxy's certificate against the Host header.
      servername: isIP(host) ? '' : host,
    };
    return openTo(this.proxy, this.proxyGuard, options);
  }

  private connectByTunnel(agent: Agent): void {
    const createConnection = (options: TunnelOptions, done: (error: Error | null, socket?: Socket) => void): void => {
      const { tunnel } = options;
      tunnel.connecting = this.ask('CONNECT', tunnel.authority, { host: tunnel.authority })
        .on('error', (error) => done(networkError(error, this.name, false)))
        .once('connect', ({ statusCode = 0 }, socket) => {
          delete tunnel.connecting;
          if (statusCode >= 200 && statusCode < 300) {
            return done(null, connect({ ...(options as ConnectionOptions), socket }));
          }
          socket.destroy();
          done(this.refused(tunnel.authority, statusCode));
        })
        .end();
    };
    Object.assign(agent, { createConnection });
  }

  private refused(authority: string, status: number): FetchError {
    const cause = status === 407 ? 'wants a valid user name and password' : `did not connect to ${authority}`;
    return new FetchError('network_error', `The proxy ${this.proxy.host} ${cause} (HTTP ${status}).`, {
      transient: status >= 500 || status === 408 || status === 429,
    });
  }
}
