import { hasEnded, type Survey } from '@gleaner/schema';
import { pageId } from '@gleaner/urls';
import { type Cause, Causes } from './causes.ts';
import { groupUrls, largest } from './groups.ts';
import { findNearCopies } from './near-copies.ts';
import type { CrawlView, SeenPage } from './view.ts';

const MAX_PAGES = 50_000;
/** Links are taken from so many pages, spread over the crawl: a large group is linked from many. */
const LINKERS = 150;
const MAX_LINKS = 20_000;

const wasAsked = ({ outcome }: SeenPage): boolean => outcome !== 'cancelled' && outcome !== 'deadline';

/** What a crawl takes and leaves out, in groups. Its cost is bounded, whatever the crawl's size. */
export async function survey(view: CrawlView): Promise<Survey> {
  const { counts, status, outcomes: all } = view.crawl;
  const { cancelled = 0, deadline = 0, ...outcomes } = all;
  const read = counts.done - cancelled - deadline;
  const pages: SeenPage[] = [];
  for await (const batch of view.pages()) if (pages.push(...batch) >= MAX_PAGES) break;

  const taken = pages.filter((page) => !page.duplicateOf && (page.outcome === 'ok' || !wasAsked(page)));
  const twins = pages.filter(({ duplicateOf }) => duplicateOf);
  const urlsOf = (some: SeenPage[]): URL[] => some.map(({ url }) => new URL(url));
  const step = Math.ceil(read / LINKERS);
  return {
    read,
    complete: hasEnded(status) && read === counts.total && step <= 1,
    outcomes,
    taken: largest(groupUrls(urlsOf(taken))),
    leftOut: await groupLeftOut(view, pages, step),
    nearCopies: await findNearCopies(urlsOf([...taken, ...twins]), (url) => view.find(url)),
  };
}

async function groupLeftOut(view: CrawlView, pages: SeenPage[], step: number): Promise<Survey['leftOut']> {
  const { options, leftOut, counts } = view.crawl;
  if (Object.values(leftOut).every((count) => count === 0)) return [];
  const causes = await Causes.of(view);
  const judged = new Set(pages.map(({ url }) => url));
  const idOf = (url: URL): string => pageId(url, options.ignoreQuery);
  let ids: Set<string> | undefined;
  const isTaken = (url: URL): boolean =>
    (ids ??= new Set(pages.flatMap((page) => (URL.canParse(page.url) ? idOf(new URL(page.url)) : [])))).has(idOf(url));
  const knowsAllPages = pages.length === counts.done;

  const byReason = new Map<string, { cause: Cause; urls: URL[] }>();
  for await (const linkers of view.linkers(step)) {
    for (const linker of linkers) {
      for (const link of linker.links) {
        if (judged.has(link) || judged.size > pages.length + MAX_LINKS) continue;
        judged.add(link);
        const url = new URL(link);
        const cause = causes.against(url, knowsAllPages ? linker : undefined);
        if (!cause || isTaken(url)) continue;
        if (!byReason.get(cause.reason)?.urls.push(url)) byReason.set(cause.reason, { cause, urls: [url] });
      }
    }
  }
  return largest(
    [...byReason.values()].flatMap(({ cause, urls }) => groupUrls(urls).map((group) => ({ ...group, ...cause }))),
  );
}
