import { CERTAINLY_NOT, sigmoid, TREE_SIZE, type Forest } from '@gleaner/extraction/training';
import { seededRandom, shuffled } from './random.ts';
import type { Table } from './table.ts';
import { growTree, type Derivatives } from './tree.ts';

const TREES = 360;
const LEARNING_RATE = 0.05;
/** The first trees take long steps, so that most menu items are settled, and cost no more, after a few. */
const rateOf = (tree: number): number => LEARNING_RATE + 0.15 * 0.9 ** tree;
const ROWS_A_TREE = 60_000;
const FEATURE_SHARE = 0.15;

/** Gradient boosting with logistic loss. */
export function trainForest(table: Table): Forest {
  const random = seededRandom(3);
  const size = TREES * TREE_SIZE;
  const forest = { features: new Uint8Array(size), thresholds: new Float32Array(size), leaves: new Float32Array(size) };
  const logits = new Float32Array(table.targets.length);
  const derivatives = { gradients: logits.slice(), hessians: logits.slice() };
  const allFeatures = table.edges.map((_, feature) => feature);
  let open = Int32Array.from(logits.keys());

  for (let index = 0; index < TREES; index++) {
    const rows = sampleRows(table, logits, open, derivatives, random);
    const features = Int32Array.from(shuffled(allFeatures, random).slice(0, FEATURE_SHARE * table.width)).sort();
    const tree = growTree(table, derivatives, rows, features);
    const leaves = tree.leaves.map((value) => value * rateOf(index));
    const thresholds = Array.from(tree.bins, (bin, node) => table.edges[tree.features[node]!]![bin] ?? Infinity);
    forest.features.set(tree.features, index * TREE_SIZE);
    forest.thresholds.set(thresholds, index * TREE_SIZE);
    forest.leaves.set(leaves, index * TREE_SIZE);

    let remaining = 0;
    for (let at = 0; at < open.length; at++) {
      const row = open[at]!;
      let node = 1;
      while (node < TREE_SIZE)
        node = 2 * node + +(table.bins[row * table.width + tree.features[node]!]! > tree.bins[node]!);
      logits[row]! += leaves[node - TREE_SIZE]!;
      // Prediction stops here too, so later trees never see this row.
      if (logits[row]! > CERTAINLY_NOT) open[remaining++] = row;
    }
    open = open.subarray(0, remaining);
  }
  return forest;
}

/** Takes each row with a chance that grows with its error, and scales its derivatives to keep their sums unbiased. */
function sampleRows(
  { targets, weights }: Table,
  logits: Float32Array,
  open: Int32Array,
  { gradients, hessians }: Derivatives,
  random: () => number,
): Int32Array {
  const importance = (row: number): number => Math.abs(gradients[row]!) + hessians[row]!;
  let total = 0;
  for (let at = 0; at < open.length; at++) {
    const row = open[at]!;
    const probability = sigmoid(logits[row]!);
    gradients[row] = weights[row]! * (probability - targets[row]!);
    hessians[row] = weights[row]! * probability * (1 - probability);
    total += importance(row);
  }
  const rows: number[] = [];
  for (let at = 0; at < open.length; at++) {
    const row = open[at]!;
    const chance = Math.min(1, (ROWS_A_TREE * importance(row)) / total);
    if (random() >= chance) continue;
    gradients[row]! /= chance;
    hessians[row]! /= chance;
    rows.push(row);
  }
  return Int32Array.from(rows);
}
