import type { Forest } from './forest.ts';
import type { Lexicon } from './lexicon.ts';

export interface Model {
  lexicon: Lexicon;
  forest: Forest;
}

/** A model as `weights.json` holds it. Arrays are little-endian bytes in base64, which load in under a millisecond. */
export interface Weights {
  credit: string;
  /** The names of the features, in the order that the trees expect. */
  features: string[];
  words: string;
  names: string;
  splits: string;
  thresholds: string;
  leaves: string;
}

/** Lexicon weights take one byte each, in steps of this size. */
export const LEXICON_STEP = 1 / 32;

export function decodeModel(weights: Weights): Model {
  return {
    lexicon: { words: decodeSteps(weights.words), names: decodeSteps(weights.names) },
    forest: {
      features: new Uint8Array(bytesOf(weights.splits)),
      thresholds: new Float32Array(bytesOf(weights.thresholds)),
      leaves: new Float32Array(bytesOf(weights.leaves)),
    },
  };
}

function bytesOf(base64: string): ArrayBuffer {
  return new Uint8Array(Buffer.from(base64, 'base64')).buffer;
}

function decodeSteps(base64: string): Float32Array {
  return new Float32Array(new Int8Array(bytesOf(base64))).map((steps) => steps * LEXICON_STEP);
}
