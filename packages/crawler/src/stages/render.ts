import type { Body } from '../body.ts';
import type { CrawlContext } from '../crawl-context.ts';
import { type Arrival, isForBrowser, type Page } from '../page.ts';
import type { Sender } from '../sender.ts';

/** Runs an HTML page in a browser, if it was leased for that. Any other body passes as it is. */
export async function render(
  body: Body,
  arrival: Arrival,
  page: Page,
  sender: Sender,
  crawl: CrawlContext,
): Promise<Body> {
  if (body.kind !== 'page' || body.type !== 'html' || !isForBrowser(page.lease)) return body;
  const { renderer, options, settings } = crawl;
  const { bytes } = body;
  if (typeof renderer === 'string') return { kind: 'rendered', bytes, shown: { noBrowser: renderer } };

  const { Relay } = await import('../relay/relay.ts');
  const { url, response, rules } = arrival;
  const earlierCookies = page.note.chain?.cookies.map(([setCookie]) => setCookie) ?? [];
  const shown = await renderer.render({
    page: { url, headers: response.headers, bytes, earlierCookies },
    userAgent: settings.userAgent,
    limits: { timeoutMs: options.timeoutMs, renderWaitMs: options.renderWaitMs, maxBytes: options.maxBytes.page },
    connect: (signal) => new Relay(crawl, sender.until(signal), [page.lease.id, crawl.idOf(url)], rules.crawlDelayMs),
    signal: sender.signal,
  });
  return { kind: 'rendered', bytes, shown };
}
