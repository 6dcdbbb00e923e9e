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
  lexicon: Record<keyof Lexicon, string>;
  forest: Record<keyof Forest, string>;
}

export function decodeModel({ lexicon, forest }: Weights): Model {
  const steps = (base64: string): Int8Array => new Int8Array(bytesOf(base64));
  const floats = (base64: string): Float32Array => new Float32Array(bytesOf(base64));
  return {
    lexicon: { words: steps(lexicon.words), names: steps(lexicon.names), articleNames: steps(lexicon.articleNames) },
    forest: {
      features: new Uint8Array(bytesOf(forest.features)),
      thresholds: floats(forest.thresholds),
      leaves: floats(forest.leaves),
    },
  };
}

function bytesOf(base64: string): ArrayBuffer {
  return new Uint8Array(Buffer.from(base64, 'base64')).buffer;
}
