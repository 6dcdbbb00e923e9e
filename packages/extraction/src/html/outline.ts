import { withoutAnchor } from '@gleaner/urls/routes';
import type { Extraction } from '../types.ts';
import { AnchorReader } from './anchors.ts';
import { withQueriesIn } from './query-encoding.ts';
import { resolveHttpUrl, resolveUrl } from './resolve-url.ts';
import { tagSet } from './tags.ts';
import { oneLine } from './text.ts';
import { pageTitle } from './title.ts';
import { type Attributes, type TokenHandler, tokenize } from './tokenize.ts';

/** What a page says of itself and where it leads. It needs no tree, so mapping a site builds none. */
export interface Outline extends Pick<
  Extraction,
  'title' | 'links' | 'actions' | 'next' | 'hasForm' | 'robotsTags' | 'refresh'
> {
  /** What relative URLs resolve against. */
  baseUrl: string;
  /** The URL of each link by its reference, less the anchor; null if it is not http or https. */
  resolved: ReadonlyMap<string, string | null>;
  description: string | null;
  canonical: string | null;
  /** The first `content` of each meta `name`, `property`, `itemprop` and `http-equiv`, by that key in lower case. */
  meta: ReadonlyMap<string, string>;
}

const MAX_NEXT = 4;
const ROBOT_NAME = /robots|bot|spider|crawler|slurp|gleaner/;
const ROBOT_DIRECTIVE = /\b(no(index|follow|archive|snippet|ai|imageai)|none)\b/i;
/** A delay under one second, then the URL (WHATWG HTML 4.2.5.3, "shared declarative refresh steps"). */
const INSTANT_REFRESH = /^(?:0+(?:\.\d*)?|\.\d+)[\s;,]+(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.+))/is;

export class OutlineReader implements TokenHandler {
  readonly tags = tagSet('a area frame iframe link base meta title template svg noscript input textarea');
  wantsText = false;
  /** As written, less their anchors: an index with thousands of anchors into a few pages resolves only those few. */
  private readonly references = new Set<string>();
  private readonly meta = new Map<string, string>();
  private readonly robotsTags: Outline['robotsTags'] = [];
  private readonly within = { template: 0, svg: 0, noscript: 0 };
  private readonly anchors = new AnchorReader();
  private readonly next = new Set<string>();
  private hasForm: true | undefined;
  private isInTitle = false;
  private title?: string;
  private base?: string;
  private canonical?: string;
  private refresh?: string;

  open(name: string, attributes: Attributes, selfClosing: boolean): void {
    if (name === 'template' || name === 'svg' || name === 'noscript') {
      if (!selfClosing) this.within[name]++;
    } else if (this.within.template > 0) return;
    else if (name === 'a' || name === 'area') this.readAnchor(name, attributes);
    else if (name === 'frame' || name === 'iframe') this.addLink(attributes.src);
    else if (name === 'link') this.readLinkTag(attributes);
    else if (name === 'meta') this.readMetaTag(attributes);
    else if (name === 'textarea' || (name === 'input' && attributes.type === 'password')) this.hasForm = true;
    else if (name === 'base') this.base ??= attributes.href;
    else if (name === 'title' && !selfClosing && !this.title && this.within.svg === 0)
      this.wantsText = this.isInTitle = true;
  }

  close(name: string): void {
    if (name === 'a') this.anchors.close();
    this.isInTitle = false;
    this.wantsText = this.anchors.wantsText;
    if ((name === 'template' || name === 'svg' || name === 'noscript') && this.within[name] > 0) this.within[name]--;
  }

  text(text: string): void {
    if (this.isInTitle) this.title = (this.title ?? '') + text;
    else this.anchors.text(text);
  }

  /** Links are resolved last, because a `base` element also governs those before it. */
  finish(url: string): Outline {
    const { meta, robotsTags } = this;
    const declaredBase = this.base === undefined ? null : resolveUrl(this.base, url);
    const baseUrl = declaredBase && /^(https?|file):/.test(declaredBase) ? declaredBase : url;
    const links = new Set<string>();
    const resolved = new Map<string, string | null>();
    for (const reference of this.references) {
      const link = resolveHttpUrl(reference, baseUrl);
      resolved.set(reference, link);
      if (link) links.add(withoutAnchor(link));
    }
    const next = [...this.next].flatMap((reference) => resolveHttpUrl(reference, baseUrl) ?? []).map(withoutAnchor);
    const refresh = this.refresh ? resolveHttpUrl(withoutAnchor(this.refresh), baseUrl) : null;
    return {
      baseUrl,
      resolved,
      meta,
      robotsTags,
      links: [...links],
      actions: this.anchors.actions((href) => resolved.get(href) ?? resolveHttpUrl(href, baseUrl)),
      next: next.length > 0 ? next : undefined,
      hasForm: this.hasForm,
      refresh: refresh === withoutAnchor(url) ? null : refresh,
      title: pageTitle(oneLine(this.title ?? ''), meta, url),
      description: meta.get('description') ?? meta.get('og:description') ?? meta.get('twitter:description') ?? null,
      canonical: this.canonical ? resolveHttpUrl(this.canonical, baseUrl) : null,
    };
  }

  private readAnchor(name: string, attributes: Attributes): void {
    const { href } = attributes;
    this.noteNext(attributes);
    if (this.addLink(href)) this.anchors.open(href!, attributes);
    else this.anchors.close();
    if (name === 'area') this.anchors.close();
    this.wantsText = this.anchors.wantsText;
  }

  /** Returns whether it leads anywhere. */
  private addLink(href: string | undefined): boolean {
    const reference = href && withoutAnchor(href);
    // An empty reference, or an anchor alone, points into the page itself.
    if (!reference?.trim()) return false;
    this.references.add(reference);
    return true;
  }

  private noteNext({ rel, href }: Attributes): void {
    if (rel && href && this.next.size < MAX_NEXT && /(^|\s)next(\s|$)/i.test(rel)) this.next.add(href);
  }

  private readLinkTag(attributes: Attributes): void {
    const { rel = '', href } = attributes;
    this.noteNext(attributes);
    if (/(^|\s)(next|prev|previous)(\s|$)/i.test(rel)) this.addLink(href);
    else if (/(^|\s)canonical(\s|$)/i.test(rel)) this.canonical ??= href;
  }

  private readMetaTag(attributes: Attributes): void {
    const content = oneLine(attributes.content ?? '');
    if (!content) return;
    for (const attribute of ['name', 'property', 'itemprop', 'http-equiv']) {
      const key = attributes[attribute]?.trim().toLowerCase();
      if (!key) continue;
      const known = this.meta.get(key);
      if (known === undefined) this.meta.set(key, content);
      // A paper has one such tag for each author.
      else if (key === 'citation_author' && known.length < 200) this.meta.set(key, `${known}; ${content}`);
      if (attribute === 'name' && (ROBOT_NAME.test(key) || isDirectiveList(content))) {
        this.robotsTags.push({ name: key, content });
      } else if (attribute === 'http-equiv' && key === 'refresh') {
        this.readRefresh(content);
      }
    }
  }

  /** A refresh inside `noscript` leads to a "turn on JavaScript" notice. A later one is only a link. */
  private readRefresh(content: string): void {
    if (this.within.noscript > 0) return;
    const instant = INSTANT_REFRESH.exec(content);
    if (instant) this.refresh ??= instant[1] ?? instant[2] ?? instant[3];
    else this.addLink(/url\s*=\s*["']?([^"']+)/i.exec(content)?.[1]);
  }
}

/** The operator can rename the crawler, so a tag of any name counts if it reads like directives rather than prose. */
function isDirectiveList(content: string): boolean {
  return ROBOT_DIRECTIVE.test(content) && content.split(',').every((part) => /^ ?[\w-]+(:.*| )?$/.test(part));
}

export function readOutline(html: string, url: string, queryEncoding?: string): Outline {
  const reader = new OutlineReader();
  tokenize(html, withQueriesIn(queryEncoding, reader));
  return reader.finish(url);
}
