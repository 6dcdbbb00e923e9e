import { createServer, type IncomingHttpHeaders } from 'node:http';
import { isIPv6 } from 'node:net';
import { track } from './clean-up.ts';
import { type Handler, type Route, status, toHandler } from './handlers.ts';
import { closeServer, listen } from './ports.ts';

export interface SiteOptions {
  /** A loopback address. Politeness goes by host, so sites that must not share limits need one each. */
  address?: string;
  port?: number;
}

/** Times are milliseconds since 1970, with fractions. */
export interface SiteRequest {
  method: string;
  /** With the query, as it was sent. */
  path: string;
  headers: IncomingHttpHeaders;
  arrivedAt: number;
  /** Null while the reply is open. */
  endedAt: number | null;
}

export interface Site {
  /** The origin, without a trailing slash. */
  url: string;
  port: number;
  /** In the order of arrival. */
  requests: SiteRequest[];
  /** The most requests that were ever open at once. */
  maxOpen: number;
  /** May be changed while the site runs. A path with its query is looked up first, and then the path alone. */
  routes: Record<string, Route>;
  close(): Promise<void>;
}

const now = (): number => performance.timeOrigin + performance.now();

/** A site on loopback. What has no route is a 404, or goes to the handler if one is given in place of routes. */
export async function serve(routes: Record<string, Route> | Handler, options: SiteOptions = {}): Promise<Site> {
  const { address = '127.0.0.1' } = options;
  const fallback = typeof routes === 'function' ? routes : status(404);
  let open = 0;

  const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    const { method = 'GET', url: path = '/', headers } = request;
    const entry: SiteRequest = { method, path, headers, arrivedAt: now(), endedAt: null };
    site.requests.push(entry);
    site.maxOpen = Math.max(site.maxOpen, ++open);
    const ended = (): void => {
      if (entry.endedAt === null) open--;
      entry.endedAt ??= now();
    };
    // `prefinish` comes as the last byte is handed over; by `close` the client may have sent its next request.
    response.once('prefinish', ended).once('close', ended);
    toHandler(site.routes[path] ?? site.routes[path.split('?')[0]!] ?? fallback)(request, response);
  });

  const port = await listen(server, options.port, address);
  const site: Site = {
    url: `http://${isIPv6(address) ? `[${address}]` : address}:${port}`,
    port,
    requests: [],
    maxOpen: 0,
    routes: typeof routes === 'function' ? {} : routes,
    async close() {
      const closed = closeServer(server);
      server.closeAllConnections();
      await closed;
    },
  };
  return track(site, () => site.close());
}

let lastHost = 0;

/** An address in 127.1.0.0/16 that no other site of this test file has, and so no other site's limits. */
export function ownHost(): SiteOptions {
  return { address: `127.1.${Math.floor(++lastHost / 250)}.${(lastHost % 250) + 1}` };
}

/** A site on a host of its own. */
export function newSite(routes: Record<string, Route> | Handler): Promise<Site> {
  return serve(routes, ownHost());
}

/** The paths that a site was asked for, less robots.txt. */
export function asked({ requests }: { requests: Pick<SiteRequest, 'path'>[] }): string[] {
  return requests.map(({ path }) => path).filter((path) => path !== '/robots.txt');
}

/** A folder as a static site, with index.html, ETag, Last-Modified and 304s. Its `routes` take precedence. */
export async function serveFolder(root: string, options: SiteOptions = {}): Promise<Site> {
  const { default: send } = await import('send');
  return serve((request, response) => send(request, request.url!.split('?')[0]!, { root }).pipe(response), options);
}
