import { type Anchor, effectOf, isTelling, MAX_PHRASE_LENGTH, mayAct } from '@gleaner/urls/actions';
import { routeIn, withoutAnchor } from '@gleaner/urls/routes';
import { oneLine } from './text.ts';
import type { Attributes } from './tokenize.ts';

/** Rails and Yii, Turbo, Unpoly, ASP.NET and Laravel. */
const METHOD_VALUE = /^(?:data-(?:turbo-|ajax-|request-|http-)?method|up-method|formmethod|method)$/;
/** htmx, Intercooler and Magento. */
const METHOD_NAME = /^(?:(?:data-)?hx-(?:post|put|patch|delete)|ic-(?:post|put|patch|delete)-\w+|data-post)$/;
const WRITING_METHOD = /^\s*(?:post|put|patch|delete)\s*$/i;
/** An anchor's text is read this far, indentation included. */
const MAX_TEXT_LENGTH = 20 * MAX_PHRASE_LENGTH;

/** Gathers what a page's anchors say about whether their links act. */
export class AnchorReader {
  private readonly telling: [href: string, anchor: Anchor][] = [];
  /** References that some anchor presents as a page, by a name of its own. */
  private readonly named: string[] = [];
  private current: { href: string; anchor: Anchor; label: string } | undefined;

  get wantsText(): boolean {
    return this.current !== undefined;
  }

  open(href: string, attributes: Attributes): void {
    this.close();
    const anchor = { text: '', hasMethod: false, confirms: false, nofollow: false };
    for (const name in attributes) {
      if (name === 'href' || name === 'class' || name === 'title') continue;
      const value = attributes[name]!;
      if (name === 'rel') anchor.nofollow = /\bnofollow\b/i.test(value);
      else if (name === 'onclick') anchor.confirms ||= /confirm\w*\s*\(/i.test(value);
      else if (name.endsWith('confirm')) anchor.confirms = true;
      else anchor.hasMethod ||= METHOD_NAME.test(name) || (METHOD_VALUE.test(name) && WRITING_METHOD.test(value));
    }
    if (anchor.hasMethod || anchor.confirms || mayAct(withoutAnchor(href)))
      this.current = { href, anchor, label: attributes['aria-label'] ?? attributes.title ?? '' };
    else this.named.push(href);
  }

  text(text: string): void {
    if (this.current && this.current.anchor.text.length < MAX_TEXT_LENGTH) this.current.anchor.text += text;
  }

  close(): void {
    if (!this.current) return;
    const { href, anchor, label } = this.current;
    this.current = undefined;
    const text = oneLine(anchor.text);
    // An icon, or a sign such as ×, says less than its label.
    anchor.text = text.length > 1 ? text : oneLine(label) || text;
    if (isTelling(anchor)) this.telling.push([href, anchor]);
    else if (anchor.text) this.named.push(href);
  }

  /** The links that act. `resolve` gives an absolute URL, or null for what is no link. */
  actions(resolve: (href: string) => string | null): string[] {
    this.close();
    const [acts, controls] = [new Set<string>(), new Set<string>()];
    for (const [href, anchor] of this.telling) {
      const url = URL.parse(resolve(href) ?? '');
      if (!url) continue;
      const effect = effectOf(url, anchor);
      url.hash = routeIn(url.hash);
      if (effect === 'reads') this.named.push(href);
      else (effect === 'acts' ? acts : controls).add(url.href);
    }
    // "Show" and "Destroy" share the URL of a REST resource, which is a page.
    if (controls.size > 0) for (const href of new Set(this.named)) controls.delete(withoutAnchor(resolve(href) ?? ''));
    return [...new Set([...acts, ...controls])];
  }
}
