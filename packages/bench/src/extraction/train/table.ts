import { evidenceOf, Features, Row, type Lexicon } from '@gleaner/extraction/training';
import type { Example } from './labels.ts';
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

/** `lexiconFor` must give a lexicon that has not seen the example, or the trees would trust its scores too much. */
export function buildTable(examples: Example[], lexiconFor: (example: Example) => Lexicon): Table {
  const random = seededRandom(2);
  const row = new Row();
  const rows: Float32Array[] = [];
  const targets: number[] = [];
  const weights: number[] = [];
  for (const example of examples) {
    const features = new Features(example.survey, evidenceOf(example.survey, lexiconFor(example)));
    example.weights.forEach((weight, index) => {
      if (weight <= random() * LIGHTEST) return;
      features.describe(index, row);
      rows.push(row.values.slice(0, row.size));
      targets.push(example.targets[index]!);
      weights.push(Math.max(weight, LIGHTEST));
    });
  }

  const width = row.size;
  const sample = rows.filter(() => random() * rows.length < QUANTILE_SAMPLE);
  const edges = Array.from({ length: width }, (_, feature) =>
    quantiles(Float32Array.from(sample, (one) => one[feature]!)),
  );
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
