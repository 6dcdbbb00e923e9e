import type { Document } from 'domhandler';
import { mayHideAddresses, revealAddresses } from './cloudflare.ts';
import { type TokenHandler, tokenize } from './tokenize.ts';
import { TreeBuilder } from './tree-builder.ts';

/**
 * The one parse of a page, into the tree that cheerio queries. It always has `html`, `head` and `body`, holds only
 * elements and text, and has `noscript` parsed as markup. An `observer` sees the same tokens as the tree.
 * Throws as soon as elements nest deeper than `MAX_DEPTH`.
 */
export function parseHtml(text: string, observer?: TokenHandler): Document {
  const builder = new TreeBuilder();
  const html = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  tokenize(html, observer ? both(builder, observer) : builder);
  if (mayHideAddresses(html)) revealAddresses(builder.document);
  return builder.document;
}

function both(builder: TreeBuilder, observer: TokenHandler): TokenHandler {
  return {
    wantsText: true,
    open(name, attributes, selfClosing) {
      builder.open(name, attributes, selfClosing);
      observer.open(name, attributes, selfClosing);
    },
    close(name) {
      builder.close(name);
      observer.close(name);
    },
    text(text) {
      builder.text(text);
      if (observer.wantsText) observer.text(text);
    },
  };
}
