import { load } from 'cheerio/slim';
import { type AnyNode, type Document, type Element, hasChildren } from 'domhandler';
import { visit } from '../html/nodes.ts';
import type { ExtractOptions } from '../types.ts';

/**
 * Takes what `drop` matches out of the tree, and gives the outermost matches of `keep` in page order, or null without
 * any such selector. Both are matched against the page as it came.
 */
export function applySelectors(document: Document, { keep, drop }: ExtractOptions['selectors']): Element[] | null {
  const $ = load(document);
  const matching = (selectors: string[]): Set<AnyNode> =>
    new Set(selectors.flatMap((selector) => $.root().find(selector).toArray()));
  const kept = matching(keep);
  if (drop.length > 0) remove(document, matching(drop));
  if (keep.length === 0) return null;

  const roots: Element[] = [];
  visit(document.children, (element) => {
    if (kept.has(element)) roots.push(element);
    return !kept.has(element);
  });
  return roots;
}

/** One pass, where cheerio's `remove` searches the siblings for each node. */
function remove(node: AnyNode, dropped: Set<AnyNode>): void {
  if (!hasChildren(node)) return;
  node.children = node.children.filter((child) => !dropped.has(child));
  for (const [index, child] of node.children.entries()) {
    child.prev = node.children[index - 1] ?? null;
    child.next = node.children[index + 1] ?? null;
    remove(child, dropped);
  }
}
