import type { Crawl } from '@gleaner/schema';
import { useMemo } from 'preact/hooks';
import { client } from '../server/client.ts';
import { serverNow } from '../server/health.ts';
import { useLoad } from '../server/use-load.ts';
import { Pace } from './pace.ts';

const PROBES = 48;

/** The crawl's past from the server, and from then on each count that the view is given. */
export function usePace(crawl: Crawl): Pace | undefined {
  const { value: past } = useLoad(() => readPast(crawl), [crawl.id]);
  return useMemo(() => {
    if (!past) return undefined;
    const { done } = crawl.counts;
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
async function readPast({ id, createdAt, counts: { done } }: Crawl): Promise<{ pace: Pace; done: number }> {
  const probes = Math.min(PROBES, done);
  const places = Array.from({ length: probes }, (_, index) => Math.ceil((done * (index + 1)) / probes) - 1);
  const batches = await Promise.all(places.map((place) => client.pages(id, { cursor: String(place), limit: 1 })));
  const pace = new Pace(Date.parse(createdAt));
  batches.forEach(({ pages: [page] }, index) => {
    if (page?.fetchedAt) pace.add({ at: Date.parse(page.fetchedAt), pages: places[index]! + 1 });
  });
  return { pace, done };
}
