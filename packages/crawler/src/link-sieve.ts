import { type Found, KIND, type Kind, linkTo } from '@gleaner/frontier';
import type { CrawlOptions } from '@gleaner/schema';
import { isWeb, pageId, type Scope } from '@gleaner/urls';
import { effectOf, hasVerb } from '@gleaner/urls/actions';
import { RecentMap } from './recent-map.ts';
import type { Leads } from './visit/visit.ts';

const LINKS_REMEMBERED = 50_000;
/** The depth of a link that no depth would get admitted. */
const NEVER = -1;

const KINDS = { inside: KIND.page, offsite: KIND.offsite, attachment: KIND.attachment, scope: null, trap: null };

export interface Sifted {
  found: Found;
  /** Call once the frontier has taken `found`. */
  confirm(): void;
}

/**
 * Decides which links go to the frontier. Most links of a page are the site's navigation, so it remembers the depth at
 * which each was last sent, and sends it again only from a lesser one.
 */
export class LinkSieve {
  private sent = new RecentMap<number>(LINKS_REMEMBERED);
  /** URLs that an anchor has shown to act, though they do not show it themselves. */
  private readonly acting = new RecentMap<true>(LINKS_REMEMBERED);
  private readonly anchors = new Set<string>();

  constructor(
    private readonly scope: Scope,
    private readonly options: CrawlOptions,
  ) {}

  widen(anchors: string[]): void {
    for (const anchor of anchors) {
      if (this.anchors.has(anchor)) continue;
      this.anchors.add(anchor);
      this.scope.add(anchor);
      this.sent = new RecentMap(LINKS_REMEMBERED);
    }
  }

  /** Takes scope from this URL too, and returns the anchor for the rest of the fleet. */
  anchor(url: URL): string {
    const anchor = this.scope.anchorOf(url);
    this.widen([anchor]);
    return anchor;
  }

  /** Null if the URL is no part of the crawl. */
  kindOf(url: URL): Kind | null {
    return KINDS[this.scope.judge(url)];
  }

  /** Whether the crawl must not ask for the URL, since that may change something. */
  acts(url: URL): boolean {
    return !this.options.followActions && (this.acting.get(url.href) ?? effectOf(url) === 'acts');
  }

  /** `from` is the depth of the page that has the links. */
  sift({ parent, hops, urls, actions = [], listed }: Leads, from: number): Sifted {
    const { follow, followActions, attachments, ignoreQuery } = this.options;
    const found: Found = { parent, hops, links: [], leftOut: {} };
    const [sent, depth, filesOnly] = [this.sent, from + hops, !follow && !listed];
    const marks: [href: string, depth: number][] = [];
    const leaveOut = (cause: keyof Found['leftOut'], id: string): number => (found.leftOut[cause] ??= []).push(id);

    const shown = new Set(followActions ? [] : actions);
    for (const href of shown) {
      const url = new URL(href);
      // Without a verb it may be a page too, which a plain link elsewhere must still lead to: so it gets another id.
      const isAction = hasVerb(url);
      if (isAction) this.acting.set(href, true);
      if (!filesOnly && this.scope.judge(url) !== 'scope')
        leaveOut('action', (isAction ? '' : '!') + pageId(url, false));
    }

    for (const href of filesOnly && Object.keys(attachments).length === 0 ? [] : urls) {
      if ((sent.get(href) ?? Infinity) <= depth) continue;
      const url = URL.parse(href);
      if (!url || !isWeb(url)) continue;
      const verdict = this.scope.judge(url);
      if (filesOnly && verdict !== 'attachment') continue;
      if (verdict !== 'scope' && shown.has(href)) continue;
      if (verdict !== 'scope' && this.acts(url)) {
        // With its query, or `/page?action=delete` could stand for `/page`.
        leaveOut('action', pageId(url, false));
        marks.push([href, NEVER]);
        continue;
      }
      const id = pageId(url, ignoreQuery);
      if (verdict === 'scope' || verdict === 'trap') leaveOut(verdict, id);
      else found.links.push(linkTo(id, KINDS[verdict], url));
      marks.push([href, KINDS[verdict] ? depth : NEVER]);
    }
    const confirm = (): void => {
      for (const [href, at] of marks) sent.set(href, Math.min(at, sent.get(href) ?? at));
    };
    return { found, confirm };
  }
}
