import { unescape } from 'node:querystring';
import { Cookie, CookieJar, MemoryCookieStore } from 'tough-cookie';
import { isLive, keyOf, type SavedCookie } from './cookie.ts';
import { siteOfHost } from './site.ts';

/** RFC 6265bis, section 5.6. */
const MAX_COOKIE_BYTES = 4096;
/** Many servers refuse a header of 8 kB, which a site that keeps inventing names would soon get. */
const DOMAIN_LIMIT = { cookies: 150, bytes: 6000 };
/** A session's cookies come first, so the earliest are the last to make room. */
const EARLIEST = 20;
const MAX_COOKIES = 10_000;

interface Held {
  saved: SavedCookie;
  /** It came from the user's file or the login, and never makes room for another. */
  isPinned: boolean;
}

export interface Change {
  cookie: SavedCookie;
  /** An `evicted` one has made room for another. */
  kind: 'added' | 'replaced' | 'removed' | 'evicted';
  wasPinned?: boolean;
}

/** tough-cookie's rules, with bounds on size, and with changes that can be passed on to other jars. */
export class Jar {
  private readonly store = new MemoryCookieStore();
  private readonly rules = new CookieJar(this.store, { looseMode: true });
  /** Finds what a Set-Cookie line means, and keeps nothing. */
  private readonly parser = new CookieJar(undefined, { looseMode: true });
  /** By domain and key, the oldest first. */
  private readonly domains = new Map<string, Map<string, Held>>();
  private readonly savedAs = new WeakMap<Cookie, SavedCookie>();
  private size = 0;

  constructor(pinned: SavedCookie[] = []) {
    for (const cookie of pinned) this.put(cookie, true);
  }

  /** In the order in which they are sent. `page` is the one whose script asks, if one does. */
  cookiesFor(url: URL, page?: URL): SavedCookie[] {
    if (this.size === 0) return [];
    const matches = this.rules.getCookiesSync(url, { sort: true });
    const isCrossSite =
      page && page.hostname !== url.hostname && siteOfHost(page.hostname) !== siteOfHost(url.hostname);
    const cookies = matches.map((cookie) => this.savedAs.get(cookie)!);
    return cookies.filter((cookie) => isLive(cookie) && (!isCrossSite || cookie.crossSite));
  }

  all(): SavedCookie[] {
    const held = [...this.domains.values()].flatMap((cookies) => [...cookies.values()]);
    return held.map(({ saved }) => saved).filter((cookie) => isLive(cookie));
  }

  has(cookie: SavedCookie): boolean {
    return this.domains.get(cookie.domain)?.has(keyOf(cookie)) ?? false;
  }

  /** The cookies of a reply's Set-Cookie lines, less those that a browser would refuse. */
  parse(lines: string[], url: URL): SavedCookie[] {
    return lines.flatMap((line) => {
      const given = Cookie.parse(line, { loose: true });
      if (!given || given.key.length + given.value.length > MAX_COOKIE_BYTES) return [];
      // An intranet's host of one label may name itself (RFC 6265, section 5.3, step 5).
      if (given.domain === url.hostname && !given.domain.includes('.')) given.domain = null;
      const cookie = this.parser.setCookieSync(given, url, { ignoreError: true });
      if (!cookie) return [];
      (this.parser.store as MemoryCookieStore).removeAllCookies(() => {});
      return [savedOf(cookie)];
    });
  }

  receive(lines: string[] | undefined, url: URL): void {
    for (const cookie of this.parse(lines ?? [], url)) this.put(cookie);
  }

  /** Gives no change if the jar already had just that. */
  put(given: SavedCookie, isPinned = false): Change[] {
    const cookie = { ...given, path: decodedPath(given.path) };
    const key = keyOf(cookie);
    const cookies = this.domains.get(cookie.domain) ?? new Map<string, Held>();
    const earlier = cookies.get(key);
    if (!isLive(cookie)) {
      if (earlier) this.remove(earlier.saved);
      return earlier ? [{ cookie, kind: 'removed', wasPinned: earlier.isPinned }] : [];
    }
    if (earlier && isSame(earlier.saved, cookie)) return [];

    cookies.set(key, { saved: cookie, isPinned: isPinned || Boolean(earlier?.isPinned) });
    this.domains.set(cookie.domain, cookies);
    this.index(cookie);
    if (earlier) return [{ cookie, kind: 'replaced', wasPinned: earlier.isPinned }];
    this.size++;
    const evicted = isPinned ? [] : this.makeRoom(cookies);
    return [{ cookie, kind: 'added' }, ...evicted.map((each): Change => ({ cookie: each, kind: 'evicted' }))];
  }

  private index(saved: SavedCookie): void {
    const { name: key, value, domain, hostOnly, path, secure } = saved;
    const cookie = new Cookie({ key, value, domain, hostOnly, path, secure });
    this.store.findCookie(domain, path, key, (_error, earlier) => {
      if (earlier) Object.assign(cookie, { creation: earlier.creation, creationIndex: earlier.creationIndex });
    });
    this.savedAs.set(cookie, saved);
    this.store.putCookie(cookie, () => {});
  }

  private remove(cookie: SavedCookie): void {
    const cookies = this.domains.get(cookie.domain)!;
    cookies.delete(keyOf(cookie));
    this.size--;
    this.store.removeCookie(cookie.domain, cookie.path, cookie.name, () => {});
    if (cookies.size > 0) return;
    this.domains.delete(cookie.domain);
    this.store.removeCookies(cookie.domain, null as never, () => {});
  }

  private makeRoom(cookies: Map<string, Held>): SavedCookie[] {
    const evicted: SavedCookie[] = [];
    for (const { saved } of cookies.values()) if (!isLive(saved)) this.remove(saved);
    const loose = unpinned(cookies);
    let bytes = loose.reduce((sum, cookie) => sum + sizeOf(cookie), 0);
    while (loose.length > 2 && (loose.length > DOMAIN_LIMIT.cookies || bytes > DOMAIN_LIMIT.bytes)) {
      const [cookie] = loose.splice(Math.min(EARLIEST, loose.length - 2), 1) as [SavedCookie];
      bytes -= sizeOf(cookie);
      evicted.push(cookie);
      this.remove(cookie);
    }
    for (const oldest of this.domains.values()) {
      if (this.size <= MAX_COOKIES) break;
      if (oldest !== cookies) for (const cookie of unpinned(oldest)) this.remove(cookie);
    }
    return evicted;
  }
}

const unpinned = (cookies: Map<string, Held>): SavedCookie[] =>
  [...cookies.values()].filter(({ isPinned }) => !isPinned).map(({ saved }) => saved);

const sizeOf = ({ name, value }: SavedCookie): number => name.length + value.length + '=; '.length;

/** tough-cookie decodes the path of a URL before it compares. */
const decodedPath = (path: string): string => path.replace(/(?:%(?:20|[89a-f][\da-f]))+/gi, (part) => unescape(part));

/** Many sites push a cookie's end back with every reply. That is news only once it has moved by a good part. */
function isSame(held: SavedCookie, cookie: SavedCookie): boolean {
  const [before, after] = [held.expires, cookie.expires];
  const endsAlike =
    before === null || after === null ? before === after : Math.abs(after - before) <= (before - Date.now()) / 10;
  const fields = ['value', 'hostOnly', 'secure', 'httpOnly'] as const;
  return endsAlike && fields.every((field) => held[field] === cookie[field]);
}

function savedOf(cookie: Cookie): SavedCookie {
  const expires = cookie.expiryTime(new Date()) ?? Infinity;
  return {
    name: cookie.key,
    value: cookie.value,
    domain: cookie.cdomain()!,
    hostOnly: cookie.hostOnly!,
    path: cookie.path!,
    secure: cookie.secure,
    httpOnly: cookie.httpOnly,
    expires: expires === Infinity ? null : Math.max(expires, 0),
    crossSite: cookie.sameSite === 'none' || undefined,
  };
}
