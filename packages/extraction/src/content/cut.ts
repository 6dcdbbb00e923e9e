import type { Block } from './layout/parts.ts';

const ROUNDS = 4;

/**
 * Chooses the blocks that give the highest expected F1: 1 for a kept block. A block raises F1 exactly when its
 * probability exceeds half of the F1 reached, so a page that the model is unsure of gets a lower bar.
 */
export function cutByExpectedF1(blocks: Block[], probabilities: Float32Array): Uint8Array {
  let bar = 0;
  for (let round = 0; round < ROUNDS; round++) {
    let expected = 0;
    let hit = 0;
    let kept = 0;
    for (let index = 0; index < blocks.length; index++) {
      const { length } = blocks[index]!;
      const probability = probabilities[index]!;
      expected += probability * length;
      if (probability <= bar) continue;
      hit += probability * length;
      kept += length;
    }
    bar = hit / (kept + expected || 1);
  }
  const kept = new Uint8Array(blocks.length);
  for (let index = 0; index < blocks.length; index++) kept[index] = +(probabilities[index]! > bar);
  return kept;
}
