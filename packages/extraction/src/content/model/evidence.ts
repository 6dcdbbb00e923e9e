import type { Box } from '../layout/parts.ts';
import { cuesOf, type Cues } from './cues.ts';
import { sigmoid } from './forest.ts';
import { scoreNames, scoreWords, type Lexicon, type NameScores } from './lexicon.ts';
import type { Group } from './likeness.ts';
import { rolesOf, type Roles } from './roles.ts';
import { runningSum, type Survey } from './survey.ts';

/** What a page's words and names suggest. */
export interface Evidence {
  words: Float32Array;
  names: NameScores;
  articleNames: Float32Array;
  roles: Roles;
  cues: Cues;
  /** Running sums over blocks of length times score, from which any range's mean follows. */
  wordsBefore: Float64Array;
  namesBefore: Float64Array;
  /** The running sum of the length that both scores together expect to be content. */
  expectedBefore: Float64Array;
  /** That length for each tag path, at the index of the path's first block, and the path with the most. */
  expectedOnPath: Float32Array;
  mainPath: Group;
}

export function evidenceOf(survey: Survey, lexicon: Lexicon): Evidence {
  const { blocks, samePath } = survey;
  const words = scoreWords(survey, lexicon.words);
  const names = scoreNames(survey, lexicon.names);
  const expectedBefore = runningSum(
    blocks,
    ({ length }, index) => length * sigmoid(words[index]! + names.ofBlock[index]!),
  );
  const expectedOnPath = new Float32Array(blocks.length);
  let mainPath = samePath[0]!;
  for (let index = 0; index < blocks.length; index++) {
    const path = samePath[index]!;
    expectedOnPath[path.first]! += expectedBefore[index + 1]! - expectedBefore[index]!;
    if (expectedOnPath[path.first]! > expectedOnPath[mainPath.first]!) mainPath = path;
  }
  return {
    words,
    names,
    articleNames: scoreNames(survey, lexicon.articleNames).ofBlock,
    roles: rolesOf(survey),
    cues: cuesOf(survey),
    wordsBefore: runningSum(blocks, (block, index) => block.length * words[index]!),
    namesBefore: runningSum(blocks, (block, index) => block.length * names.ofBlock[index]!),
    expectedBefore,
    expectedOnPath,
    mainPath,
  };
}

export function sumOver(sums: Float64Array, box: Box): number {
  return sums[box.end]! - sums[box.start]!;
}
