import { Tag } from './layout/tags.ts';
import type { Survey } from './model/survey.ts';

/** Shorter texts, such as prices and labels, repeat for good reasons. */
const SHORTEST_COPY = 40;
const LIKELY = 0.4;

/**
 * Templates often hold a text twice, once for phones and once for wide screens. Only the first is content.
 * A text that recurs in like elements, or in code or a table, is the author's own repetition.
 */
export function dismissCopies({ blocks, sameText, samePath }: Survey, probabilities: Float32Array): void {
  for (let index = 0; index < blocks.length; index++) {
    const { length, box } = blocks[index]!;
    const { first } = sameText[index]!;
    if (length < SHORTEST_COPY || samePath[first] === samePath[index] || probabilities[first]! < LIKELY) continue;
    if (box.tag !== Tag.CODE && box.tag !== Tag.CELL) probabilities[index] = 0;
  }
}
