import type { Engine } from '@gleaner/engine';
import { type Found, type Link, linkTo } from '@gleaner/frontier';
import { readBatches } from '@gleaner/results';
import { type Crawl, type CrawlOptions, nullOn } from '@gleaner/schema';
import { pageId } from '@gleaner/urls';
import type { Conclusion, Leads } from '../page.ts';
import { repeats } from './repeating.ts';

const NO_PARENT = '-';

/**
 * How the crawl that `from` names settled its races. The order in which pages end decides which spelling of a URL is
 * fetched, which pages fit under a limit, which URLs of a pattern are tried, and which page is another's parent.
 */
export class Precedent {
  /** These are by page id. The last two are empty unless the crawl repeats the earlier one. */
  private readonly urls = new Map<string, string>();
  private readonly parents = new Map<string, string>();
  private readonly children = new Map<string, string[]>();

  private constructor(private readonly leftOut: Crawl['leftOut']) {}

  /** With `hasOwnRules`, plug-ins judge the links, so the crawl may go another way. */
  static async of(
    engine: Engine,
    { id, options, hasOwnRules }: { id: string; options: CrawlOptions; hasOwnRules: boolean },
  ): Promise<Precedent | undefined> {
    const earlier = options.from === null ? null : await engine.crawls.get(options.from).catch(nullOn('not_found'));
    if (!earlier) return undefined;
    const precedent = new Precedent(earlier.leftOut);
    const idOf = (url: string): string => pageId(new URL(url), options.ignoreQuery);
    const isRepeat = !hasOwnRules && (await repeats(engine, id, earlier));
    const redirects = new Set<string>();
    for await (const pages of readBatches(engine.crawls, earlier.id, { brief: true })) {
      for (const { url, parent, outcome } of pages.filter((page) => URL.canParse(page.url))) {
        precedent.urls.set(idOf(url), url);
        if (isRepeat) precedent.adopt(parent === null ? NO_PARENT : idOf(parent), idOf(url), url);
        if (outcome === 'redirect') redirects.add(idOf(url));
      }
    }
    // A redirect's target comes in by no link.
    for (const url of [...redirects].flatMap((parent) => precedent.children.get(parent) ?? []))
      precedent.parents.delete(idOf(url));
    return precedent;
  }

  /** If so, a link that one page was refused must be sifted again for the next. */
  get picksParents(): boolean {
    return this.parents.size > 0;
  }

  apply(found: Found): void {
    found.links = found.links.flatMap((link): Link[] => {
      const [id, kind, , , , hops] = link;
      const url = this.urls.get(id);
      if (url === undefined) {
        const cause = this.causeOfMissing(link);
        if (cause) (found.leftOut[cause] ??= []).push(id);
        return cause ? [] : [link];
      }
      if ((this.parents.get(id) ?? found.parent) !== found.parent) return [];
      // The earlier crawl took it, so it is not put on trial again.
      const taken = linkTo(id, kind, new URL(url));
      if (hops !== undefined) taken.push(false, hops);
      return [taken];
    });
  }

  /** A page's leads with all its earlier children, even if it fails this time, since no other page will admit them. */
  owedAfter(leaseId: string, conclusion: Conclusion): Leads | undefined {
    if ('requeue' in conclusion) return undefined;
    const { own, target, leads } = conclusion;
    const parent = target ? target.result && target.link[0] : own && leaseId;
    const urls = parent && this.children.get(parent);
    if (!parent || !urls) return undefined;
    return { parent, hops: 1, ...leads, urls: [...(leads?.urls ?? []), ...urls] };
  }

  /** The race that a link may have lost in the earlier crawl, which has no record of it. */
  private causeOfMissing([, , , , pattern]: Link): 'limit' | 'pattern' | undefined {
    if (this.leftOut.limit) return 'limit';
    return pattern && this.leftOut.pattern ? 'pattern' : undefined;
  }

  private adopt(parentId: string, id: string, url: string): void {
    this.parents.set(id, parentId);
    if (!this.children.get(parentId)?.push(url)) this.children.set(parentId, [url]);
  }
}
