/** Every tree is complete to this depth, so a walk takes no branch that the processor could mispredict. */
export const TREE_DEPTH = 6;
/** Nodes are numbered from 1, and the children of node n are 2n and 2n + 1. */
export const TREE_SIZE = 1 << TREE_DEPTH;

/** Boosted regression trees, `TREE_SIZE` entries a tree in each array. */
export interface Forest {
  features: Uint8Array;
  thresholds: Float32Array;
  leaves: Float32Array;
}

/** Most blocks are menu items, and a few trees are enough to be sure of those. */
export const CERTAINLY_NOT = -4;
/** Later trees change less, so the margin that settles a block, either way, narrows with every four trees to this. */
const LEAST_MARGIN = 2.5;
const MARGIN_STEP = 0.06;
/** About where the remaining trees take a block that is settled as content. */
const SETTLED_CONTENT = 0.97;

/**
 * The probability that the block with these features is content. Each step of a walk waits for the one before, so
 * four trees are walked side by side; their number is a multiple of four.
 */
export function predict({ features, thresholds, leaves }: Forest, row: Float32Array): number {
  let logit = 0;
  let margin = -CERTAINLY_NOT;
  for (let a = 0; a < leaves.length; a += 4 * TREE_SIZE) {
    const b = a + TREE_SIZE;
    const c = b + TREE_SIZE;
    const d = c + TREE_SIZE;
    let inA = 1;
    let inB = 1;
    let inC = 1;
    let inD = 1;
    for (let level = 0; level < TREE_DEPTH; level++) {
      inA = (inA << 1) | +(row[features[a | inA]!]! > thresholds[a | inA]!);
      inB = (inB << 1) | +(row[features[b | inB]!]! > thresholds[b | inB]!);
      inC = (inC << 1) | +(row[features[c | inC]!]! > thresholds[c | inC]!);
      inD = (inD << 1) | +(row[features[d | inD]!]! > thresholds[d | inD]!);
    }
    if ((logit += leaves[a + inA - TREE_SIZE]!) <= -margin) break;
    if ((logit += leaves[b + inB - TREE_SIZE]!) <= -margin) break;
    if ((logit += leaves[c + inC - TREE_SIZE]!) <= -margin) break;
    if ((logit += leaves[d + inD - TREE_SIZE]!) <= -margin) break;
    if (logit >= margin) return SETTLED_CONTENT;
    margin = Math.max(LEAST_MARGIN, margin - MARGIN_STEP);
  }
  return sigmoid(logit);
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}
