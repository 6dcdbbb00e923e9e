import { blankRecord, type Crawl, type CrawlService, type PageQuery, type PageRecord } from '@gleaner/schema';

export const SITE = 'https://example.com';

export function page(path: string, more: Partial<PageRecord> = {}): PageRecord {
  return { ...blankRecord(new URL(path, SITE).href, 'ok', null), status: 200, markdown: `Text of ${path}`, ...more };
}

export interface ListedCrawl {
  service: CrawlService;
  /** May be changed between reads. */
  crawl: Crawl;
  queries: PageQuery[];
}

/** A service whose one crawl has these records. They are read at most `batch` at a time. */
export function listedCrawl(pages: PageRecord[], more: Partial<Crawl> = {}, batch = 1000): ListedCrawl {
  const at = '2027-01-04T12:00:00.000Z';
  const crawl = {
    id: 'crawl',
    status: 'completed',
    urls: [`${SITE}/`],
    outcomes: { ok: pages.length },
    options: { ignoreQuery: false, extras: [] as string[], fields: null },
    counts: { total: pages.length, done: pages.length, pending: 0 },
    createdAt: at,
    finishedAt: at,
    ...more,
  } as Crawl;
  const queries: PageQuery[] = [];
  const service: Pick<CrawlService, 'get' | 'pages' | 'watch'> = {
    get: async () => ({ ...crawl }),
    async *watch() {
      yield crawl;
    },
    async pages(_id, query = {}) {
      queries.push(query);
      if (query.url) return { pages: pages.filter(({ url }) => url === query.url), cursor: '0', hasMore: false };
      const from = Number(query.cursor ?? 0);
      const to = Math.min(from + batch, pages.length);
      const found = pages.slice(from, to).filter(({ outcome }) => outcome === (query.outcome ?? outcome));
      return { pages: found, cursor: String(to), hasMore: to < pages.length };
    },
  };
  return { service: service as CrawlService, crawl, queries };
}
