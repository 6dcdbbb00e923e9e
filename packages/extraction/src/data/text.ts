import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { textOf } from '../html/nodes.ts';
import { BLOCKS, TABLE_PARTS, tagSet } from '../html/tags.ts';
import { oneLine } from '../html/text.ts';

export const UNREAD = tagSet('script style template svg');

export const breaksLine = (name: string): boolean =>
  BLOCKS.has(name) || TABLE_PARTS.has(name) || name === 'br' || name === 'option';

/** An element's text as a value: on one line, with a space between blocks. Code keeps its lines. */
export function valueText(element: Element): string {
  if (/^(pre|script|style|textarea)$/.test(element.name)) return textOf(element).trim();
  return oneLine(spaced(element.children));
}

function spaced(nodes: AnyNode[]): string {
  let text = '';
  for (const node of nodes) {
    if (isText(node)) text += node.data;
    else if (!isTag(node) || UNREAD.has(node.name)) continue;
    else text += breaksLine(node.name) ? ` ${spaced(node.children)} ` : spaced(node.children);
  }
  return text;
}
