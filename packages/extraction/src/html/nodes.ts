import { type AnyNode, type Element, hasChildren, isDocument, isTag, isText, type ParentNode } from 'domhandler';

/** Visits the elements among and under `nodes` in page order. Returning false leaves out what an element holds. */
export function visit(nodes: readonly AnyNode[], enter: (element: Element) => boolean | void): void {
  for (const node of nodes) {
    if (isTag(node) ? enter(node) !== false : isDocument(node)) visit((node as ParentNode).children, enter);
  }
}

/** The first match within `depth` levels. The bound keeps a search from every one of many nested elements linear. */
export function findNear(parent: Element, depth: number, matches: (element: Element) => boolean): Element | null {
  for (const child of parent.children) {
    if (!isTag(child)) continue;
    const found = matches(child) ? child : depth > 1 ? findNear(child, depth - 1, matches) : null;
    if (found) return found;
  }
  return null;
}

/** All text under a node, as written. */
export function textOf(node: AnyNode): string {
  if (isText(node)) return node.data;
  let text = '';
  if (hasChildren(node)) for (const child of node.children) text += textOf(child);
  return text;
}

/** The trimmed text of a small element, such as a button or a marker; null for a larger one, which is not read. */
export function labelOf(element: Element, maxLength = 40): string | null {
  let text = '';
  let budget = 40;
  const read = (node: AnyNode): boolean => {
    if (--budget < 0) return false;
    if (isText(node)) return (text += node.data).length < maxLength + 400;
    return !isTag(node) || node.name === 'svg' || node.children.every(read);
  };
  return read(element) && (text = text.trim()).length <= maxLength ? text : null;
}

export function parentOf(node: AnyNode): Element | null {
  return node.parent && isTag(node.parent) ? node.parent : null;
}

/** The neighbouring element, if only white space stands between. */
export function adjacent(node: AnyNode, side: 'prev' | 'next'): Element | null {
  let sibling = node[side];
  while (sibling && isText(sibling) && sibling.data.trim() === '') sibling = sibling[side];
  return sibling && isTag(sibling) ? sibling : null;
}
