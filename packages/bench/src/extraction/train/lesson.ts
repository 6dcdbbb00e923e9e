import { evidenceOf, Features, sigmoid, type Lexicon, type Survey } from '@gleaner/extraction/training';
import { weightOf, type Example, type Leftover } from './labels.ts';

/** A page as the trees learn from it. */
export interface Lesson {
  survey: Survey;
  features: Features;
  targets: Float32Array;
  weights: Float32Array;
}

/** `lexicon` must not have seen the example, or the model would trust its scores too much. */
export function toLesson({ survey, targets, weights, leftover }: Example, lexicon: Lexicon): Lesson {
  const evidence = evidenceOf(survey, lexicon);
  const features = new Features(survey, evidence);
  if (!leftover) return { survey, features, targets, weights };

  const guesses = evidence.words.map((score, index) => sigmoid(score + evidence.names.ofBlock[index]!));
  const credited = creditLeftover(survey, targets, guesses, leftover);
  const wordsIn = (shares: Float32Array): number =>
    survey.blocks.reduce((sum, { words }, index) => sum + words * shares[index]!, 0);
  // F1 divides by the mean length of the label and the output, so a label that stops early does not weigh much.
  const pageWords = (wordsIn(credited) + wordsIn(guesses)) / 2;
  const costs = Float32Array.from(survey.blocks, (block) => leftover.trust * weightOf(block, pageWords));
  return { survey, features, targets: credited, weights: costs };
}

/**
 * A labeller reorders and rewords a product's details, so they align with no run of the page. Such words are shared
 * among the unaligned blocks that hold them, as F1 over words would count them.
 */
function creditLeftover(
  { blocks, words }: Survey,
  targets: Float32Array,
  guesses: Float32Array,
  leftover: Leftover,
): Float32Array {
  const wordsAt = (index: number): number[] => {
    const { wordsStart, words: count } = blocks[index]!;
    return targets[index]! > 0.5 ? [] : words.slice(wordsStart, wordsStart + count);
  };
  const claims = new Map<number, number>();
  guesses.forEach((guess, index) => {
    for (const word of wordsAt(index)) if (leftover.words.has(word)) claims.set(word, (claims.get(word) ?? 1) + guess);
  });
  const creditOf = (word: number): number => Math.min(1, (leftover.words.get(word) ?? 0) / (claims.get(word) ?? 1));
  return targets.map((target, index) => {
    const credit = wordsAt(index).reduce((sum, word) => sum + creditOf(word), 0);
    return Math.max(target, credit / (blocks[index]!.words || 1));
  });
}
