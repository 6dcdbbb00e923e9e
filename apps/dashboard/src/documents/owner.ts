import { type Crawl, nullOn } from '@gleaner/schema';
import { nameOf } from '../crawls/summary.tsx';
import { client } from '../server/client.ts';
import { useLoad } from '../server/use-load.ts';

/** A crawl that names no folder keeps its files under its id. */
export const isCrawlId = (folder: string): boolean => /^[\da-z]{20}$/.test(folder);

/** What to call a folder, and the crawl that it is named for. The title is undefined while that is looked up. */
export function useOwner(folder: string): { title: string | undefined; crawl: Crawl | undefined } {
  const { value, error } = useLoad(
    async () => isCrawlId(folder) && client.get(folder).catch(nullOn('not_found')),
    [folder],
  );
  if (value) return { title: nameOf(value), crawl: value };
  const isKnown = value !== undefined || error !== undefined || !isCrawlId(folder);
  return { title: isKnown ? folder : undefined, crawl: undefined };
}
