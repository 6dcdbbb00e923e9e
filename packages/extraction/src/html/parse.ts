import { hidesAddress, revealAddresses } from './cloudflare.ts';
import { withQueriesIn } from './query-encoding.ts';
import { type Attributes, type TokenHandler, tokenize } from './tokenize.ts';
import { type PageDocument, TreeBuilder } from './tree-builder.ts';

/**
 * The one parse of a page, into the tree that cheerio queries. It always has `html`, `head` and `body`, holds only
 * elements and text, and has `noscript` parsed as markup. An `observer` sees the same tokens as the tree.
 * Throws as soon as elements nest deeper than `MAX_DEPTH`.
 */
export function parseHtml(text: string, observer?: TokenHandler, queryEncoding?: string): PageDocument {
  const reader = new PageReader(observer);
  tokenize(text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text, withQueriesIn(queryEncoding, reader));
  const { document } = reader.builder;
  if (reader.hasHiddenAddress) revealAddresses(document);
  return document;
}

/** Hands each token to the tree and to the observer. */
class PageReader implements TokenHandler {
  readonly wantsText = true;
  readonly builder = new TreeBuilder();
  hasHiddenAddress = false;

  constructor(private readonly observer: TokenHandler | undefined) {}

  open(name: string, attributes: Attributes, selfClosing: boolean): void {
    this.builder.open(name, attributes, selfClosing);
    this.observer?.open(name, attributes, selfClosing);
    this.hasHiddenAddress ||= hidesAddress(name, attributes);
  }

  close(name: string): void {
    this.builder.close(name);
    this.observer?.close(name);
  }

  text(text: string): void {
    this.builder.text(text);
    if (this.observer?.wantsText) this.observer.text(text);
  }
}
