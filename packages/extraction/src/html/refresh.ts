import { withoutAnchor } from '@gleaner/urls/routes';
import { withQueriesIn } from './query-encoding.ts';
import { resolveHttpUrl } from './resolve-url.ts';
import { tagSet } from './tags.ts';
import { type Attributes, type TokenHandler, tokenize } from './tokenize.ts';

/** The whole seconds, then the URL (WHATWG HTML 4.2.5.3, "shared declarative refresh steps"). */
const INSTRUCTION = /^\s*(?=[\d.])(\d*)[\d.]*[\s;,]+(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.+))/is;
/** A longer delay is a time-out or a slide show, not a notice that the page has moved. */
const MAX_NOTICE_SECONDS = 15;
/** Room for "This page has moved", an apology and a link. White space is not counted. */
const MAX_NOTICE_CHARS = 250;
const NOT_THE_PAGES_OWN = tagSet('script style title template noscript svg nav header footer aside');

/** Finds a page's first meta refresh, and counts its own text. */
class RefreshReader implements TokenHandler {
  wantsText = true;
  instruction?: string | undefined;
  base?: string | undefined;
  chars = 0;
  private readonly within = new Map<string, number>();

  open(name: string, attributes: Attributes, selfClosing: boolean): void {
    if (NOT_THE_PAGES_OWN.has(name) && !selfClosing) this.enter(name, 1);
    if (this.within.has('noscript') || this.within.has('template')) return;
    if (name === 'base') this.base ??= attributes.href;
    if (name === 'meta' && attributes['http-equiv']?.trim().toLowerCase() === 'refresh')
      this.instruction ??= attributes.content;
  }

  close(name: string): void {
    if (this.within.has(name)) this.enter(name, -1);
  }

  text(text: string): void {
    this.chars += text.replace(/\s+/g, '').length;
  }

  private enter(name: string, step: number): void {
    const depth = (this.within.get(name) ?? 0) + step;
    if (depth > 0) this.within.set(name, depth);
    else this.within.delete(name);
    this.wantsText = this.within.size === 0;
  }
}

export type Refresh = { kind: 'none' } | { kind: 'redirect' | 'link'; url: string };

/**
 * What a page's `Refresh` header, or else its meta refresh, amounts to. One that fires at once is a redirect, and so is
 * one that fires soon on a page with nothing else.
 */
export function readRefresh(
  html: string,
  pageUrl: string,
  header: string | undefined,
  queryEncoding?: string,
): Refresh {
  const page = new RefreshReader();
  tokenize(html, withQueriesIn(queryEncoding, page));
  const base = (page.base && resolveHttpUrl(page.base, pageUrl)) || pageUrl;
  const order = parse(header, pageUrl) ?? parse(page.instruction, base);
  if (!order || order.url === withoutAnchor(pageUrl)) return { kind: 'none' };
  const isNotice = order.seconds <= MAX_NOTICE_SECONDS && page.chars <= MAX_NOTICE_CHARS;
  return { kind: order.seconds === 0 || isNotice ? 'redirect' : 'link', url: order.url };
}

function parse(instruction: string | undefined, base: string): { seconds: number; url: string } | null {
  const [, seconds, ...spellings] = INSTRUCTION.exec(instruction ?? '') ?? [];
  const reference = withoutAnchor(spellings.find(Boolean) ?? '');
  const url = reference.trim() && resolveHttpUrl(reference, base);
  return url ? { seconds: Number(seconds), url } : null;
}
