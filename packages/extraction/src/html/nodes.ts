import type { AnyNode, Element, Text } from 'domhandler';

// domhandler's own guards go through two modules' enums, which shows in a walk over every node.
export function isElement(node: AnyNode): node is Element {
  return (node as Partial<Element>).attribs !== undefined;
}

export function isTextNode(node: AnyNode): node is Text {
  return (node.type as string) === 'text';
}

export function isVisibleText(node: AnyNode): boolean {
  return isTextNode(node) && /\S/.test(node.data);
}

/** Visits the elements among and under `nodes` in page order. Returning false leaves out what an element holds. */
export function visit(nodes: readonly AnyNode[], enter: (element: Element) => boolean | void): void {
  for (const node of nodes) {
    if (isElement(node) ? enter(node) !== false : 'children' in node) visit((node as Element).children, enter);
  }
}

/** The first match within `depth` levels. The bound keeps a search from every one of many nested elements linear. */
export function findNear(parent: Element, depth: number, matches: (element: Element) => boolean): Element | null {
  for (const child of parent.children) {
    if (!isElement(child)) continue;
    const found = matches(child) ? child : depth > 1 ? findNear(child, depth - 1, matches) : null;
    if (found) return found;
  }
  return null;
}

/** All text under a node, as written. */
export function textOf(node: AnyNode): string {
  if (isTextNode(node)) return node.data;
  let text = '';
  if ('children' in node) for (const child of node.children) text += textOf(child);
  return text;
}

/** The trimmed text of a small element, such as a button or a marker; null for a larger one, which is not read. */
export function labelOf(element: Element, maxLength = 40): string | null {
  let text = '';
  let budget = 40;
  const read = (node: AnyNode): boolean => {
    if (--budget < 0) return false;
    if (isTextNode(node)) return (text += node.data).length < maxLength + 400;
    return !isElement(node) || node.name === 'svg' || node.children.every(read);
  };
  return read(element) && (text = text.trim()).length <= maxLength ? text : null;
}

export function parentOf(node: AnyNode): Element | null {
  return node.parent && isElement(node.parent) ? node.parent : null;
}

/** The neighbouring element, if only white space stands between. */
export function adjacent(node: AnyNode, side: 'prev' | 'next'): Element | null {
  let sibling = node[side];
  while (sibling && isTextNode(sibling) && sibling.data.trim() === '') sibling = sibling[side];
  return sibling && isElement(sibling) ? sibling : null;
}
