import type { Agent, ClientRequest, OutgoingHttpHeaders, RequestOptions } from 'node:http';
import { isIP, type Socket } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { authorizationOf } from '@gleaner/urls';
import { withoutBrackets } from '../addresses.ts';
import { FetchError, networkError } from '../errors.ts';
import type { AddressGuard } from '../guard.ts';
import { type Message, type Network, openTo, portOf, type Route, targetOf } from '../route.ts';
import { handshake } from '../tls/handshake.ts';
import type { SiteCheck } from './site-check.ts';

/** Travels with a request's options to the agent, which opens it only if no earlier tunnel is idle. */
interface Tunnel {
  url: URL;
  abandoned?: AbortController;
}
type TunnelOptions = RequestOptions & { tunnel: Tunnel };

/**
 * Sends http requests to an egress proxy and tunnels https ones through it. The proxy is given the site's name, as its
 * own rules need, after that name has been checked here.
 */
export class ProxyRoute implements Route {
  private readonly name: string;
  private readonly credentials: OutgoingHttpHeaders = {};
  private readonly tunnels = new WeakMap<ClientRequest, Tunnel>();

  constructor(
    private readonly proxy: URL,
    /** Guards the proxy's own address. */
    private readonly proxyGuard: AddressGuard | undefined,
    readonly check: SiteCheck,
    private readonly network: Network,
  ) {
    this.name = `the proxy ${proxy.host}`;
    const login = authorizationOf(proxy);
    if (login) this.credentials['proxy-authorization'] = login;
  }

  peer(url: URL): string {
    return url.protocol === 'https:' ? url.host : this.name;
  }

  open(url: URL, { method, headers }: Message): ClientRequest {
    const { pool, trust } = this.network;
    if (url.protocol === 'http:') {
      const agent = pool.agent(this.proxy.protocol, 'forward', keepSitesApart);
      return this.ask({ method, path: url.origin + targetOf(url), agent }, { ...headers, host: url.host });
    }
    const agent = pool.agent(url.protocol, 'tunnel', (fresh) => this.connectByTunnel(fresh));
    const tunnel = { url };
    const options: TunnelOptions = { method, headers, path: targetOf(url), agent, tunnel };
    // No guard: this agent's sockets lead to the proxy, and `check` has passed the site.
    const request = openTo(url, undefined, trust, options);
    this.tunnels.set(request, tunnel);
    return request;
  }

  dial(url: URL, signal: AbortSignal): Promise<Socket> {
    const authority = `${url.hostname}:${portOf(url)}`;
    // This agent never has an idle socket, so a tunnel never starts on a stale one.
    const agent = this.network.pool.agent(this.proxy.protocol, 'connect');
    return new Promise((resolve, reject) => {
      this.ask({ method: 'CONNECT', path: authority, agent, signal }, { host: authority })
        .on('error', (error) => reject(networkError(error, this.name, false)))
        .once('connect', ({ statusCode = 0 }, socket) => {
          if (statusCode >= 200 && statusCode < 300) return resolve(socket);
          socket.destroy();
          reject(this.refused(authority, statusCode));
        })
        .end();
    });
  }

  failureOf(url: URL, status: number): FetchError | undefined {
    return url.protocol === 'http:' && status === 407 ? this.refused(url.host, status) : undefined;
  }

  abandon(request: ClientRequest): void {
    this.tunnels.get(request)?.abandoned?.abort();
  }

  private ask(request: RequestOptions, headers: OutgoingHttpHeaders): ClientRequest {
    const host = withoutBrackets(this.proxy.hostname);
    const options = {
      ...request,
      headers: { ...headers, ...this.credentials },
      // Left to itself, Node would check an https proxy's certificate against the Host header.
      servername: isIP(host) ? '' : host,
    };
    return openTo(this.proxy, this.proxyGuard, this.network.trust, options);
  }

  private connectByTunnel(agent: Agent): void {
    const createConnection = (options: TunnelOptions, done: (error: Error | null, socket?: Socket) => void): void => {
      const { tunnel } = options;
      tunnel.abandoned = new AbortController();
      // Node 22 and later refuse a socket with unread bytes, as one may have in the middle of its handshake.
      const secured = handshake(this, tunnel.url, options as ConnectionOptions, tunnel.abandoned.signal);
      secured.then((socket) => done(null, socket), done);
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

/** On a shared socket, a site whose sloppy framing the proxy passes on could put words in the next site's mouth. */
function keepSitesApart(agent: Agent): void {
  const getName = ({ headers }: { headers: OutgoingHttpHeaders }): string => String(headers['host']);
  Object.assign(agent, { getName });
}
