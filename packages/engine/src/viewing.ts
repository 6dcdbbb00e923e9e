import { crawlOf, KIND, type Version } from '@gleaner/frontier';
import type { Crawl } from '@gleaner/schema';
import type { BlobStore } from '@gleaner/storage';
import type { CrawlView, Linker } from '@gleaner/survey';
import type { Backend } from './backend.ts';
import { isLive, locate } from './locate.ts';
import { allRows, readPages } from './records.ts';
import { readPage } from './segments.ts';

const PAGES_AT_ONCE = 32;
const BRIEF_BATCH = 1000;

/** A crawl in Redis or in the archive, for a survey or an explanation. */
export async function viewOf(backend: Backend, id: string): Promise<CrawlView> {
  const located = await locate(backend, id);
  const crawl = crawlOf(located);
  async function* stored(): AsyncGenerator<Version> {
    for await (const { url, kind, depth, detail } of allRows(backend, id))
      if (detail.blob) yield { url, kind, depth, blob: detail.blob, crawlId: id, contentHash: null };
  }
  return {
    crawl,
    anchors: isLive(located) ? await backend.frontier.read.anchors(id) : located.anchors,
    async *pages() {
      for (let cursor: string | undefined, hasMore = true; hasMore;) {
        const batch = await readPages(backend, id, { cursor, limit: BRIEF_BATCH, brief: true });
        yield batch.pages;
        ({ cursor, hasMore } = batch);
      }
    },
    find: async (url) => (await readPages(backend, id, { url })).pages[0],
    linkers: (step) => readLinkers(backend.store, crawl, stored(), step),
  };
}

/** The links of every `step`th page. */
export async function* readLinkers(
  store: BlobStore,
  { options }: Crawl,
  pages: AsyncIterable<Version>,
  step = 1,
): AsyncGenerator<Linker[]> {
  const linkerOf = async ({ url, kind, depth, crawlId, blob }: Version): Promise<Linker> => {
    const { links = [], actions = [], directives = [] } = (await readPage(store, crawlId, blob))?.trail ?? {};
    const obeysNofollow = options.obey.includes('nofollow') && directives.includes('nofollow');
    const stops = kind === KIND.offsite ? 'offsite' : obeysNofollow ? 'nofollow' : undefined;
    return { url, depth, links, actions, stops };
  };
  let batch: Version[] = [];
  let index = 0;
  for await (const page of pages) {
    if (index++ % step !== 0 || batch.push(page) < PAGES_AT_ONCE) continue;
    yield await Promise.all(batch.map(linkerOf));
    batch = [];
  }
  yield await Promise.all(batch.map(linkerOf));
}
