import type { AnyNode, Element } from 'domhandler';
import { isElement, isTextNode } from '../html/nodes.ts';
import type { Block } from './layout/parts.ts';
import { Tag, tagOf } from './layout/tags.ts';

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
