import { setTimeout as sleep } from 'node:timers/promises';
import { cached } from '../cached.ts';
import { FetchError } from '../errors.ts';
import type { AddressGuard } from '../guard.ts';
import { portOf } from '../route.ts';
import { hostMatcher } from './host-list.ts';

/** Where only the proxy can resolve names, a query is often dropped rather than refused. */
const LOOKUP_MS = 2000;

export type SiteCheck = (url: URL) => Promise<unknown>;

/** The proxy may pick any of a name's addresses, so one that is refused refuses the name. */
export function guardedSites(guard: AddressGuard): SiteCheck {
  return (url) => guard.resolve(url.hostname, portOf(url), { every: true });
}

/** As `guardedSites`, but a name in `proxyResolves` that has no address here is left to the operator's proxy. */
export function operatorsSites(guard: AddressGuard, proxyResolves: string[]): SiteCheck {
  const check = guardedSites(guard);
  const isListed = hostMatcher(proxyResolves);
  const checkIfResolved = cached((origin) => {
    const checked = check(new URL(origin)).catch((error: unknown) => {
      if (!isUnresolved(error)) throw error;
    });
    return Promise.race([checked, sleep(LOOKUP_MS, undefined, { ref: false })]);
  });

  return async (url) => {
    const mayBeLeft = guard.mayAllowName(url.hostname);
    if (mayBeLeft && isListed(url)) return checkIfResolved(url.origin);
    return check(url).catch((error: unknown) => {
      if (!mayBeLeft || !isUnresolved(error)) throw error;
      const hint = 'If only the proxy can resolve it, add it to GLEANER_PROXY_RESOLVES.';
      throw new FetchError('network_error', `${error.message} ${hint}`, { transient: true });
    });
  };
}

function isUnresolved(error: unknown): error is FetchError {
  return error instanceof FetchError && error.outcome === 'network_error';
}
