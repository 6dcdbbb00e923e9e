import { type CrawlOptions, DOCUMENT_TYPES, type DocumentType } from '@gleaner/schema';
import { Anchors } from './anchors.ts';
import { compileFilters } from './filters.ts';
import { type Cause, LINK_RULES } from './rules/index.ts';
import type { Evidence, Link, Place } from './rules/rule.ts';
import { isWeb } from './web.ts';

/** Where a link belongs in the crawl, or the cause for which a rule left it out. */
export type Judgement = Place | Cause;

function documentTypeOf({ pathname }: URL): DocumentType | undefined {
  const extension = pathname.slice(pathname.lastIndexOf('.') + 1).toLowerCase();
  return DOCUMENT_TYPES.find((type) => type === extension);
}

/** Which links belong to a crawl. The cost of a judgement does not depend on the number of start URLs. */
export class Scope {
  constructor(
    readonly options: CrawlOptions,
    private readonly anchors: Anchors,
    readonly passesFilters: (url: URL) => boolean,
  ) {}

  /** What a start URL adds to the scope; equal for start URLs that add the same. */
  anchorOf(url: URL): string {
    return this.anchors.of(url);
  }

  add(anchor: string): void {
    this.anchors.add(anchor);
  }

  /** By the anchors alone, without filters. */
  contains(url: URL): boolean {
    return this.anchors.contains(url);
  }

  judge(url: URL, evidence: Evidence = {}): Judgement {
    const link: Link = { url, place: this.placeOf(url), ...evidence };
    for (const rule of LINK_RULES) {
      const cause = rule(link, this);
      if (cause) return cause;
    }
    return link.place as Place;
  }

  private placeOf(url: URL): Link['place'] {
    if (!isWeb(url)) return 'outside';
    const { attachments, documents, offsite } = this.options;
    const documentType = documentTypeOf(url);
    const isDocument = documentType !== undefined;
    if (isDocument && attachments[documentType]) return 'attachment';
    if (isDocument && !documents) return 'outside';
    if (this.contains(url) || (isDocument && documents === 'anywhere')) return 'inside';
    if (this.anchors.hasSite(url)) return isDocument ? 'inside' : 'outside';
    return offsite ? 'offsite' : 'outside';
  }
}

/** An empty scope, to `add` anchors to. Throws an `invalid` GleanerError that names each bad pattern. */
export async function createScope(options: CrawlOptions): Promise<Scope> {
  const domainOf = options.scope === 'domain' ? (await import('./domain.ts')).domainOf : undefined;
  return new Scope(options, new Anchors(options.scope, domainOf), await compileFilters(options));
}
