import type { Block, Inline } from '@firecrawl/anydoc-wasm';
import { boxOf } from '../checkboxes.ts';

export function inlineText(inlines: Inline[] = []): string {
  return inlines
    .map(({ kind, text = '', content, checked }) => {
      if (kind === 'checkbox') return boxOf(checked);
      return kind === 'lineBreak' ? '\n' : text + inlineText(content);
    })
    .join('');
}

/** The words of some blocks, a line for each. */
export function blockText(blocks: Block[] = []): string {
  const lines = blocks.map(({ content, text = '', list, blocks: quoted }) => {
    const inner = quoted ?? list?.items.flatMap((item) => item.blocks);
    return inlineText(content) + text + blockText(inner);
  });
  return lines.join('\n');
}
