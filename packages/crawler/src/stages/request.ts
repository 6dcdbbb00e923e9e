import { type FoundPage, readPage, type StoredPage } from '@gleaner/engine';
import type { CrawlContext } from '../crawl-context.ts';
import type { Admitted, Chain } from '../page.ts';

export interface Request extends Admitted {
  headers: Record<string, string>;
  stored: FoundPage | null;
  /** Equal for two requests of a chain that the site cannot tell apart. */
  identity: string;
}

type Requesting = Pick<CrawlContext, 'store' | 'headersFor' | 'options' | 'optionsHash'>;

/** Puts together what to send: the caller's headers, the redirects' cookies, and the baseline's validators. */
export async function request(admitted: Admitted, chain: Chain | undefined, crawl: Requesting): Promise<Request> {
  const { url, previous } = admitted;
  const stored = previous && (await readPage(crawl.store, previous.crawlId, previous.blob));
  const given = crawl.headersFor(url);
  const cookie = chain && (await cookieHeader(chain, url, given['cookie']));
  // A 304 would leave nothing to keep.
  const conditions = crawl.options.keepResponses ? {} : validators(stored, crawl.optionsHash);
  const headers = { ...given, ...conditions, ...(cookie && { cookie }) };
  return { ...admitted, headers, stored, identity: `${url.href} ${cookie ?? ''}` };
}

function validators(stored: StoredPage | null, optionsHash: string): Record<string, string> {
  if (stored?.trail.optionsHash !== optionsHash) return {};
  const { etag, lastModified } = stored.trail;
  if (etag) return { 'if-none-match': etag };
  return lastModified ? { 'if-modified-since': lastModified } : {};
}

/** The chain's cookies for the URL, and the caller's own less those that the site has replaced. */
async function cookieHeader({ cookies }: Chain, url: URL, given = ''): Promise<string | undefined> {
  if (cookies.length === 0) return undefined;
  const { CookieJar } = await import('tough-cookie');
  const jar = new CookieJar(undefined, { looseMode: true });
  for (const [setCookie, from] of cookies) jar.setCookieSync(setCookie, from, { ignoreError: true });
  const received = jar.getCookiesSync(url.href);
  const kept = given.split(/;\s*/).filter((pair) => pair && !received.some(({ key }) => pair.startsWith(`${key}=`)));
  return [...kept, ...received.map((cookie) => cookie.cookieString())].join('; ') || undefined;
}
