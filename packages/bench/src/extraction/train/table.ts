import type { Lesson } from './lesson.ts';
import { seededRandom } from './random.ts';

export const BINS = 64;
/** A lighter block is taken only by chance, and then with this weight. Most blocks are light menu items. */
const LIGHTEST = 0.005;
/** The edges of the bins are quantiles of about this many rows. */
const QUANTILE_SAMPLE = 20_000;

/** The training rows, with each feature's value replaced by the number of its bin. */
export interface Table {
  width: number;
  bins: Uint8Array;
  /** For each feature, ascending: a value above `edges[n]` is in a bin above n. */
  edges: number[][];
  targets: number[];
  weights: number[];
}

export function buildTable(lessons: Lesson[]): Table {
  const random = seededRandom(2);
  const rows: Float32Array[] = [];
  const targets: number[] = [];
  const weights: number[] = [];
  for (const lesson of lessons) {
    const { features } = lesson;
    lesson.weights.forEach((weight, index) => {
      if (weight <= random() * LIGHTEST) return;
      rows.push(features.of(index).slice(0, features.row.size));
      targets.push(lesson.targets[index]!);
      weights.push(Math.max(weight, LIGHTEST));
    });
  }

  const width = rows[0]!.length;
  const sample = rows.filter(() => random() * rows.length < QUANTILE_SAMPLE);
  const columns = Array.from({ length: width }, (_, feature) => Float32Array.from(sample, (one) => one[feature]!));
  const edges = columns.map(quantiles);
  const bins = new Uint8Array(rows.length * width);
  rows.forEach((values, index) => {
    for (let feature = 0; feature < width; feature++)
      bins[index * width + feature] = binOf(values[feature]!, edges[feature]!);
  });
  return { width, bins, edges, targets, weights };
}

function quantiles(values: Float32Array): number[] {
  const distinct = [...new Set(values.sort())];
  if (distinct.length < BINS) return distinct;
  return [
    ...new Set(Array.from({ length: BINS - 1 }, (_, bin) => values[Math.floor(((bin + 1) * values.length) / BINS)]!)),
  ];
}

function binOf(value: number, edges: number[]): number {
  let [low, high] = [0, edges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (value > edges[middle]!) low = middle + 1;
    else high = middle;
  }
  return low;
}
