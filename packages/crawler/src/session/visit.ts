import type { FetchResponse } from '@gleaner/fetcher';
import { cookieHeader, isChoice, namesIn, pairsIn, type SavedCookie } from '@gleaner/session/cookie';
import type { Asked } from '../keeping/asked.ts';
import { locationOf } from '../location.ts';
import type { Alarms } from './alarms.ts';
import type { SharedJar } from './shared-jar.ts';

export interface Host {
  /** The lease's own URL. */
  url: URL;
  /** The user asked for this page and no other, so what it chooses holds for the crawl. */
  isOnlyStart: boolean;
  headersFor(url: URL): Record<string, string>;
}

/** One lease's use of the crawl's cookies. */
export class Visit {
  readonly generation: number;
  /** Set if the crawl is logged in. */
  alarms: Alarms | undefined;
  private shared: Promise<void> | undefined;

  constructor(
    readonly cookies: SharedJar,
    private readonly host: Host,
  ) {
    this.generation = cookies.generation;
  }

  /** Adds the jar's cookies. They replace the caller's, but not those of this page's own redirects or scripts. */
  dress<Sent extends Asked>(message: Sent): Sent {
    const { url, role, headers } = message;
    const { jar } = this.cookies;
    if (!jar || role === 'robots') return message;
    const held = jar.cookiesFor(url, role ? undefined : this.host.url);
    if (held.length === 0) return message;
    const given = pairsIn(this.host.headersFor(url)['cookie']);
    const own = namesIn(pairsIn(headers['cookie']).filter((pair) => !given.includes(pair)));
    // A tab that has shown many pages may have an old value of a cookie that no script can set.
    const sent = held.filter(({ name, httpOnly }) => !own.includes(name) || (httpOnly && !role));
    return { ...message, headers: { ...headers, cookie: cookieHeader(sent, headers['cookie']) } };
  }

  minds({ headers }: FetchResponse): boolean {
    return this.alarms !== undefined || headers['set-cookie'] !== undefined;
  }

  /** Takes in a reply's cookies, and what it says of the session. */
  async hear({ url, role }: Asked, response: FetchResponse): Promise<void> {
    if (role === 'robots') return;
    const { status, headers } = response;
    if (role || url.hostname === this.host.url.hostname)
      this.alarms?.noteReply(status, locationOf(response, url), role !== undefined);
    const lines = headers['set-cookie'];
    if (!lines) return;
    const jar = await this.cookies.open();
    const given = namesIn(pairsIn(this.host.headersFor(url)['cookie']));
    const cookies = jar.parse(lines, url).filter((cookie) => this.host.isOnlyStart || !isChoice(cookie, url, status));
    this.keep(cookies.map((cookie) => ({ ...cookie, yields: !given.includes(cookie.name) || undefined })));
  }

  keep(cookies: SavedCookie[]): void {
    const changes = this.cookies.put(cookies, this.generation);
    if (changes.length === 0) return;
    this.alarms?.noteChanges(changes);
    this.shared = this.cookies.share();
    // `end` throws it.
    this.shared.catch(() => {});
  }

  /** Call before the lease is settled, so that the pages which it links find its cookies on any worker. */
  async end(): Promise<void> {
    await this.shared;
  }
}
