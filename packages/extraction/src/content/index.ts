import type { AnyNode, Document } from 'domhandler';
import { DomUtils } from 'htmlparser2';

/** The main content of a page: `roots` in order, less the subtrees and text nodes in `skip`. */
export interface Selection {
  roots: AnyNode[];
  skip: ReadonlySet<AnyNode>;
}

const FURNITURE = new Set(['head', 'nav', 'footer', 'aside']);

/** Finds the main content of a page. Never changes the tree. */
export function selectContent(document: Document): Selection {
  const main = DomUtils.findOne((element) => element.name === 'main', document.children);
  const roots = main ? [main] : document.children;
  return { roots, skip: new Set(DomUtils.findAll((element) => FURNITURE.has(element.name), roots)) };
}
