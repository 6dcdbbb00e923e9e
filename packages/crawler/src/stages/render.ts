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
  // Left to itself, the browser might take the bytes for another encoding than the extractor does.
  const { encodingOf } = await import('@gleaner/extraction/decode');
  const encoding = await encodingOf({ bytes, contentType: response.headers['content-type'] ?? null }, 'html');
  const headers = { ...response.headers, 'content-type': `text/html; charset=${encoding}` };
  const shown = await renderer.render({
    crawlId: crawl.id,
    screenshot: false,
    page: { url, headers, bytes, earlierCookies },
    userAgent: settings.userAgent,
    limits: { timeoutMs: options.timeoutMs, renderWaitMs: options.renderWaitMs, maxBytes: options.maxBytes.page },
    connect: (signal) => new Relay(crawl, sender.until(signal), [page.lease.id, crawl.idOf(url)], rules.crawlDelayMs),
    signal: sender.signal,
  });
  return { kind: 'rendered', bytes, shown, encoding };
}
