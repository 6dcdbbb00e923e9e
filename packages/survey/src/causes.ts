import { ClueReader, patternOf, withoutSessions } from '@gleaner/machinery';
import { hasEnded, type Remedy } from '@gleaner/schema';
import { createScope, languageOf, type Scope, siteOf } from '@gleaner/urls';
import type { CrawlView, Linker } from './view.ts';

export interface Cause {
  cause: string;
  /** It completes "left out because". */
  reason: string;
  remedy: Remedy | null;
}

const because = (cause: string, reason: string, flag?: string, request: Remedy['request'] = {}): Cause => ({
  cause,
  reason,
  remedy: flag ? { flag, request } : null,
});

/** Puts a link through the crawl's rules and limits again. */
export class Causes {
  private readonly clues: ClueReader;
  private last: { linker: Linker; links: Set<string> } | undefined;

  private constructor(
    private readonly crawl: CrawlView['crawl'],
    private readonly scope: Scope,
  ) {
    this.clues = new ClueReader(crawl.urls.flatMap((url) => URL.parse(url) ?? []));
  }

  static async of({ crawl, anchors }: Pick<CrawlView, 'crawl' | 'anchors'>): Promise<Causes> {
    const scope = await createScope(crawl.options);
    for (const anchor of anchors) scope.add(anchor);
    return new Causes(crawl, scope);
  }

  /** For a URL that the crawl has no record of. Undefined if nothing stands against it. */
  against(url: URL, linker?: Linker): Cause | undefined {
    return this.byRule(url, linker) ?? (linker && this.byLimit(url, linker));
  }

  private byRule(url: URL, linker: Linker | undefined): Cause | undefined {
    const { languages } = this.crawl.options;
    const judgement = this.scope.judge(url, { shownToAct: linker?.actions.includes(url.href) ?? false });
    switch (judgement) {
      case 'inside':
      case 'offsite':
      case 'attachment':
        return undefined;
      case 'scope':
        return this.byScope(url);
      case 'action':
        return because('action', 'it would act on the site', '--follow-actions', { followActions: true });
      case 'trap':
        return because('trap', 'it is one of an endless family of URLs; only a start URL is exempt');
      case 'language': {
        const wider = [...languages, languageOf(url, languages)!];
        return because('language', `it is in the language ${wider.at(-1)}`, `--languages ${wider.join()}`, {
          languages: wider,
        });
      }
    }
  }

  private byScope(url: URL): Cause {
    const { scope, documents } = this.crawl.options;
    const isInside = this.scope.contains(url);
    if (isInside && !this.scope.passesFilters(url)) return because('filter', 'the filters do not let it through');
    if (isInside && !documents) return because('documents', 'the crawl takes no documents');
    const isOwnSite = this.crawl.urls.some((start) => URL.canParse(start) && siteOf(new URL(start)) === siteOf(url));
    if (isOwnSite && scope === 'path')
      return because('scope', "it is outside the start URL's folder", '--scope host', { scope: 'host' });
    return because('scope', 'it is on another site', '--offsite', { offsite: true });
  }

  private byPattern(url: URL, linker: Linker): Cause | undefined {
    const { options, leftOut, status } = this.crawl;
    if (options.everything) return undefined;
    const remedy = ['--everything', { everything: true }] as const;
    const isBare = url.search === '' && !url.pathname.includes(';');
    if (!isBare && linker.links.includes(url.href) && !this.tidied(linker).has(url.href))
      return because('session', 'it has a session id, and the crawl takes the URL without one', ...remedy);

    const from = { url: new URL(linker.url), isContent: true };
    const pattern = leftOut['pattern'] ? patternOf(url, from, this.clues, options.content === 'none') : undefined;
    if (!pattern) return undefined;
    if (pattern.isMachinery)
      return because('pattern', 'it serves the site, and others like it led to no content', ...remedy);
    const mayHaveOtherCause = !hasEnded(status) || leftOut.limit > 0 || linker.depth >= options.depth;
    return mayHaveOtherCause ? undefined : because('pattern', 'others like it led to no new content', ...remedy);
  }

  /** A page's links as the crawl took them. A survey asks after each link of a page in turn. */
  private tidied(linker: Linker): Set<string> {
    if (this.last?.linker !== linker) this.last = { linker, links: new Set(withoutSessions(linker.links)) };
    return this.last.links;
  }

  private byLimit(url: URL, linker: Linker): Cause | undefined {
    const { depth, stops } = linker;
    const { options, leftOut, status } = this.crawl;
    if (!options.follow) return because('follow', 'the crawl follows no links');
    if (stops === 'offsite')
      return because('scope', 'only a page on another site links to it', '--scope any', { scope: 'any' });
    if (stops === 'nofollow')
      return because('follow', 'the page that links to it says nofollow, which the crawl obeys');
    const stopped = this.byPattern(url, linker);
    if (stopped) return stopped;
    if (depth >= options.depth)
      return because('depth', `it is beyond the depth of ${options.depth}`, `--depth ${depth + 1}`, {
        depth: depth + 1,
      });
    if (!hasEnded(status)) return undefined;
    if (leftOut.limit > 0) {
      const limit = options.limit + leftOut.limit;
      return because('limit', `the limit of ${options.limit} pages was reached`, `--limit ${limit}`, { limit });
    }
    if (leftOut['plugin']) return because('plugin', `a plug-in refused it (${this.crawl.plugins.join(', ')})`);
    return because('variant', 'it only repeats a page under another query');
  }
}
