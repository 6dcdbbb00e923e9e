import { isExportOf, isNextPage, originalOf, withoutSessions } from '@gleaner/machinery';
import { DEFAULT_DEPTH } from '@gleaner/schema';
import type { CrawlContext } from '../crawl-context.ts';
import type { Leads, Result } from '../page.ts';
import { followableLinks } from '../robots/directives.ts';

type Leading = Pick<CrawlContext, 'options' | 'clues'>;

/** Where a page at `depth` leads, whether it has just been read or is replayed. */
export function leadsOf({ record, trail }: Result, id: string, depth: number, { options, clues }: Leading): Leads {
  const links = followableLinks(options, trail);
  const leads: Leads = { parent: id, hops: 1, urls: links, actions: trail?.actions };
  if (!trail || links !== trail.links || !options.follow || options.depth === 0) return leads;

  const url = new URL(record.url);
  const tidy = (some: string[]): string[] => (options.everything ? some : withoutSessions(some));
  leads.urls = tidy(links);
  // Chapters are chained too, and a small `depth` is meant to cut those. The default is only there to end traps.
  const endsChain = options.depth >= DEFAULT_DEPTH && depth >= options.depth - 1;
  const next = (trail.next ?? []).flatMap((link) => leads.urls[links.indexOf(link)] ?? []);
  leads.level = next.filter((link) => endsChain || isNextPage(url, new URL(link)));
  if (options.everything) return leads;

  const original = record.outcome === 'ok' && record.metadata.canonical !== null && originalOf(record, clues);
  // A site may link only to a page's print view, or only to an alias.
  const vouched = original && original.startsWith(`${url.origin}/`) ? [original] : [];
  const viewed =
    record.role === 'view' ? clues.all(url).flatMap(({ role, base }) => (role === 'view' && base) || []) : [];
  // An old revision as plain text would show nothing of its age.
  const urls = record.role === 'revision' ? leads.urls.filter((link) => !isExportOf(url, link)) : leads.urls;
  return {
    ...leads,
    urls: [...urls, ...vouched, ...viewed],
    level: [...leads.level, ...vouched],
    vouched,
    from: { url, isContent: record.outcome === 'ok' },
  };
}
