import type { Body } from './body.ts';
import { admitListing } from './chores/sitemaps.ts';
import type { CrawlContext } from './crawl-context.ts';
import type { Arrival, Conclusion, Departure, Page } from './page.ts';
import { stamp } from './records.ts';
import type { Sender } from './sender.ts';
import { bounce } from './session/bounce.ts';
import { admit } from './stages/admit.ts';
import { classify } from './stages/classify.ts';
import { compare } from './stages/compare.ts';
import { download } from './stages/download.ts';
import { extractWithEmbeds } from './stages/embed.ts';
import { enrich } from './stages/enrich.ts';
import type { Extractor } from './stages/extract.ts';
import { fail } from './stages/fail.ts';
import { fetchPage } from './stages/fetch.ts';
import { judgeRole } from './stages/judge-role.ts';
import { judge } from './stages/judge.ts';
import { depart, link } from './stages/link.ts';
import { foreseeBrowser, render } from './stages/render.ts';
import { request } from './stages/request.ts';

// A page's way:
//   admit, request, fetch (again for each redirect), classify, download, extract, embed,
//   render (then extract and embed again), judge, enrich, judge its role, compare, link.
// Every kind of lease then ends with sift (conclude.ts) and commit (job.ts).

export async function readPage(
  page: Page,
  sender: Sender,
  extractor: Extractor,
  crawl: CrawlContext,
): Promise<Conclusion> {
  const foreseen = await foreseeBrowser(page, crawl);
  if (foreseen !== 'fetchHere') return foreseen;

  const { kind } = page.lease;
  let arrival: Arrival | undefined;
  let body: Body | undefined;
  try {
    const end = await followRedirects(page, sender, crawl);
    if ('leadsTo' in end) return await depart(end, page, crawl);
    arrival = end;

    await sender.visit?.alarms?.noteMissing(arrival.response, arrival.url);
    const reply = await classify(arrival, page, crawl);
    body = await download(reply, arrival.response, crawl);
    arrival.response.discard();
    if (body.kind === 'page' && body.type === 'html') sender.visit?.alarms?.noteHtml(body.bytes, arrival.url);

    const arrived = { arrival, page, sender };
    const reading = await render(body, arrived, (each) => extractWithEmbeds(each, arrived, extractor, crawl), crawl);
    if ('requeue' in reading) return reading;
    if (reading.body.kind !== 'rendered') sender.tape.notePlain(reading.extracted.record);
    const verdict = await judge(reading.extracted, arrival, page, crawl);
    if ('leadsTo' in verdict) return await depart(verdict, page, crawl);

    const enriched = await enrich(verdict, { ...reading, arrival, kind }, extractor, crawl);
    const placed = await judgeRole(enriched, arrival, page, crawl);
    const compared = await compare(stamp(page, placed), arrival, crawl.options);
    const finished = await link(compared, arrival.url, page, crawl);
    if (body.kind !== 'listing') return finished;

    await admitListing(body.bytes, arrival.url, page.lease, crawl);
    // Whoever names one sitemap has not asked for the site's others.
    return { ...finished, extra: undefined };
  } catch (error) {
    return await fail(error, arrival, page, crawl);
  } finally {
    arrival?.response.discard();
    if (body && 'file' in body) await body.file.remove();
  }
}

/** Every hop gets its own checks of scope, robots.txt, rate and address. */
async function followRedirects(page: Page, sender: Sender, crawl: CrawlContext): Promise<Arrival | Departure> {
  for (;;) {
    const admitted = await admit(page, sender, crawl);
    if ('leadsTo' in admitted) {
      if (await bounce(admitted, page, sender, crawl)) continue;
      return admitted;
    }
    const message = await request(admitted, page.note.chain, crawl);
    const fetched = await fetchPage(message, page, sender, crawl.gate);
    if (fetched !== 'redirected') return fetched;
  }
}
