import { hash } from 'node:crypto';
import { type Found, KIND, type Kind, linkTo } from '@gleaner/frontier';
import { type ClueReader, type Pattern, patternOf } from '@gleaner/machinery';
import type { Plugins } from '@gleaner/plugins';
import type { CrawlOptions } from '@gleaner/schema';
import { isWeb, type Judgement, pageId, type Scope } from '@gleaner/urls';
import { effectOf, hasVerb } from '@gleaner/urls/actions';
import type { Leads } from '../page.ts';
import { RecentMap } from '../recent-map.ts';

const LINKS_REMEMBERED = 50_000;
/** The depth of a link that no depth would get admitted. */
const NEVER = -1;

const KINDS: Partial<Record<Judgement, Kind>> = {
  inside: KIND.page,
  offsite: KIND.offsite,
  attachment: KIND.attachment,
};

const nameOf = ({ rank, atOnce, patience, text }: Pattern): string =>
  `${rank}:${atOnce}:${patience}:${hash('sha1', text, 'base64url').slice(0, 12)}`;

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
  readonly asksPlugins: boolean;
  private readonly opinions = new RecentMap<Promise<boolean>>(LINKS_REMEMBERED);
  private sent = new RecentMap<number>(LINKS_REMEMBERED);
  /** Those that were sent with a pattern. They may still wait, so a sitemap or the baseline sends them again. */
  private readonly offered = new RecentMap<number>(LINKS_REMEMBERED);
  /** URLs that an anchor has shown to act, though they do not show it themselves. */
  private readonly acting = new RecentMap<true>(LINKS_REMEMBERED);
  private readonly anchors = new Set<string>();

  constructor(
    private readonly scope: Scope,
    private readonly options: CrawlOptions,
    private readonly plugins: Plugins,
    private readonly clues: ClueReader,
  ) {
    this.asksPlugins = plugins.has('link');
  }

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
    return KINDS[this.scope.judge(url)] ?? null;
  }

  /** Whether the crawl must not ask for the URL, since that may change something. */
  acts(url: URL): boolean {
    return !this.options.followActions && (this.acting.get(url.href) ?? effectOf(url) === 'acts');
  }

  /** Each link is put to the plug-ins once. Rejects with a `PluginFailure`. */
  async pluginsAllow(href: string): Promise<boolean> {
    if (!this.asksPlugins) return true;
    const opinion = this.opinions.get(href) ?? this.plugins.allowsLink(href);
    this.opinions.set(href, opinion);
    return opinion;
  }

  /** Applies the link rules. `from` is the depth of the page that has the links. */
  sift(leads: Leads, from: number): Sifted {
    const { parent, hops, urls, actions = [], listed, level = [] } = leads;
    const { follow, followActions, attachments, ignoreQuery, content } = this.options;
    const { sent, offered } = this;
    const filesOnly = !follow && !listed;
    const found: Found = { parent, hops, links: [], leftOut: {} };
    const marks: [memory: RecentMap<number>, href: string, depth: number][] = [];
    const leaveOut = (cause: string, id: string): number => (found.leftOut[cause] ??= []).push(id);

    const shownToAct = new Set(followActions ? [] : actions);
    for (const href of shownToAct) {
      const url = new URL(href);
      const id = this.noteAction(url);
      if (!filesOnly && this.scope.judge(url) !== 'scope') leaveOut('action', id);
    }

    const takesNone = filesOnly && Object.keys(attachments).length === 0;
    for (const href of takesNone ? [] : urls) {
      const isLevel = level.includes(href);
      const depth = isLevel ? from : from + hops;
      if ((sent.get(href) ?? Infinity) <= depth) continue;
      const isOnTrial = leads.from !== undefined && !leads.vouched?.includes(href);
      if (isOnTrial && (offered.get(href) ?? Infinity) <= depth) continue;
      const url = URL.parse(href);
      if (!url || !isWeb(url)) continue;
      const judgement = this.scope.judge(url, { shownToAct: this.acting.get(href) === true });
      if (filesOnly && judgement !== 'attachment') continue;
      if (judgement !== 'scope' && shownToAct.has(href)) continue;
      // An action keeps its query, or `/page?action=delete` could stand for `/page`.
      const id = pageId(url, ignoreQuery && judgement !== 'action');
      const kind = KINDS[judgement];
      if (!kind) {
        leaveOut(judgement, id);
        marks.push([sent, href, NEVER]);
        continue;
      }
      const link = linkTo(id, kind, url);
      const pattern =
        isOnTrial && kind !== KIND.attachment ? patternOf(url, leads.from, this.clues, content === 'none') : undefined;
      if (pattern || isLevel) link.push(pattern ? nameOf(pattern) : false, depth - from);
      found.links.push(link);
      if (!pattern?.isRelative) marks.push([pattern ? offered : sent, href, depth]);
    }
    const confirm = (): void => {
      for (const [memory, href, at] of marks) memory.set(href, Math.min(at, memory.get(href) ?? at));
    };
    return { found, confirm };
  }

  /** Returns the id under which the link is counted. */
  private noteAction(url: URL): string {
    // Without a verb it may be a page too, which a plain link elsewhere must still lead to: so it gets another id.
    if (!hasVerb(url)) return `!${pageId(url, false)}`;
    this.acting.set(url.href, true);
    return pageId(url, false);
  }
}
