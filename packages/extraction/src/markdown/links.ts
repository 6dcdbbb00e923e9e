import { resolveUrl } from '../html/resolve-url.ts';

/** Schemes that lead somewhere. Others, such as `javascript:` and `data:`, run or embed something. */
const SAFE_SCHEME = /^(https?|s?ftps?|mailto|tel|sms|ircs?|news|git|ssh|magnet|xmpp|gemini|gopher):/;
const PLAIN_FRAGMENT = /^#[!#-;=?-_a-~]*$/;

/** Makes a page's links absolute. A manual links to many anchors of few pages, so each page is resolved once. */
export class LinkResolver {
  private readonly resolved = new Map<string, string | null>();

  /** `known` has references that were resolved already, to http or https URLs. */
  constructor(
    private readonly baseUrl: string | undefined,
    private readonly known?: ReadonlyMap<string, string | null>,
  ) {}

  /** Null for a link that is broken or unsafe. */
  resolve(href: string): string | null {
    const hash = href.indexOf('#');
    const fragment = hash < 0 ? '' : href.slice(hash);
    if (fragment === '#' && hash === 0) return null;
    if (fragment && !PLAIN_FRAGMENT.test(fragment)) return this.parse(href);

    const url = this.pageAt(hash < 0 ? href : href.slice(0, hash));
    return url && url + fragment;
  }

  /** The name after `#`, if the link points into this very page. */
  anchorOf(href: string): string | null {
    const hash = href.indexOf('#');
    if (hash < 0) return null;
    const isHere = hash === 0 || (this.baseUrl !== undefined && this.pageAt(href.slice(0, hash)) === this.pageAt(''));
    return isHere ? href.slice(hash + 1) : null;
  }

  private pageAt(reference: string): string | null {
    let url = this.known?.get(reference) ?? this.resolved.get(reference);
    if (url === undefined) this.resolved.set(reference, (url = this.parse(reference)));
    return url;
  }

  private parse(href: string): string | null {
    const url = resolveUrl(href, this.baseUrl);
    if (url === null || SAFE_SCHEME.test(url)) return url;
    return url.startsWith('file:') && this.baseUrl?.startsWith('file:') ? url : null;
  }
}
