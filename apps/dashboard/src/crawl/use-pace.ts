import type { Crawl } from '@gleaner/schema';
import { useMemo } from 'preact/hooks';
import { workedCount } from '../crawls/summary.tsx';
import { client } from '../server/client.ts';
import { serverNow } from '../server/health.ts';
import { useLoad } from '../server/use-load.ts';
import { Pace, type Sample } from './pace.ts';

const PROBES = 36;
/** Leaves half of the browser's connections to the rest of the page. */
const PROBES_AT_ONCE = 3;

/** The crawl's past from the server, and from then on each count that the view is given. */
export function usePace(crawl: Crawl): Pace | undefined {
  const { value: past } = useLoad((signal) => readPast(crawl, signal), [crawl.id]);
  return useMemo(() => {
    if (!past) return undefined;
    const done = workedCount(crawl);
    // A retry takes pages back from `done`, which is no negative speed.
    const pages = past.pace.last.pages + Math.max(done - past.done, 0);
    past.pace.add({ at: crawl.finishedAt ? Date.parse(crawl.finishedAt) : serverNow(), pages });
    past.done = done;
    return past.pace;
  }, [past, crawl]);
}

/**
 * The server keeps no history, but the cursor of its pages counts commits: the record at cursor N was fetched when
 * about N pages were done. So a few records give the curve of a crawl of any size.
 */
async function readPast(crawl: Crawl, signal: AbortSignal): Promise<{ pace: Pace; done: number }> {
  const done = workedCount(crawl);
  const probes = Math.min(PROBES, done);
  const counts = Array.from({ length: probes }, (_, index) => Math.ceil((done * (index + 1)) / probes));
  const probe = async (pages: number): Promise<Sample | undefined> => {
    const [page] = (await client.pages(crawl.id, { cursor: String(pages - 1), limit: 1 })).pages;
    return page?.fetchedAt ? { at: Date.parse(page.fetchedAt), pages } : undefined;
  };
  const pace = new Pace(Date.parse(crawl.createdAt));
  while (counts.length > 0 && !signal.aborted) {
    for (const sample of await Promise.all(counts.splice(0, PROBES_AT_ONCE).map(probe))) if (sample) pace.add(sample);
  }
  return { pace, done };
}
