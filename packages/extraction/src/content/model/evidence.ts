import type { Box } from '../layout/parts.ts';
import { sigmoid } from './forest.ts';
import { scoreNames, scoreWords, type Lexicon, type NameScores } from './lexicon.ts';
import { runningSum, type Survey } from './survey.ts';

/** What the lexicon makes of a page. */
export interface Evidence {
  words: Float32Array;
  names: NameScores;
  /** Running sums over blocks of length times score, from which any range's mean follows. */
  wordsBefore: number[];
  namesBefore: number[];
  /** The running sum of the length that both scores together expect to be content. */
  expectedBefore: number[];
}

export function evidenceOf(survey: Survey, lexicon: Lexicon): Evidence {
  const { blocks } = survey;
  const words = scoreWords(survey, lexicon.words);
  const names = scoreNames(survey, lexicon.names);
  return {
    words,
    names,
    wordsBefore: runningSum(blocks, (block, index) => block.length * words[index]!),
    namesBefore: runningSum(blocks, (block, index) => block.length * names.ofBlock[index]!),
    expectedBefore: runningSum(blocks, (block, index) => block.length * sigmoid(words[index]! + names.ofBlock[index]!)),
  };
}

export function sumOver(sums: number[], box: Box): number {
  return sums[box.end]! - sums[box.start]!;
}
