import type { CrawlState } from '@gleaner/frontier';
import { type CrawlStatus, GleanerError } from '@gleaner/schema';
import type { Summary } from './archive.ts';
import type { Backend } from './backend.ts';
import { isCrawlId } from './crawl-id.ts';

export type LiveState = CrawlState & { status: CrawlStatus };

/** A crawl is in Redis, or else in the archive. It is archived before it leaves Redis, so this order misses none. */
export type Located = LiveState | Summary;

export const isLive = (crawl: Located): crawl is LiveState => 'audience' in crawl;

export const statusOf = (crawl: Located): CrawlStatus => crawl.fields['status'] as CrawlStatus;

export async function lookUp({ frontier, archive }: Backend, id: string): Promise<Located | null> {
  if (!isCrawlId(id)) return null;
  const state = await frontier.read.state(id);
  if (state?.status === 'deleted') return null;
  return state && state.status !== 'building' ? (state as LiveState) : archive.summary(id);
}

export async function locate(backend: Backend, id: string): Promise<Located> {
  const crawl = await lookUp(backend, id);
  if (!crawl) throw new GleanerError('not_found', `There is no crawl ${JSON.stringify(id.slice(0, 100))}`);
  return crawl;
}
