import { specOf, type Version } from '@gleaner/frontier';
import { GleanerError, type PageRecord } from '@gleaner/schema';
import { pageId, requireStartUrl } from '@gleaner/urls';
import type { Backend } from './backend.ts';
import { locate, lookUp } from './locate.ts';
import { findRow } from './records.ts';
import { readPage } from './segments.ts';

/** The last good version of a page, which a crawl compared it with. It may be older than the baseline itself. */
export async function readPrevious(backend: Backend, id: string, url: string): Promise<PageRecord> {
  const { baseline, ignoreQuery } = specOf(await locate(backend, id)).options;
  const page = pageId(requireStartUrl(url, 'url'), ignoreQuery);
  if (baseline === null) throw new GleanerError('not_found', `Crawl ${id} has no baseline`);
  const version = await findVersion(backend, baseline, page);
  if (!version) throw new GleanerError('not_found', 'The baseline has no good version of this page');
  const stored = await readPage(backend.store, version.crawlId, version.blob);
  if (!stored) throw deleted(version.crawlId);
  const { change: _change, diff: _diff, ...record } = stored.record;
  return { ...record, depth: version.depth, parent: null };
}

async function findVersion(
  backend: Backend,
  id: string,
  page: string,
): Promise<Pick<Version, 'crawlId' | 'blob' | 'depth'> | undefined> {
  const crawl = await lookUp(backend, id);
  if (!crawl) throw deleted(id);
  const row = await findRow(backend, crawl, page);
  if (row?.outcome === 'ok' && !row.held && row.detail.blob) {
    return { crawlId: id, blob: row.detail.blob, depth: row.depth };
  }
  // A crawl is archived before it serves as a baseline.
  const summary = await backend.archive.summary(id);
  for await (const versions of summary ? backend.archive.carried(summary) : []) {
    const found = versions.find(([carried]) => carried === page);
    if (found) return found[1];
  }
  return undefined;
}

const deleted = (id: string): GleanerError =>
  new GleanerError('not_found', `Crawl ${id}, which had the earlier version, has been deleted`);
