import { followChain } from '@gleaner/results';
import type { CrawlService, PageRecord, ResolvedPage } from '@gleaner/schema';
import { parseStartUrl } from '@gleaner/urls';
import type { View } from './view.ts';

/**
 * What one record of the log stands for. In a crawl a redirect stands for nothing, since its target has a record,
 * and nor does the site's machinery. In a
 * batch the URL that was given stands for the end of its redirects, which may be `pending`, and the targets for nothing.
 */
export async function answerOf(
  service: CrawlService,
  id: string,
  { kind }: View,
  page: PageRecord,
): Promise<ResolvedPage | 'pending' | null> {
  if (kind === 'batch' && page.parent !== null) return null;
  if (page.outcome === 'auxiliary') return null;
  if (page.outcome !== 'redirect') return { ...page, finalUrl: page.url };
  if (kind === 'crawl') return null;

  const follow = async (): Promise<ResolvedPage | undefined> => {
    const chain = await followChain(page.url, async (url) => {
      if (url === page.url) return page;
      return 'error' in parseStartUrl(url) ? undefined : (await service.pages(id, { url })).pages[0];
    });
    return chain?.answer;
  };
  const answer = await follow();
  if (answer && answer.outcome !== 'redirect') return answer;
  // The target may have got its record between the first look and the crawl's end.
  return ((await service.get(id)).counts.pending === 0 && (await follow())) || 'pending';
}
