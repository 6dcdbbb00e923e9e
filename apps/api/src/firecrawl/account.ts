import type { Engine } from '@gleaner/engine';
import { viewOf } from '@gleaner/firecrawl';
import { type Crawl, hasEnded, nullOn } from '@gleaner/schema';
import type { Api } from '../api.ts';

/** Gleaner meters nothing, but some tools stop when this runs low. */
const CREDITS = 1_000_000_000;

async function activeCrawls({ frontier, crawls }: Engine): Promise<Crawl[]> {
  const active: Crawl[] = [];
  for (const id of (await frontier.index.all()).keys()) {
    const crawl = await crawls.get(id).catch(nullOn('not_found'));
    if (crawl && !hasEnded(crawl.status) && viewOf(undefined, crawl).kind === 'crawl') active.push(crawl);
  }
  return active;
}

/** The routes that tell of the caller's account. Here that is the whole server. */
export function addAccountRoutes(api: Api, tag: string): void {
  api.route({
    method: 'GET',
    path: '/v2/team/credit-usage',
    tag,
    summary: 'Check a key; the credits never run out',
    handle: () => ({
      success: true,
      data: { remainingCredits: CREDITS, planCredits: CREDITS, billingPeriodStart: null, billingPeriodEnd: null },
    }),
  });
  api.route({
    method: 'GET',
    path: '/v2/crawl/active',
    tag,
    summary: 'List the crawls that have not ended',
    async handle() {
      const crawls = (await activeCrawls(api.engine)).map(({ id, urls, createdAt, options }) => ({
        id,
        teamId: 'gleaner',
        url: urls[0],
        created_at: createdAt,
        options: { limit: options.limit, maxDiscoveryDepth: options.depth },
      }));
      return { success: true, crawls };
    },
  });
}
