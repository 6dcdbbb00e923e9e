import type { Element } from 'domhandler';

/** Regions that markup declares, as bits. A box carries its own and those of its ancestors. */
export const Landmark = {
  MAIN: 1,
  ARTICLE: 2,
  NAVIGATION: 4,
  ASIDE: 8,
  HEADER: 16,
  FOOTER: 32,
  FORM: 64,
  DIALOG: 128,
  HIDDEN: 256,
  FIGURE: 512,
  QUOTE: 1024,
  TABLE: 2048,
  LIST: 4096,
  NOSCRIPT: 8192,
  ARTICLE_BODY: 16384,
  COMMENTS: 32768,
  /** Footnotes, formulas and call-outs: part of the text, though they do not read like it. */
  APPARATUS: 65536,
} as const;

/** Tags and ARIA roles. */
const DECLARED = new Map<string, number>([
  ['main', Landmark.MAIN],
  ['article', Landmark.ARTICLE],
  ['nav', Landmark.NAVIGATION],
  ['navigation', Landmark.NAVIGATION],
  ['menu', Landmark.NAVIGATION],
  ['menubar', Landmark.NAVIGATION],
  ['search', Landmark.NAVIGATION],
  ['aside', Landmark.ASIDE],
  ['complementary', Landmark.ASIDE],
  ['header', Landmark.HEADER],
  ['banner', Landmark.HEADER],
  ['footer', Landmark.FOOTER],
  ['contentinfo', Landmark.FOOTER],
  ['form', Landmark.FORM],
  ['dialog', Landmark.DIALOG],
  ['alertdialog', Landmark.DIALOG],
  ['figure', Landmark.FIGURE],
  ['blockquote', Landmark.QUOTE],
  ['table', Landmark.TABLE],
  ['li', Landmark.LIST],
  ['noscript', Landmark.NOSCRIPT],
  ['note', Landmark.APPARATUS],
  ['doc-footnote', Landmark.APPARATUS],
  ['doc-endnotes', Landmark.APPARATUS],
]);

const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const COMMENTS = /^(?:comments?|comments?[-_]?(?:area|list|section|wrap|container)\w*|disqus_thread|respond)(?:\s|$)/i;
const APPARATUS = /^(?:footnotes?|endnotes|math|equation|katex-display|admonition|callout|note|warning|tip)(?:\s|$)/i;

export function landmarksOf({ name, attribs }: Element): number {
  let landmarks = DECLARED.get(name) ?? 0;
  for (const key in attribs) landmarks |= declaredBy(key, attribs[key]!);
  return landmarks;
}

function declaredBy(attribute: string, value: string): number {
  switch (attribute) {
    case 'class':
      return COMMENTS.test(value) ? Landmark.COMMENTS : APPARATUS.test(value) ? Landmark.APPARATUS : 0;
    case 'id':
      return COMMENTS.test(value) ? Landmark.COMMENTS : 0;
    case 'role':
      return DECLARED.get(value.toLowerCase()) ?? 0;
    case 'itemprop':
      return value === 'articleBody' ? Landmark.ARTICLE_BODY : 0;
    case 'style':
      return HIDING_STYLE.test(value) ? Landmark.HIDDEN : 0;
    case 'aria-hidden':
      return value === 'true' ? Landmark.HIDDEN : 0;
    default:
      return attribute === 'hidden' ? Landmark.HIDDEN : 0;
  }
}
