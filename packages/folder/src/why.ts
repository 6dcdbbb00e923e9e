import { join } from 'node:path';
import { type Engine, locate, readLinkers, writeArchive } from '@gleaner/engine';
import type { Version } from '@gleaner/frontier';
import { requireOutputFolder } from '@gleaner/results/folder';
import { openFolder } from '@gleaner/results/folder-source';
import { type CrawlService, type Explanation, GleanerError } from '@gleaner/schema';
import { explain, type SeenPage } from '@gleaner/survey';
import { pageId } from '@gleaner/urls';
import { copyIn } from './baseline-in.ts';
import { readLastCrawl } from './last-crawl.ts';

/** Explains a URL by a folder's last crawl: from its records and baseline, or by asking the server that ran it. */
export async function explainInFolder(where: Engine | CrawlService, path: string, url: string): Promise<Explanation> {
  const root = requireOutputFolder(path);
  const { crawl, anchors, state } = readLastCrawl(root);
  if (!('archive' in where)) return where.why(crawl.id, url);
  if (!anchors) throw new GleanerError('conflict', `${path} was crawled on a server: ask again with --server.`);

  const idOf = (href: string): string => (URL.canParse(href) ? pageId(new URL(href), crawl.options.ignoreQuery) : href);
  const pages = new Map<string, SeenPage>();
  for await (const batch of (await openFolder(root)).read())
    for (const { url, outcome, reason, depth, parent, duplicateOf } of batch)
      pages.set(idOf(url), { url, outcome, reason, depth, parent, duplicateOf });

  const engine = where;
  // The links are in the baseline, which is brought in only if the records do not answer.
  let borrowed: string | undefined;
  async function* versions(): AsyncGenerator<Version> {
    borrowed = await copyIn(engine, join(state, 'baseline'), { urls: crawl.urls });
    for await (const batch of engine.archive.versions(await writeArchive(engine, await locate(engine, borrowed))))
      yield* batch.filter(([id]) => pages.has(id)).map(([, version]) => version);
  }
  try {
    return await explain(
      {
        crawl,
        anchors,
        find: async (href) => pages.get(idOf(href)),
        linkers: () => readLinkers(engine.store, crawl, versions()),
      },
      url,
    );
  } finally {
    if (borrowed) await engine.archive.delete(borrowed);
  }
}
