import { DOCUMENT_TYPES, type CrawlOptions, type DocumentType } from '@gleaner/schema';
import { Anchors } from './anchors.ts';
import { compileFilters } from './filters.ts';
import { isTrap } from './traps.ts';
import { isWeb } from './web.ts';

export type ScopeOptions = Pick<
  CrawlOptions,
  'scope' | 'offsite' | 'include' | 'exclude' | 'patterns' | 'documents' | 'attachments'
>;

/**
 * - `inside`: part of the crawl.
 * - `offsite`: on another site; read, but its links are not followed.
 * - `attachment`: a file that is taken whatever the depth, host and filters.
 * - `scope`: left out by the scope, a filter or `documents`.
 * - `trap`: left out as one of an endless family of URLs.
 */
export type Judgement = 'inside' | 'offsite' | 'attachment' | 'scope' | 'trap';

function documentTypeOf({ pathname }: URL): DocumentType | undefined {
  const extension = pathname.slice(pathname.lastIndexOf('.') + 1).toLowerCase();
  return DOCUMENT_TYPES.find((type) => type === extension);
}

/** Which links belong to a crawl. The cost of a judgement does not depend on the number of start URLs. */
export class Scope {
  constructor(
    private readonly options: ScopeOptions,
    private readonly anchors: Anchors,
    private readonly passesFilters: (url: URL) => boolean,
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

  judge(url: URL): Judgement {
    if (!isWeb(url)) return 'scope';
    const documentType = documentTypeOf(url);
    if (documentType && this.options.attachments[documentType]) return 'attachment';
    const place = this.placeOf(url, documentType !== undefined);
    if (place === 'scope' || !this.passesFilters(url)) return 'scope';
    return isTrap(url) ? 'trap' : place;
  }

  private placeOf(url: URL, isDocument: boolean): 'inside' | 'offsite' | 'scope' {
    const { documents, offsite } = this.options;
    if (isDocument && !documents) return 'scope';
    if (this.contains(url) || (isDocument && documents === 'anywhere')) return 'inside';
    if (this.anchors.hasSite(url)) return isDocument ? 'inside' : 'scope';
    return offsite ? 'offsite' : 'scope';
  }
}

/** An empty scope, to `add` anchors to. Throws an `invalid` GleanerError that names each bad pattern. */
export async function createScope(options: ScopeOptions): Promise<Scope> {
  const domainOf = options.scope === 'domain' ? (await import('./domain.ts')).domainOf : undefined;
  return new Scope(options, new Anchors(options.scope, domainOf), await compileFilters(options));
}
