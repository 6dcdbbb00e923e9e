import type { AnyNode, ChildNode, Element } from 'domhandler';
import { newElement, newText } from '../html/new-nodes.ts';
import { isElement, isTextNode, parentOf, textOf } from '../html/nodes.ts';
import { BLOCKS, HEADINGS, tagSet } from '../html/tags.ts';
import { isFurniture as isUnwritten } from '../markdown/furniture.ts';
import { formulaOf } from '../markdown/math.ts';
import { startsNewWord } from '../markdown/seams.ts';

/** A headline is bold already, and an icon or a link to the page itself adds nothing to it. */
const UNWRAPPED = tagSet('b strong img br');
/** A key among a new headline's attributes. A `WeakMap` would keep each page's whole tree alive through minor collections. */
const ORIGINAL = Symbol('original');
type Marked = Element['attribs'] & { [ORIGINAL]?: Element | null };

/**
 * A new `h1` with copies of these nodes, which can open the content wherever the page put its headline, and whatever it
 * marked it with. The page's tree stays as it is.
 */
export function newHeadline(nodes: readonly AnyNode[]): Element {
  const first = nodes[0];
  const original = first && (isElement(first) && HEADINGS.has(first.name) ? first : parentOf(first));
  const attribs: Marked = { [ORIGINAL]: original ?? null };
  return newParent('h1', attribs, partPhrases(nodes.flatMap(copyOf)));
}

/** The element of the page that a heading stands for: itself, unless it is a new headline. */
export const originalOf = (heading: Element): Element => (heading.attribs as Marked)[ORIGINAL] ?? heading;

export function newLine(name: 'h1' | 'p', text: string): Element {
  return newParent(name, {}, [newText(text)]);
}

function copyOf(node: AnyNode): ChildNode[] {
  if (isTextNode(node)) return [newText(node.data)];
  if (!isElement(node)) return [];
  if (formulaOf(node) || /emoji/.test(node.attribs['class'] ?? '')) return [node.cloneNode(true)];
  if (isUnwritten(node) || (node.name === 'button' && /copy/i.test(textOf(node)))) return [];
  const { name, attribs } = node;
  const children = partPhrases(node.children.flatMap(copyOf));
  if (BLOCKS.has(name) || name === 'br') return [newText(' '), ...children, newText(' ')];
  // A link into the page may refer to a footnote.
  const isPlain = UNWRAPPED.has(name) || (name === 'a' && !attribs['href']?.startsWith('#'));
  const { style: _, ...unstyled } = attribs;
  return [isPlain ? newParent('span', {}, children) : newParent(name, unstyled, children)];
}

/** A style sheet gives a kicker or a tagline its own line, so the markup may have no space between it and the rest. */
function partPhrases(nodes: ChildNode[]): ChildNode[] {
  const texts = nodes.map(textOf);
  const isPhrase = (text: string): boolean => /\S\s+\S/.test(text);
  return nodes.flatMap((node, index) => {
    const [before, after] = [texts[index - 1] ?? '', texts[index]!];
    const isParted = isPhrase(before) && isPhrase(after) && startsNewWord(before, 'loose', after);
    return isParted ? [newText(' '), node] : [node];
  });
}

function newParent(name: string, attribs: Record<string, string>, children: ChildNode[]): Element {
  const parent = newElement(name, attribs);
  parent.children = children;
  children.forEach((child, index) =>
    Object.assign(child, { parent, prev: children[index - 1] ?? null, next: children[index + 1] ?? null }),
  );
  return parent;
}
