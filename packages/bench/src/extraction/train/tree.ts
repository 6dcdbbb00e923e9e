import { TREE_SIZE } from '@gleaner/extraction/training';
import { BINS, type Table } from './table.ts';

/** Both in units of weight, of which a page has about 2. A leaf must rest on several pages. */
const L2 = 3;
const LIGHTEST_LEAF = 0.05;

/** The first and second derivatives of the loss, for each row of the table. */
export interface Derivatives {
  gradients: Float32Array;
  hessians: Float32Array;
}

/** One tree in the forest's layout, with bins for thresholds. A node that does not split sends every row left. */
export interface Tree {
  features: Uint8Array;
  bins: Uint8Array;
  leaves: Float32Array;
}

/** Grows a regression tree from histograms, on the given rows and features. */
export function growTree(
  table: Table,
  { gradients, hessians }: Derivatives,
  rows: Int32Array,
  features: Int32Array,
): Tree {
  const { width, bins } = table;
  const tree = {
    features: new Uint8Array(TREE_SIZE),
    bins: new Uint8Array(TREE_SIZE).fill(BINS),
    leaves: new Float32Array(TREE_SIZE),
  };

  /** For each feature and bin, the sum of gradients and then of hessians. */
  function histogramOf(some: Int32Array): Float64Array {
    const histogram = new Float64Array(features.length * BINS * 2);
    for (let at = 0; at < some.length; at++) {
      const row = some[at]!;
      const gradient = gradients[row]!;
      const hessian = hessians[row]!;
      for (let column = 0; column < features.length; column++) {
        const cell = 2 * (column * BINS + bins[row * width + features[column]!]!);
        histogram[cell]! += gradient;
        histogram[cell + 1]! += hessian;
      }
    }
    return histogram;
  }

  function grow(node: number, some: Int32Array, histogram: Float64Array): void {
    const split = bestSplit(histogram);
    const feature = features[split.column]!;
    tree.features[node] = feature;
    tree.bins[node] = split.bin;
    if (2 * node >= TREE_SIZE) return tree.leaves.set(split.values, 2 * node - TREE_SIZE);

    let middle = 0;
    for (let at = 0; at < some.length; at++) {
      const row = some[at]!;
      if (bins[row * width + feature]! > split.bin) continue;
      some[at] = some[middle]!;
      some[middle++] = row;
    }
    // The larger side's histogram is the parent's less the smaller side's.
    const sides = [some.subarray(0, middle), some.subarray(middle)];
    const small = 2 * middle < some.length ? 0 : 1;
    const smaller = histogramOf(sides[small]!);
    for (let cell = 0; cell < histogram.length; cell++) histogram[cell]! -= smaller[cell]!;
    grow(2 * node + small, sides[small]!, smaller);
    grow(2 * node + 1 - small, sides[1 - small]!, histogram);
  }

  grow(1, rows, histogramOf(rows));
  return tree;
}

function bestSplit(histogram: Float64Array): { column: number; bin: number; values: number[] } {
  let gradient = 0;
  let hessian = 0;
  for (let bin = 0; bin < BINS; bin++) {
    gradient += histogram[2 * bin]!;
    hessian += histogram[2 * bin + 1]!;
  }
  let best = { column: 0, bin: BINS, values: [-gradient / (hessian + L2), 0] };
  let bestGain = gradient ** 2 / (hessian + L2);
  for (let column = 0; column * BINS * 2 < histogram.length; column++) {
    let leftGradient = 0;
    let leftHessian = 0;
    for (let bin = 0; bin < BINS - 1; bin++) {
      leftGradient += histogram[2 * (column * BINS + bin)]!;
      leftHessian += histogram[2 * (column * BINS + bin) + 1]!;
      if (leftHessian < LIGHTEST_LEAF || hessian - leftHessian < LIGHTEST_LEAF) continue;
      const left = -leftGradient / (leftHessian + L2);
      const right = -(gradient - leftGradient) / (hessian - leftHessian + L2);
      const gain = -left * leftGradient - right * (gradient - leftGradient);
      if (gain > bestGain) [bestGain, best] = [gain, { column, bin, values: [left, right] }];
    }
  }
  return best;
}
