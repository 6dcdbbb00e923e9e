import type { AnyNode, Element } from 'domhandler';

export interface Block {
  /** `list` can follow a paragraph without a blank line (CommonMark 5.3); `late-list` starts past 1, and cannot. */
  kind: 'paragraph' | 'heading' | 'list' | 'late-list' | 'rule' | 'other';
  text: string;
  /** The element that a heading was written from. */
  source?: Element | undefined;
}

/** What the rules for lists and tables need of the writer. */
export interface Nested {
  isLeftOut(node: AnyNode): boolean;
  /** These nodes as blocks of their own. */
  blocksOf(nodes: readonly AnyNode[]): Block[];
  /** These nodes on one line, for a table. */
  cellOf(nodes: readonly AnyNode[]): string;
}

/** In a list item, a sublist follows its paragraph directly, which keeps the list tight. */
export function joinBlocks(blocks: Block[], inItem = false): string {
  let text = '';
  let previous: Block | undefined;
  for (const block of blocks) {
    if (previous) text += inItem && previous.kind === 'paragraph' && block.kind === 'list' ? '\n' : '\n\n';
    text += block.text;
    previous = block;
  }
  return text;
}

/** Puts `marker` before the first line, and `indent` before every other that is not empty. */
export function hang(marker: string, text: string, indent = ' '.repeat(marker.length)): string {
  return marker + text.replace(/\n(?!\n)/g, `\n${indent}`);
}

export function quote(text: string): string {
  return hang('> ', text, '> ').replace(/\n(?=\n)/g, '\n>');
}
