import { GleanerError, type Hit } from '@gleaner/schema';
import { type Library, volumeOf } from './library.ts';
import { nextCall, oneLine } from './pieces.ts';

type Found = Hit & { crawlId: string };

/** The best hits of one crawl or folder, or else of all that the user has opened. */
export async function showHits(
  library: Library,
  query: string,
  crawlId: string | undefined,
  limit: number,
): Promise<string[]> {
  const crawlIds = crawlId === undefined ? library.opened : [crawlId];
  if (crawlIds.length === 0) throw new GleanerError('invalid', 'Say in crawlId where to search; list gives the crawls');
  const found: Found[] = [];
  for (const crawlId of crawlIds) {
    const { hits } = await (await volumeOf(library, crawlId)).search(query, { limit });
    found.push(...hits.map((hit) => ({ ...hit, crawlId })));
  }
  const best = found.sort((a, b) => b.score - a.score).slice(0, limit);
  if (!best[0]) return ['No page that has been read holds these words.'];
  return [
    ...best.map((hit) => textOf(hit, crawlIds.length > 1)),
    nextCall("For a hit's page, from its heading on:", 'read', { crawlId: best[0].crawlId, url: best[0].url }),
  ];
}

function textOf({ crawlId, url, title, headings, snippet, score }: Found, namesCrawl: boolean): string {
  const head = [
    `URL: ${url}`,
    namesCrawl && `crawlId: ${crawlId}`,
    title && `Title: ${oneLine(title)}`,
    headings.length > 0 && `Headings: ${headings.join(' > ')}`,
    `Score: ${score}`,
  ];
  return `${head.filter(Boolean).join('\n')}\n\n${snippet}`;
}
