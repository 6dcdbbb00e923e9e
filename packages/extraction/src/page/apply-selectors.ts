import { load } from 'cheerio/slim';
import { type AnyNode, type Document, hasChildren } from 'domhandler';
import { visit } from '../html/nodes.ts';
import { staysHidden } from '../markdown/hidden.ts';
import type { ExtractOptions } from '../types.ts';

/**
 * Takes what `drop` matches out of the tree, and gives the outermost matches of `keep` in page order, or null without
 * any such selector. Both are matched against the page as it came.
 */
export function applySelectors(document: Document, { keep, drop }: ExtractOptions['selectors']): AnyNode[] | null {
  const $ = load(document);
  const matching = (selectors: string[]): Set<AnyNode> =>
    new Set(selectors.flatMap((selector) => $.root().find(selector).toArray()));
  const kept = matching(keep);
  if (drop.length > 0) remove(document, matching(drop));
  if (keep.length === 0) return null;

  const roots: AnyNode[] = [];
  visit(document.children, (element) => {
    if (!kept.has(element)) return true;
    // What is asked for by name is wanted, even if the writer would pass over it.
    const isPassedOver = /^(button|textarea|title)$/.test(element.name) || staysHidden(element);
    if (isPassedOver) for (const child of element.children) roots.push(child);
    else roots.push(element);
    return false;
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
