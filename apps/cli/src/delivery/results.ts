import { type FollowOptions, followPages, resolvePages } from '@gleaner/results';
import type { Crawl, CrawlService, PageRecord, ResolvedPage } from '@gleaner/schema';
import type { Delivery } from './plan.ts';
import { csvPrinter, markdownPrinter, type Printer, printJson, urlPrinter } from './printing.ts';

/** The records that a delivery is made of, from the first, as they come. */
export async function* resultsOf(
  service: CrawlService,
  crawl: Crawl,
  { plan, inputs }: Delivery,
  options: Pick<FollowOptions, 'signal' | 'onProgress'>,
): AsyncGenerator<PageRecord[]> {
  if (inputs) {
    for await (const page of resolvePages(service, crawl, inputs.urls, options)) yield [page];
  } else {
    // A list of URLs shows no depths, so it need not wait for them to be final.
    const query = plan.command === 'map' && !plan.json ? { brief: true } : { settled: true };
    yield* followPages(service, crawl.id, { ...query, ...options });
  }
}

/** Null if nothing goes to stdout. */
export async function printerOf(
  { plan, inputs }: Delivery,
  { options }: Crawl,
  quiet: boolean,
): Promise<Printer | null> {
  if (plan.csv) return csvPrinter(options);
  if (plan.json && inputs?.records) {
    const { parseExact, stringifyExact, webCrawlRecord } = await import('@gleaner/steps');
    const { records, outputField = 'crawl' } = inputs;
    let next = 0;
    return (pages) =>
      printJson(
        pages.map((page) => webCrawlRecord(parseExact(records[next++]!), page as ResolvedPage, outputField)),
        stringifyExact,
      );
  }
  if (plan.json) return printJson;
  if (plan.out || plan.silent) return null;
  return plan.command === 'map'
    ? urlPrinter(quiet)
    : markdownPrinter(inputs?.urls.length !== 1 || Boolean(inputs.records));
}
