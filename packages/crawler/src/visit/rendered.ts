import { type Rendered, shown } from '@gleaner/render';
import { Refused } from '@gleaner/retry';
import { planRetry } from './failure.ts';
import type { Arrival } from './redirects.ts';
import { extract, headerRecord, type Read, resultOf } from './result.ts';
import type { Visit } from './visit.ts';

/** Loads a fetched page in a browser, and extracts what it then shows. */
export async function render(visit: Visit, arrival: Arrival, bytes: Buffer): Promise<Read> {
  const page = await runInBrowser(visit, arrival, bytes);
  void visit.permit.release();
  if (!page || 'noBrowser' in page) {
    const read = resultOf(visit, arrival, await extract(visit, arrival, bytes));
    const { record } = read;
    if (record.outcome === 'ok')
      Object.assign(record, { outcome: 'needs_javascript', reason: 'The crawl asks for a browser.' });
    if (page && record.outcome === 'needs_javascript') record.reason = `${record.reason} ${page.noBrowser}`;
    return read;
  }
  if ('redirectsTo' in page) return { record: headerRecord(arrival, 'ok', null), refresh: page.redirectsTo };

  const extraction = await extract(visit, arrival, Buffer.from(page.html), {
    contentType: 'text/html; charset=utf-8',
    judgeShells: false,
  });
  const { record, trail } = resultOf(visit, arrival, extraction);
  if (record.outcome === 'needs_javascript')
    Object.assign(record, { outcome: 'little_content', reason: 'It shows next to no text in a browser too.' });
  if (record.outcome === 'little_content' && page.trouble) {
    if (planRetry(visit, page.trouble)) throw new Refused(page.trouble);
    record.reason = `${record.reason} ${page.trouble.reason}`;
  }
  if (record.outcome === 'little_content' && page.actions[0]) {
    const refused = `Its request for ${shown(new URL(page.actions[0]))} was not sent, since it would act on the site.`;
    record.reason = `${record.reason} ${refused}`;
  }
  // A script's DELETE says nothing against a link to the same URL.
  const links = new Set(trail!.links);
  const actions = [...(trail!.actions ?? []), ...page.actions.filter((url) => !links.has(url))];
  // The same shell can show other content next time, so it cannot be reused.
  return { record: { ...record, rendered: true }, trail: { ...trail!, actions, optionsHash: undefined } };
}

async function runInBrowser(visit: Visit, { url, response, rules }: Arrival, bytes: Buffer): Promise<Rendered | null> {
  const { renderer, options, engine } = visit.crawl;
  if (typeof renderer === 'string') return null;
  const { Relay } = await import('../relay/relay.ts');
  const earlierCookies = visit.note.chain?.cookies.map(([setCookie]) => setCookie) ?? [];
  return renderer.render({
    page: { url, headers: response.headers, bytes, earlierCookies },
    userAgent: engine.settings.userAgent,
    limits: { timeoutMs: options.timeoutMs, renderWaitMs: options.renderWaitMs, maxBytes: options.maxBytes.page },
    connect: (signal) => new Relay({ ...visit, signal }, url, rules.crawlDelayMs),
    signal: visit.signal,
  });
}
