import type { AnyNode, Element, Text } from 'domhandler';
import type { Block } from './layout/parts.ts';
import { Tag, tagOf } from './layout/tags.ts';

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

export function nodesOfBlock({ first, last }: Block): AnyNode[] {
  const nodes: AnyNode[] = [];
  for (let node: AnyNode | null = first; node && node !== last.next; node = node.next) nodes.push(node);
  return nodes;
}

export function textOfBlock(block: Block): string {
  return nodesOfBlock(block).map(visibleText).join('');
}

function visibleText(node: AnyNode): string {
  if (isTextNode(node)) return node.data;
  if (!isElement(node) || tagOf(node.name) === Tag.UNREAD) return '';
  return node.name === 'br' ? ' ' : node.children.map(visibleText).join('');
}

/** Most elements lack most attributes, and those cost no search. */
export function matches(attribute: string | undefined, pattern: RegExp): boolean {
  return attribute !== undefined && pattern.test(attribute);
}
