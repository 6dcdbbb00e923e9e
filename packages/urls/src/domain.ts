// A module of its own, so that it can be loaded late: in the bundle, `import()` of CommonJS gives no named exports.
import { getDomain } from 'tldts';

/** Private suffixes count: two users of github.io are two sites. */
export function domainOf(hostname: string): string | null {
  return getDomain(hostname, { allowPrivateDomains: true });
}
