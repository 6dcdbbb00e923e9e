import type { Network, Rendered } from '@gleaner/render';
import type { Body } from '../body.ts';
import type { CrawlContext } from '../crawl-context.ts';
import type { Arrival, Page } from '../page.ts';
import type { Sender } from '../sender.ts';
import { browserShareOf } from '../session/in-browser.ts';

/** A page that has come in, and the lease that it came in under. */
export interface Arrived {
  arrival: Arrival;
  page: Page;
  sender: Sender;
}

export type RenderedBody = Extract<Body, { kind: 'rendered' }>;

/** Gives the function that opens the page's way to the network. Its requests end when the signal aborts. */
export async function relayFor(
  { arrival, page, sender }: Arrived,
  crawl: CrawlContext,
): Promise<(signal: AbortSignal) => Network> {
  const { Relay } = await import('../relay/relay.ts');
  const pageIds = [page.lease.id, crawl.idOf(arrival.url)];
  return (signal) => new Relay(crawl, sender.until(signal), pageIds, arrival.rules.crawlDelayMs);
}

export async function runInBrowser(bytes: Buffer, arrived: Arrived, crawl: CrawlContext): Promise<RenderedBody> {
  const { renderer, options, settings } = crawl;
  if (typeof renderer === 'string') return { kind: 'rendered', bytes, shown: { noBrowser: renderer } };

  const { url, response } = arrived.arrival;
  const { visit } = arrived.sender;
  const { lines, keepCookies, ...share } = browserShareOf(visit, url);
  const hops = arrived.page.note.chain?.cookies.filter(([, from]) => new URL(from).hostname === url.hostname) ?? [];
  const earlierCookies = [...lines, ...hops.map(([setCookie]) => setCookie)];
  // Left to itself, the browser might take the bytes for another encoding than the extractor does.
  const { encodingOf } = await import('@gleaner/extraction/decode');
  const encoding = await encodingOf({ bytes, contentType: response.headers['content-type'] ?? null }, 'html');
  const headers = { ...response.headers, 'content-type': `text/html; charset=${encoding}` };
  const shown: Rendered = await renderer.render({
    // No tab of an earlier login is used again.
    crawlId: `${crawl.id} ${visit?.generation}`,
    ...share,
    page: { url, headers, bytes, earlierCookies },
    userAgent: settings.userAgent,
    screenshot: options.extras.includes('screenshot'),
    limits: { timeoutMs: options.timeoutMs, renderWaitMs: options.renderWaitMs, maxBytes: options.maxBytes.page },
    connect: await relayFor(arrived, crawl),
    signal: arrived.sender.signal,
  });
  await keepCookies();
  return { kind: 'rendered', bytes, shown, encoding };
}
