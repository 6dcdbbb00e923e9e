import type { Settings } from '@gleaner/schema';
import { Fetcher } from './fetcher.ts';
import { AddressGuard } from './guard.ts';

/** A fetcher under the operator's settings. `allow` and `proxy` are a crawl's own, and such a proxy is guarded too. */
export function createFetcher(settings: Settings, allow: string[] = [], proxy: string | null = null): Fetcher {
  return new Fetcher({
    guard: new AddressGuard({ allowPublic: settings.allowPublic, allow: [...settings.allowNetworks, ...allow] }),
    userAgent: settings.userAgent,
    proxies: proxy === null ? { operators: settings.proxy } : { crawls: proxy },
  });
}
