import type { AnyNode, Element } from 'domhandler';
import { isElement } from '../html/nodes.ts';
import { joinBlocks } from './blocks.ts';
import { LinkResolver } from './links.ts';
import { Writer } from './writer.ts';

export interface MarkdownOptions {
  /** What relative links resolve against. Without it, they are written as plain text. */
  baseUrl?: string;
  /** References that are resolved against it already. */
  resolved?: ReadonlyMap<string, string | null>;
  /** Subtrees and text nodes to leave out. */
  skip?: ReadonlySet<AnyNode>;
  /** Where to look for the footnotes that the text refers to, for the names of tabs and for a maths script; `roots` if left out. */
  notesIn?: readonly AnyNode[];
  /** Told of each heading that stands at the margin, and of where in the Markdown it begins. */
  onHeading?: (heading: Element, at: number) => void;
}

/** GitHub-flavoured Markdown for these nodes, in order. Never changes the tree. */
export function toMarkdown(
  roots: readonly AnyNode[],
  { baseUrl, resolved, skip, notesIn = roots, onHeading }: MarkdownOptions,
): string {
  const writer = new Writer(notesIn, new LinkResolver(baseUrl, resolved), skip);
  for (let index = 0; index < roots.length; index++) {
    const root = roots[index]!;
    if (root.prev !== roots[index - 1]) writer.flow.endBlock();
    if (!isElement(root) || (root.name !== 'li' && root.name !== 'tr')) {
      writer.write(root);
      continue;
    }
    const siblings = [root];
    const continues = (node?: AnyNode): node is Element =>
      !!node && isElement(node) && node.name === root.name && node.parent === root.parent;
    while (continues(roots[index + 1])) siblings.push(roots[++index] as Element);
    writer.writeSiblings(siblings);
  }
  const blocks = writer.finish();
  let at = 0;
  for (const { text, source } of blocks) {
    if (source) onHeading?.(source, at);
    at += text.length + '\n\n'.length;
  }
  return joinBlocks(blocks);
}
