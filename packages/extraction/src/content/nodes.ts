import type { AnyNode, Element, Text } from 'domhandler';

// domhandler's own guards go through two modules' enums, which shows in a walk over every node.
export function isElement(node: AnyNode): node is Element {
  return (node as Partial<Element>).attribs !== undefined;
}

export function isTextNode(node: AnyNode): node is Text {
  return (node.type as string) === 'text';
}

/** The text of an element that holds only text, such as `title` or `script`. */
export function ownText(element: Element): string {
  return element.children.map((child) => (isTextNode(child) ? child.data : '')).join('');
}
