import type { AnyNode, Element } from 'domhandler';
import { isElement, isTextNode, textOf } from '../html/nodes.ts';
import { BLOCKS, TABLE_PARTS, tagSet } from '../html/tags.ts';
import { oneLine } from '../html/text.ts';

export const UNREAD = tagSet('script style template svg');

const breaksLine = (name: string): boolean =>
  BLOCKS.has(name) || TABLE_PARTS.has(name) || name === 'br' || name === 'option';

/** An element's text as a value: on one line, with a space between blocks. Code keeps its lines. */
export function valueText(element: Element): string {
  if (/^(pre|script|style|textarea)$/.test(element.name)) return textOf(element).trim();
  return spacedText(element.children);
}

/** With `partsInline`, any element is a word of its own, as a label and its value are when style alone parts them. */
export function spacedText(nodes: AnyNode[], { partsInline = false } = {}): string {
  const spaced = (node: AnyNode): string => {
    if (isTextNode(node)) return node.data;
    if (!isElement(node) || UNREAD.has(node.name)) return '';
    const text = node.children.map(spaced).join('');
    return partsInline || breaksLine(node.name) ? ` ${text} ` : text;
  };
  return oneLine(nodes.map(spaced).join(''));
}
