import { setTimeout as sleep } from 'node:timers/promises';
import { type Crawl, type CrawlRequestInput, hasEnded, type PageQuery, type PageRecord } from '@gleaner/schema';
import { marksIn } from './feature.ts';
import type { Interface, Rig } from './rig.ts';

// How a user of each interface asks for the same thing.

/** No rate limit, so that Gleaner is timed and not its politeness. */
export const LIFTED = { rate: 1_000_000, concurrency: 32 };
export const LIFTED_FLAGS = ['--rate', `${LIFTED.rate}`, '--concurrency', `${LIFTED.concurrency}`];
export const LIMIT = 100_000;
/** The most that an MCP tool gives in one reply. */
export const LONG_REPLY = 200_000;

export const lines = (text: string): string[] => text.split('\n').filter(Boolean);

export const recordsIn = <Line = PageRecord>(text: string): Line[] =>
  lines(text).map((line) => JSON.parse(line) as Line);

export const okUrls = (pages: PageRecord[]): string[] =>
  pages.filter(({ outcome }) => outcome === 'ok').map(({ url }) => url);

export const marksOf = (pages: PageRecord[]): string[] => pages.flatMap(({ markdown }) => marksIn(markdown ?? ''));

export async function inTurn(count: number, run: (index: number) => Promise<string[]>): Promise<string[]> {
  const found: string[][] = [];
  for (let index = 0; index < count; index++) found.push(await run(index));
  return found.flat();
}

export async function until(rig: Rig, id: string, reached = (crawl: Crawl) => hasEnded(crawl.status)): Promise<string> {
  for await (const crawl of rig.client.watch(id)) if (reached(crawl)) break;
  return id;
}

/** Resolves to the crawl's id once it has ended. */
export async function crawlToEnd(rig: Rig, request: CrawlRequestInput): Promise<string> {
  return until(rig, (await rig.client.submit({ speed: LIFTED, limit: LIMIT, ...request })).id);
}

export async function readAll(rig: Rig, id: string, query: PageQuery = {}): Promise<PageRecord[]> {
  const pages: PageRecord[] = [];
  for (let cursor: string | undefined; ;) {
    const batch = await rig.client.pages(id, { limit: 1000, ...query, cursor });
    pages.push(...batch.pages);
    if (!batch.hasMore) return pages;
    ({ cursor } = batch);
  }
}

export async function runExtractor(rig: Rig, urls: string[], more: object = {}): Promise<PageRecord[]> {
  const speed = { scrapeSpeed: 'custom', rateLimit: LIFTED.rate, concurrency: LIFTED.concurrency };
  const body = { data: {}, settings: { urls, responseKey: 'out', ...speed, ...more } };
  return (await rig.client.step<{ data: { out: { pages: PageRecord[] } } }>('web_page_extractor', body)).data.out.pages;
}

interface FirecrawlStatus {
  status: string;
  data: { markdown: string; metadata: { sourceURL: string } }[];
  next?: string;
}

/** Polls a job to its end and then follows `next`, as Firecrawl's clients do. */
export async function readFirecrawlJob(rig: Rig, path: string): Promise<FirecrawlStatus['data']> {
  let reply = await rig.http<FirecrawlStatus>(path);
  while (reply.status === 'scraping') reply = await sleep(200).then(() => rig.http(path));
  const documents = reply.data;
  while (reply.next) {
    reply = await rig.http(reply.next);
    documents.push(...reply.data);
  }
  return documents;
}

/** One URL's whole Markdown. */
export const SCRAPERS: Record<Interface, (rig: Rig, url: string) => Promise<string>> = {
  command: (rig, url) => rig.command(['scrape', url]),
  API: async (rig, url) =>
    (await readAll(rig, await crawlToEnd(rig, { urls: [url], follow: false })))[0]!.markdown ?? '',
  steps: async (rig, url) => (await runExtractor(rig, [url]))[0]!.markdown ?? '',
  '/v2': async (rig, url) => (await rig.http<{ data: { markdown: string } }>('/v2/scrape', { url })).data.markdown,
  MCP: async (rig, url) => (await rig.tool('scrape', { url }, LONG_REPLY)).join('\n'),
  library: async (rig, url) => (await rig.library.call<PageRecord>('scrape', url)).markdown ?? '',
};

export const INTERFACES = Object.keys(SCRAPERS) as Interface[];
