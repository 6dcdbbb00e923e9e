import type { Crawl } from '@gleaner/schema';
import { useMemo } from 'preact/hooks';
import { workedCount, workingMs } from '../crawls/summary.tsx';
import { client } from '../server/client.ts';
import { useLoad } from '../server/use-load.ts';
import { Pace, type Sample, withoutIdleTime } from './pace.ts';

const PROBES = 36;
/** Leaves half of the browser's connections to the rest of the page. */
const PROBES_AT_ONCE = 3;

/** Over working time: the crawl's past from the server, and from then on each count that the view is given. */
export function usePace(crawl: Crawl): Pace | undefined {
  const { value: past } = useLoad((signal) => readPast(crawl, signal), [crawl.id]);
  return useMemo(() => {
    if (!past) return undefined;
    const done = workedCount(crawl);
    // A retry takes pages back from `done`, which is no negative speed.
    const pages = past.pace.last.pages + Math.max(done - past.done, 0);
    past.pace.add({ at: workingMs(crawl), pages });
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
    return page?.fetchedAt ? { at: Date.parse(page.fetchedAt) - Date.parse(crawl.createdAt), pages } : undefined;
  };
  const samples: Sample[] = [];
  while (counts.length > 0 && !signal.aborted) {
    for (const sample of await Promise.all(counts.splice(0, PROBES_AT_ONCE).map(probe)))
      if (sample) samples.push(sample);
  }
  // Fetches end out of order.
  const times = samples.map(({ at }) => at).sort((a, b) => a - b);
  const inOrder = samples.map(({ pages }, index) => ({ at: times[index]!, pages }));
  const worked = workingMs(crawl);
  const pace = new Pace(0);
  for (const { at, pages } of withoutIdleTime([...inOrder, { at: worked + crawl.idleMs, pages: done }], crawl.idleMs)) {
    pace.add({ at: Math.min(at, worked), pages });
  }
  return { pace, done };
}
