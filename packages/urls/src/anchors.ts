import type { CrawlOptions } from '@gleaner/schema';
import { normalizeEscapes } from './escapes.ts';

/** A hostname's registrable domain; null for addresses and names such as `localhost`. */
export type DomainOf = (hostname: string) => string | null;

const EVERYTHING = '*';
/** Tells `/index.html`, a file in the root folder, from `/docs` and `/v1.2`, which are folders. */
const FILE_NAME =
  /\.(?:[sxp]?html?|php\d?|aspx?|jspx?|jsf|cfm|cgi|pl|do|action|md|txt|xml|json|rss|atom|gz|pdf|docx?|xlsx?|pptx?|od[tsp]|epub|rtf)$/i;

/** The host and port, whatever the scheme and with or without `www.`. */
export function siteOf({ host }: URL): string {
  return host.startsWith('www.') ? host.slice(4) : host;
}

function folderOf(url: URL): string {
  const path = normalizeEscapes(url.pathname);
  const lastSlash = path.lastIndexOf('/');
  return lastSlash === 0 && path !== '/' && !FILE_NAME.test(path) ? `${path}/` : path.slice(0, lastSlash + 1);
}

/** What start URLs have added to a scope. An anchor is `site/folder/`, `*.domain` or `*`. */
export class Anchors {
  private readonly anchors = new Set<string>();
  /** The length of each site's longest anchor, past which no prefix of a URL needs trying. */
  private readonly longest = new Map<string, number>();

  constructor(
    private readonly scope: CrawlOptions['scope'],
    private readonly domainOf?: DomainOf,
  ) {}

  of(url: URL): string {
    if (this.scope === 'any') return EVERYTHING;
    return this.domainAnchor(url) ?? siteOf(url) + (this.scope === 'path' ? folderOf(url) : '/');
  }

  add(anchor: string): void {
    this.anchors.add(anchor);
    const slash = anchor.indexOf('/');
    if (slash < 0) return;
    const site = anchor.slice(0, slash);
    this.longest.set(site, Math.max(anchor.length, this.longest.get(site) ?? 0));
  }

  /** Whether some anchor is on the URL's site, in whatever folder. */
  hasSite(url: URL): boolean {
    return this.longest.has(siteOf(url));
  }

  contains(url: URL): boolean {
    if (this.scope === 'any') return true;
    const domain = this.domainAnchor(url);
    if (domain && this.anchors.has(domain)) return true;

    const site = siteOf(url);
    const longest = this.longest.get(site);
    if (longest === undefined) return false;
    // The added slash puts `/docs` inside `/docs/`.
    const place = `${site}${normalizeEscapes(url.pathname)}/`;
    for (let slash = site.length; slash >= 0 && slash < longest; slash = place.indexOf('/', slash + 1)) {
      if (this.anchors.has(place.slice(0, slash + 1))) return true;
    }
    return false;
  }

  private domainAnchor(url: URL): string | null {
    const domain = this.domainOf?.(url.hostname);
    return domain ? `*.${domain}` : null;
  }
}
