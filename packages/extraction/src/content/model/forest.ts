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

/** The probability that the block with these features is content. */
export function predict({ features, thresholds, leaves }: Forest, row: Float32Array): number {
  let logit = 0;
  for (let tree = 0; tree < leaves.length && logit > CERTAINLY_NOT; tree += TREE_SIZE) {
    let node = 1;
    for (let level = 0; level < TREE_DEPTH; level++) {
      node = 2 * node + +(row[features[tree + node]!]! > thresholds[tree + node]!);
    }
    logit += leaves[tree + node - TREE_SIZE]!;
  }
  return sigmoid(logit);
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}
