import { type Engine, readPage, type StoredPage } from '@gleaner/engine';
import type { Frontier } from '@gleaner/frontier';
import { trustsNoindex } from '@gleaner/machinery';
import { siteOf } from '@gleaner/urls';

interface Reading {
  id: string;
  frontier: Frontier;
  store: Engine['store'];
  idOf(url: URL): string;
}

const MAX_REDIRECTS = 5;

/** What a site's start page shows of its customs. That is read first in every crawl, so all workers come to one view. */
export class Customs {
  private readonly known = new Map<string, boolean>();

  constructor(
    private readonly crawl: Reading,
    private readonly starts: URL[],
  ) {}

  /** False on a site that has no start page. */
  async trustsNoindex(href: string): Promise<boolean> {
    const site = siteOf(new URL(href));
    const known = this.known.get(site);
    if (known !== undefined) return known;

    // A start URL may redirect to another host.
    const own = this.starts.find((start) => siteOf(start) === site);
    for (const start of own ? [own] : this.starts) {
      const page = await finishedPage(this.crawl, start);
      if (!page || siteOf(new URL(page.record.url)) !== site) continue;
      const trusts = trustsNoindex({ ...page.trail, record: page.record });
      this.known.set(site, trusts);
      return trusts;
    }
    return false;
  }
}

/** The crawl's page at the end of a URL's redirects. Null if it has not been read. */
export async function finishedPage(crawl: Reading, url: URL, redirects = 0): Promise<StoredPage | null> {
  const { finished } = await crawl.frontier.work.peek(crawl.id, crawl.idOf(url));
  const { blob, redirectsTo } = finished?.detail ?? {};
  if (redirectsTo && redirects < MAX_REDIRECTS) return finishedPage(crawl, new URL(redirectsTo), redirects + 1);
  return blob ? readPage(crawl.store, crawl.id, blob) : null;
}
