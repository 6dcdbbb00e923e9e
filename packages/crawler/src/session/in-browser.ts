import type { RenderJob } from '@gleaner/render';
import { fromChromium, isPreference, keyOf, type SavedCookie, type WebStorage } from '@gleaner/session/cookie';
import type { Visit } from './visit.ts';

export interface BrowserShare extends Pick<RenderJob, 'prelude' | 'onCookies'> {
  /** Set-Cookie lines for what the page's scripts may read. Its requests get their cookies from the jar. */
  lines: string[];
  /** Call once the page has been read. */
  keepCookies: () => Promise<void>;
}

/** What a rendered page gets of the crawl's session, and what it gives back. */
export function browserShareOf(visit: Visit | undefined, url: URL): BrowserShare {
  if (!visit) return { lines: [], keepCookies: async () => {} };
  const { cookies } = visit;
  const readable = cookies.jar?.cookiesFor(url).filter(({ httpOnly }) => !httpOnly) ?? [];
  const storage = cookies.grant?.storage.find(({ origin }) => origin === url.origin);
  let left: SavedCookie[] = [];
  return {
    lines: readable.map(lineOf),
    prelude: storage && preludeOf(storage),
    onCookies: (all) => void (left = all.map(fromChromium).filter((one) => !one.httpOnly && !isPreference(one))),
    async keepCookies() {
      if (left.length === 0) return;
      const jar = await cookies.open();
      // The tab's copy of a cookie that the jar knows may be the older one.
      const known = new Set(readable.map(keyOf));
      visit.keep(
        left
          .filter((cookie) => !known.has(keyOf(cookie)) && !jar.has(cookie))
          .map((cookie) => ({ ...cookie, yields: true })),
      );
    },
  };
}

function lineOf({ name, value, domain, hostOnly, path, secure }: SavedCookie): string {
  return `${name}=${value}; Path=${path}${hostOnly ? '' : `; Domain=${domain}`}${secure ? '; Secure' : ''}`;
}

const preludeOf = (storage: WebStorage): string => `{
  const { origin, local, session } = ${JSON.stringify(storage)};
  if (location.origin === origin)
    for (const [store, items] of [[localStorage, local], [sessionStorage, session]])
      for (const [key, value] of items) if (store.getItem(key) === null) store.setItem(key, value);
}`;
