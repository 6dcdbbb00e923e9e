import { blankRecord, type Crawl, type CrawlService, type PageRecord, type ResolvedPage } from '@gleaner/schema';
import { pageId, parseStartUrl, withoutLogin } from '@gleaner/urls';
import { type FollowOptions, followPages } from './following.ts';

/** The most Markdown that may wait for its turn. A page that comes early beyond this is read again when it is due. */
const MAX_HELD_CHARS = 32_000_000;

const charsOf = (page: PageRecord | null | undefined): number => page?.markdown?.length ?? 0;

/**
 * One answer for each of a crawl's start URLs, in their order and as soon as each is known, with redirects followed to
 * their end. If `signal` aborts, the answers stop short.
 */
export async function* resolvePages(
  service: CrawlService,
  crawl: Crawl,
  inputs: readonly string[],
  options: Pick<FollowOptions, 'signal' | 'onProgress'> = {},
): AsyncGenerator<ResolvedPage> {
  const idOf = (url: string | URL): string => pageId(new URL(url), crawl.options.ignoreQuery);
  const starts = inputs.map((input) => parseStartUrl(input));
  const lastUse = new Map(starts.map((start, index) => ['url' in start ? idOf(start.url) : '', index]));

  // A record is let go after its last known use; null marks one that must be read again if a redirect leads to it.
  const held = new Map<string, PageRecord | null>();
  let heldChars = 0;
  const hold = (id: string, page: PageRecord | null): void => {
    const kept = heldChars < MAX_HELD_CHARS || charsOf(page) === 0 ? page : null;
    heldChars += charsOf(kept) - charsOf(held.get(id));
    held.set(id, kept);
  };
  const batches = followPages(service, crawl.id, options);
  const recordOf = async (url: string): Promise<PageRecord | undefined> => {
    const id = idOf(url);
    while (!held.has(id)) {
      const batch = await batches.next();
      if (batch.done) return undefined;
      // What is shown of an invalid input may be spelled like a valid one.
      for (const page of batch.value)
        if (page.outcome !== 'invalid_url' && URL.canParse(page.url)) hold(idOf(page.url), page);
    }
    return held.get(id) ?? (await service.pages(crawl.id, { url })).pages[0];
  };

  try {
    for (const [index, start] of starts.entries()) {
      if ('error' in start) {
        const shown = withoutLogin(inputs[index]!);
        yield { ...blankRecord(shown, 'invalid_url', start.error), finalUrl: shown };
        continue;
      }
      const chain = await followChain(start.url.href, recordOf);
      if (options.signal?.aborted || !chain) return;
      for (const id of chain.pages.map((page) => idOf(page.url))) if ((lastUse.get(id) ?? 0) <= index) hold(id, null);
      yield chain.answer;
    }
    // The last record can be read a moment before the crawl's end, which `onProgress` must still hear of.
    while (!(await batches.next()).done);
  } finally {
    await batches.return(undefined);
  }
}

/** The records from `url` to the end of its redirects, as far as `recordOf` knows them. */
export async function followChain(
  url: string,
  recordOf: (url: string) => Promise<PageRecord | undefined>,
): Promise<{ pages: PageRecord[]; answer: ResolvedPage } | null> {
  const first = await recordOf(url);
  if (!first) return null;
  const pages = [first];
  let last = first;
  while (last.outcome === 'redirect' && last.redirectsTo) {
    const next = await recordOf(last.redirectsTo);
    if (!next) break;
    if (pages.some((page) => page.url === next.url)) {
      last = {
        ...last,
        outcome: 'too_many_redirects',
        reason: `The redirects loop back to ${next.url}.`,
        redirectsTo: null,
      };
      break;
    }
    pages.push((last = next));
  }
  return { pages, answer: { ...last, url: first.url, depth: first.depth, parent: first.parent, finalUrl: last.url } };
}
