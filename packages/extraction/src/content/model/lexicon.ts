import type { Block, Box, Layout } from '../layout/parts.ts';

/**
 * Logistic models over hashed tokens, which read a block's words or the names of the elements around it. Their scores
 * are features. A weight takes one byte, and counts steps of `LEXICON_STEP`.
 */
export interface Lexicon {
  words: Int8Array;
  /** Two weights a name: for the blocks right inside the element, and for all blocks under it. */
  names: Int8Array;
  /** The same, learnt from articles alone, where comments and teasers are never content. */
  articleNames: Int8Array;
}

/** Weights are whole steps only once they are trained. */
type Steps = Int8Array | Float32Array;

export const LEXICON_STEP = 1 / 32;
export const WORD_SLOTS = 1 << 17;
export const NAME_SLOTS = 1 << 17;
/** How much of a name's near weight reaches one level further down. */
export const NEAR_DECAY = 0.6;
/** Only the start of a long block is read. */
export const READ_WORDS = 60;

export const wordSlot = (word: number): number => word & (WORD_SLOTS - 1);
/** A block's first word has a second weight. */
export const openingSlot = (word: number): number => wordSlot(word ^ 0x1a3c5);
export const nearSlot = (name: number): number => name & (NAME_SLOTS - 2);
export const farSlot = (name: number): number => nearSlot(name) + 1;
/** A word in a short block is a label, such as "Share", and means something else than in a sentence. */
export const wordSalt = (block: Block): number => (block.words <= 5 ? 0x2f6b : 0);

/** A name on a wrapper of the whole page (`has-sidebar`) tells no block from another. */
export function reachOf(box: Box, page: Box): number {
  const share = box.length / (page.length + 1);
  return 1 - share * share * share * share;
}

/** Keeps elements with many names from outvoting the rest. */
export function nameScale({ namesStart, namesEnd }: Box | Block): number {
  return 1 / Math.sqrt(namesEnd - namesStart + 1);
}

export function scoreWords({ blocks, words }: Layout, weights: Steps): Float32Array {
  const scores = new Float32Array(blocks.length);
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index]!;
    const count = Math.min(block.words, READ_WORDS);
    const salt = wordSalt(block);
    let sum = count > 0 ? weights[openingSlot(words[block.wordsStart]!)]! : 0;
    for (let at = 0; at < count; at++) sum += weights[wordSlot(words[block.wordsStart + at]! ^ salt)]!;
    scores[index] = (sum * LEXICON_STEP) / Math.sqrt(count + 1);
  }
  return scores;
}

export interface NameScores {
  /** For each block, the score of all the names around it. */
  ofBlock: Float32Array;
  /** For each box, the score of its own names, and the worst and best such score from the root down to it. */
  own: Float32Array;
  worst: Float32Array;
  best: Float32Array;
}

export function scoreNames({ blocks, boxes, names }: Layout, weights: Steps): NameScores {
  const perBox = (): Float32Array => new Float32Array(boxes.length);
  const [near, far, own, worst, best] = [perBox(), perBox(), perBox(), perBox(), perBox()];
  for (let index = 1; index < boxes.length; index++) {
    const box = boxes[index]!;
    const parent = box.parent!.index;
    let nearSum = 0;
    let farSum = 0;
    for (let at = box.namesStart; at < box.namesEnd; at++) {
      nearSum += weights[nearSlot(names[at]!)]!;
      farSum += weights[farSlot(names[at]!)]!;
    }
    const scale = LEXICON_STEP * nameScale(box) * reachOf(box, boxes[0]!);
    near[index] = nearSum * scale + NEAR_DECAY * near[parent]!;
    far[index] = farSum * scale + far[parent]!;
    own[index] = (nearSum * NEAR_DECAY + farSum) * scale;
    worst[index] = Math.min(worst[parent]!, own[index]!);
    best[index] = Math.max(best[parent]!, own[index]!);
  }
  const ofBlock = new Float32Array(blocks.length);
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index]!;
    let sum = 0;
    for (let at = block.namesStart; at < block.namesEnd; at++) sum += weights[nearSlot(names[at]!)]!;
    ofBlock[index] = sum * LEXICON_STEP * nameScale(block) + near[block.box.index]! + far[block.box.index]!;
  }
  return { ofBlock, own, worst, best };
}
