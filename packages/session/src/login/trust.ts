import type { Login } from '@gleaner/schema';
import { siteOfHost } from '../cookies/site.ts';
import { namesWayBack } from './addresses.ts';
import { LoginFailure } from './failure.ts';

/** Where the name and the password may go. */
export class Trust {
  private readonly origins = new Set<string>();
  private wasSecure = false;

  constructor({ url, origins }: Pick<Login, 'url' | 'origins'>) {
    for (const given of [url, ...origins]) this.add(new URL(given));
  }

  /**
   * Follows the redirects by which `login.url` itself leads to its form. It may hand over to another host of its site,
   * or to a sign-on service that it tells the way back. Nothing that a page's text could cause gets that far.
   */
  delegate(hops: URL[]): void {
    for (const [index, to] of hops.entries()) {
      const from = hops[index - 1];
      if (!from || !this.allows(from)) continue;
      const isSibling = to.hostname !== from.hostname && siteOfHost(to.hostname) === siteOfHost(from.hostname);
      if (isSibling || namesWayBack(to, from)) this.add(to);
      this.wasSecure ||= from.protocol === 'https:';
    }
  }

  allows(url: URL): boolean {
    return this.origins.has(url.origin) && (url.protocol === 'https:' || !this.wasSecure);
  }

  /** Throws unless the URL may have the password. From an https URL on, no http one may. */
  require(url: URL): void {
    if (!this.allows(url)) throw this.refusal(url);
    this.wasSecure ||= url.protocol === 'https:';
  }

  refusal({ origin, protocol }: URL): LoginFailure {
    const cause =
      protocol === 'http:' && this.wasSecure
        ? 'which is not https'
        : 'which is not the origin of login.url. If you trust it, add it to login.origins (--login-origin)';
    return new LoginFailure(`The password was not sent to ${origin}, ${cause}.`, 'impossible');
  }

  private add(url: URL): void {
    if (this.origins.size === 0) this.wasSecure = url.protocol === 'https:';
    this.origins.add(url.origin);
    if (url.port === '') this.origins.add(`https://${url.host}`);
  }
}
