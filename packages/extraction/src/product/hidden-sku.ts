import type { Document } from 'domhandler';
import { ownText } from '../content/nodes.ts';
import { visit } from '../html/nodes.ts';

const IN_SCRIPT = /\b(?:product_?)?sku\\?["']? ?: ?\\?["']([\w./-]{3,40})\\?["']/gi;
const FIELD_NAME = /^(?:product[_-]?)?sku$/i;

/** The SKU that a page keeps for its own scripts and forms. Of several, there is no telling which is the product's. */
export function findHiddenSku(document: Document): string | null {
  const inMarkup = new Set<string>();
  const inScripts = new Set<string>();
  visit(document.children, (element) => {
    const { name, attribs } = element;
    if (name === 'script') for (const [, sku] of ownText(element).matchAll(IN_SCRIPT)) inScripts.add(sku!);
    const isField = FIELD_NAME.test(attribs['name'] ?? attribs['itemprop'] ?? '');
    const sku =
      attribs['data-sku'] ?? attribs['data-product-sku'] ?? (isField && (attribs['value'] ?? attribs['content']));
    if (sku && /^[\w./-]{3,40}$/.test(sku)) inMarkup.add(sku);
  });
  const only = [inMarkup, inScripts].find(({ size }) => size === 1);
  return only ? [...only][0]! : null;
}
