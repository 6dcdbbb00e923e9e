import type { ProxySettings } from '@gleaner/schema';
import { directRoute, type Network, type Route } from '../route.ts';
import { hostMatcher } from './host-list.ts';
import { ProxyRoute } from './route.ts';
import { guardedSites, operatorsSites } from './site-check.ts';

/** The operator's proxies are trusted, so their own addresses are not guarded. A crawl's proxy is any other host. */
export type Proxies = { operators: ProxySettings } | { crawls: string };

/** Picks each URL's route. */
export function routing(network: Network, proxies: Proxies | undefined): (url: URL) => Route {
  const { guard } = network;
  if (proxies && 'crawls' in proxies) {
    const route = new ProxyRoute(proxyAt(proxies.crawls), guard, guardedSites(guard), network);
    return () => route;
  }
  const direct = directRoute(network);
  const { http, https, except = [], resolves = [] } = proxies?.operators ?? {};
  if (!http && !https) return () => direct;

  const check = operatorsSites(guard, resolves);
  const [plain, secure] = [http, https].map((url) =>
    url ? new ProxyRoute(proxyAt(url), undefined, check, network) : direct,
  );
  const isExcepted = hostMatcher(except);
  return (url) => (isExcepted(url) ? direct : url.protocol === 'https:' ? secure! : plain!);
}

function proxyAt(text: string): URL {
  const url = URL.parse(text);
  if (!url) throw new TypeError('The proxy is not a valid URL');
  return url;
}
