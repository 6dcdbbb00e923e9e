import { fold, mix } from '../layout/hashes.ts';
import type { Block, Layout } from '../layout/parts.ts';

/** Blocks that have something in common: their tag path, or their text. */
export interface Group {
  count: number;
  /** The indexes of its first and last blocks. */
  first: number;
  last: number;
  length: number;
  linkLength: number;
  /** On a path, how many blocks have a text that occurs more than once on the page. */
  repeated: number;
}

/** The start of a block is enough to tell what it is like. */
const COMPARED_WORDS = 24;
const SLOTS = 1 << 14;
/** Counts by hash. Each function that uses it clears it first. */
const tally = new Uint16Array(SLOTS);

export function groupByPath({ blocks }: Layout, sameText: Group[]): Group[] {
  const paths = groupBy(blocks, (block) => block.box.path);
  paths.forEach((path, index) => (path.repeated += +(sameText[index]!.count > 1)));
  return paths;
}

export function groupByText({ blocks, words }: Layout): Group[] {
  return groupBy(blocks, (block) => {
    let hash = block.digitsHash + block.length;
    const count = Math.min(block.words, COMPARED_WORDS);
    for (let at = 0; at < count; at++) hash = mix(hash, words[block.wordsStart + at]!);
    return fold(hash);
  });
}

function groupBy(blocks: Block[], keyOf: (block: Block) => number): Group[] {
  const groups = new Map<number, Group>();
  return blocks.map((block, index) => {
    const key = keyOf(block);
    let group = groups.get(key);
    if (!group)
      groups.set(key, (group = { count: 0, first: index, last: index, length: 0, linkLength: 0, repeated: 0 }));
    group.count++;
    group.last = index;
    group.length += block.length;
    group.linkLength += block.linkLength;
    return group;
  });
}

/** For each block, the share of its words that are among `wanted`. */
export function sharedWords({ blocks, words }: Layout, wanted: Set<number>): Float32Array {
  tally.fill(0);
  for (const word of wanted) tally[word & (SLOTS - 1)] = 1;
  return shares(blocks, (at) => tally[words[at]! & (SLOTS - 1)]!);
}

/** For each block, the share of its pairs of words that `text` holds. */
export function sharedPhrases({ blocks, words }: Layout, text: number[]): Float32Array {
  if (text.length === 0) return new Float32Array(blocks.length).fill(-1);
  const slotOfPair = (some: number[], at: number): number => fold(mix(some[at]! >> 1, some[at + 1] ?? 0)) & (SLOTS - 1);
  tally.fill(0);
  for (let at = 0; at < text.length - 1; at++) tally[slotOfPair(text, at)] = 1;
  return shares(blocks, (at) => tally[slotOfPair(words, at)]!);
}

/** For each block, the share of its words that the page's prose uses elsewhere. */
export function topicality({ blocks, words }: Layout): Float32Array {
  tally.fill(0);
  for (const { wordsStart, words: count, proseLength } of blocks) {
    if (proseLength > 0) for (let at = wordsStart; at < wordsStart + count; at++) tally[words[at]! & (SLOTS - 1)]!++;
  }
  return shares(blocks, (at, block) => +(tally[words[at]! & (SLOTS - 1)]! > +(block.proseLength > 0)));
}

function shares(blocks: Block[], counts: (at: number, block: Block) => number): Float32Array {
  const result = new Float32Array(blocks.length);
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index]!;
    const count = Math.min(block.words, COMPARED_WORDS);
    let shared = 0;
    for (let at = 0; at < count; at++) shared += counts(block.wordsStart + at, block);
    result[index] = shared / (count || 1);
  }
  return result;
}
