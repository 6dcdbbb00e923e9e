import type { Block } from './layout/parts.ts';

const ROUNDS = 4;
/** One huge block, such as a list of countries, must not set the bar for the rest. */
const LONGEST_COUNTED = 400;
/** However unsure the page, a block needs this much, or half of what the best block has. */
const LOWEST_BAR = 0.25;
/** The model's doubts about a page's menus and legal text all go the same way, so they do not add up to content. */
export const NEGLIGIBLE = 0.1;
/** On a page whose text is clear, a doubtful block is mostly a caption or a teaser, and its bar is raised. */
const CLEAR_F1 = 0.86;
const CLEAR_MARGIN = 0.12;

/**
 * Chooses the blocks that give the highest expected F1: 1 for a kept block. A block raises F1 exactly when its
 * probability exceeds half of the F1 reached, so a page that the model is unsure of gets a lower bar.
 */
export function cutByExpectedF1(blocks: Block[], probabilities: Float32Array): Uint8Array {
  let f1 = 0;
  for (let round = 0; round < ROUNDS; round++) f1 = expectedF1(blocks, probabilities, f1 / 2);
  const best = probabilities.reduce((most, probability) => Math.max(most, probability), 0);
  const bar = Math.max(f1 / 2, Math.min(LOWEST_BAR, best / 2)) + (f1 > CLEAR_F1 ? CLEAR_MARGIN : 0);
  const kept = new Uint8Array(blocks.length);
  for (let index = 0; index < blocks.length; index++) kept[index] = +(probabilities[index]! > bar);
  return kept;
}

function expectedF1(blocks: Block[], probabilities: Float32Array, bar: number): number {
  let content = 0;
  let hit = 0;
  let kept = 0;
  for (let index = 0; index < blocks.length; index++) {
    const length = Math.min(LONGEST_COUNTED, blocks[index]!.length);
    const probability = probabilities[index]!;
    if (probability < NEGLIGIBLE) continue;
    content += probability * length;
    if (probability <= bar) continue;
    hit += probability * length;
    kept += length;
  }
  return (2 * hit) / (kept + content || 1);
}
