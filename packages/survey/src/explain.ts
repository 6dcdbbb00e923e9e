import { type Explanation, hasEnded } from '@gleaner/schema';
import { pageId, requireStartUrl } from '@gleaner/urls';
import { Causes } from './causes.ts';
import type { CrawlView, Linker, SeenPage } from './view.ts';

type Explaining = Omit<CrawlView, 'pages'>;

/** A search for a link reads no more pages than this. */
const MAX_SEARCHED = 100_000;
const MAX_PATH = 100;

/** Says why a URL is or is not in a crawl. */
export async function explain(view: Explaining, text: string): Promise<Explanation> {
  const url = requireStartUrl(text, 'url');
  const blank = { url: url.href, outcome: null, path: [], linkedFrom: null, cause: null, remedy: null };
  const record = await view.find(url.href);
  if (record) {
    const { outcome, parent, duplicateOf } = record;
    const isSetAside = outcome === 'auxiliary' || duplicateOf !== undefined;
    return {
      ...blank,
      verdict: 'taken',
      reason: whyTaken(record),
      outcome,
      path: await pathTo(view, record),
      linkedFrom: parent,
      remedy: isSetAside ? { flag: '--everything', request: { everything: true } } : null,
    };
  }

  const { linker, searched } = await findLinker(view, url);
  const against = (await Causes.of(view)).against(url, linker);
  if (!linker) {
    const among =
      searched < MAX_SEARCHED ? 'No page that the crawl has read' : `None of the crawl's first ${searched} pages`;
    const besides = against ? ` It would be left out anyway, because ${against.reason}.` : '';
    const reason = `${among} links to it.${besides}${sitemapNote(view, against === undefined)}`;
    return { ...blank, ...against, verdict: 'not_linked', reason };
  }
  const from = await view.find(linker.url);
  const place = { path: from ? await pathTo(view, from) : [linker.url], linkedFrom: linker.url };
  if (!against)
    return {
      ...blank,
      ...place,
      verdict: 'waiting',
      reason: 'No rule stands against it, but the crawl has not read it so far.',
    };
  return { ...blank, ...place, ...against, verdict: 'left_out', reason: `It was left out because ${against.reason}.` };
}

function whyTaken({ depth, parent, outcome, reason, duplicateOf }: SeenPage): string {
  const unlinked = depth === 0 ? 'It is a start URL' : 'A sitemap or the last crawl lists it';
  const found = parent ? `It is ${depth} ${depth === 1 ? 'link' : 'links'} from the start` : unlinked;
  if (duplicateOf) return `${found}, and is a duplicate of ${duplicateOf}.`;
  return outcome === 'ok'
    ? `${found}, and was read.`
    : `${found}, and its outcome is ${outcome}. ${reason ?? ''}`.trim();
}

function sitemapNote({ crawl }: Explaining, isAllowed: boolean): string {
  if (!isAllowed) return '';
  if (!hasEnded(crawl.status)) return ' The crawl may still come to it.';
  return crawl.leftOut.limit > 0 ? ` If a sitemap lists it, the limit of ${crawl.options.limit} pages came first.` : '';
}

async function pathTo(view: Explaining, record: SeenPage): Promise<string[]> {
  const path = [record.url];
  for (let { parent } = record; parent && !path.includes(parent) && path.length < MAX_PATH;) {
    path.unshift(parent);
    parent = (await view.find(parent))?.parent ?? null;
  }
  return path;
}

/** Pages come roughly by depth, so the first one whose links are followed is about the nearest. */
async function findLinker(view: Explaining, url: URL): Promise<{ linker: Linker | undefined; searched: number }> {
  const idOf = (link: URL): string => pageId(link, view.crawl.options.ignoreQuery);
  const [id, place] = [idOf(url), url.origin + url.pathname];
  const isIt = (link: string): boolean => link.startsWith(place) && idOf(new URL(link)) === id;
  let linker: Linker | undefined;
  let searched = 0;
  for await (const pages of view.linkers()) {
    const linkers = pages.filter(({ links }) => links.some(isIt)).sort((a, b) => a.depth - b.depth);
    linker = linkers.find(({ stops }) => !stops) ?? linker ?? linkers[0];
    searched += pages.length;
    if ((linker && !linker.stops) || searched >= MAX_SEARCHED) break;
  }
  return { linker, searched };
}
