import type { Engine } from '@gleaner/engine';
import type { Found } from '@gleaner/frontier';
import { readBatches } from '@gleaner/results';
import { type CrawlOptions, nullOn } from '@gleaner/schema';
import { pageId } from '@gleaner/urls';

// Which pages fit under a limit depends on the order in which they were found. So a crawl from one that met its limit
// takes just the pages that the earlier one took.

/** Their ids; or undefined if any page may be taken. */
export async function earlierPagesOf(
  { crawls }: Engine,
  { from, ignoreQuery }: CrawlOptions,
): Promise<Set<string> | undefined> {
  const earlier = from === null ? null : await crawls.get(from).catch(nullOn('not_found'));
  if (!earlier?.leftOut.limit) return undefined;
  const ids = new Set<string>();
  for await (const pages of readBatches(crawls, earlier.id, { brief: true })) {
    for (const { url } of pages) if (URL.canParse(url)) ids.add(pageId(new URL(url), ignoreQuery));
  }
  return ids;
}

export function keepTo(ids: Set<string>, found: Found): void {
  const others = found.links.filter(([id]) => !ids.has(id)).map(([id]) => id);
  if (others.length > 0) found.leftOut['limit'] = [...(found.leftOut['limit'] ?? []), ...others];
  found.links = found.links.filter(([id]) => ids.has(id));
}
