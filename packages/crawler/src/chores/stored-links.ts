import { readPage } from '@gleaner/engine';
import { KIND, type Kind, type Lease, linkTo, type StartedPage } from '@gleaner/frontier';
import { confirmedOriginal } from '../copies.ts';
import type { CrawlContext } from '../crawl-context.ts';
import { leadsOf } from '../links/leads.ts';
import { type Finished, isLeaf } from '../page.ts';
import { kindOfTarget } from '../redirects.ts';
import { sift } from '../stages/sift.ts';

// Work that admits URLs from what is stored, and sends no request.

/**
 * A shorter path to a finished page was found, so its links are admitted again from the new depth. Or it claims to be a
 * copy of another page, which has been read by now.
 */
export async function replay(crawl: CrawlContext, lease: Lease, { depth }: StartedPage): Promise<Finished> {
  const { finished } = await crawl.frontier.work.peek(crawl.id, lease.id);
  const { blob, redirectsTo } = finished?.detail ?? {};
  if (redirectsTo) {
    const url = new URL(redirectsTo);
    const kind = kindOfTarget(crawl.sieve, lease.path as Kind, url);
    return { depth, target: { link: linkTo(crawl.idOf(url), kind, url) } };
  }
  const stored = blob && (await readPage(crawl.store, crawl.id, blob));
  if (!stored) return { depth };
  const leads = isLeaf(lease.path as Kind) ? undefined : leadsOf(stored, lease.id, depth, crawl);
  return { depth, leads, original: await confirmedOriginal(stored, crawl) };
}

/** Only a page's own answer shows that it is gone, so the baseline's pages that nothing links to now are asked for too. */
export async function admitLeftovers(crawl: CrawlContext, lease: Lease): Promise<Finished> {
  for await (const versions of crawl.frontier.read.baseline(crawl.id)) {
    const known = await crawl.frontier.read.rows(crawl.id, { ids: versions.map(([id]) => id) });
    const visited = new Set(known?.rows.map(({ id }) => id));
    const byDepth = new Map<number, string[]>();
    for (const [id, { url, kind, depth: earlier }] of versions) {
      const depth = kind === KIND.start ? Math.max(earlier, 1) : earlier;
      if (!visited.has(id) && !byDepth.get(depth)?.push(url)) byDepth.set(depth, [url]);
    }
    for (const [depth, urls] of byDepth) {
      const { found } = await sift({ parent: '-', hops: 0, urls, listed: true }, depth, crawl);
      await crawl.frontier.work.admit(crawl.id, lease, found, depth);
    }
  }
  return { depth: 0 };
}
