import { isWeb, MAX_URL_LENGTH, withoutAnchor } from '@gleaner/urls';

/** The limit of the sitemaps.org protocol. */
const MAX_URLS = 50_000;
const BATCH_SIZE = 1000;

export interface SitemapBatch {
  pages: string[];
  sitemaps: string[];
}

/** Takes a sitemap's text piece by piece. */
export interface FormatReader {
  /** False once the rest cannot hold any entry. */
  write(text: string): boolean;
  /** Called only if the text is whole. */
  end(): void;
}

/** Gathers a sitemap's locations into batches of absolute URLs. */
export class Entries {
  private readonly batches: SitemapBatch[] = [];
  private count = 0;

  constructor(readonly sitemapUrl: string) {}

  get full(): boolean {
    return this.count >= MAX_URLS;
  }

  /** A location that is no http or https URL is skipped alone. */
  add(kind: keyof SitemapBatch, location: string, base = this.sitemapUrl): void {
    if (this.full || location.length > MAX_URL_LENGTH) return;
    const url = URL.parse(location, base);
    if (!url || !isWeb(url)) return;
    if (this.count++ % BATCH_SIZE === 0) this.batches.push({ pages: [], sitemaps: [] });
    this.batches.at(-1)?.[kind].push(withoutAnchor(url.href));
  }

  takeFullBatches(): SitemapBatch[] {
    return this.batches.splice(0, this.batches.length - Number(this.count % BATCH_SIZE > 0));
  }

  takeRest(): SitemapBatch[] {
    return this.batches.splice(0);
  }
}
