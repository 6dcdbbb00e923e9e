import { evidenceOf } from './evidence.ts';
import { Features } from './features.ts';
import { predict, type Forest } from './forest.ts';
import type { Lexicon } from './lexicon.ts';
import { Row } from './row.ts';
import type { Survey } from './survey.ts';

export interface Model {
  lexicon: Lexicon;
  forest: Forest;
}

/** The probability that each block is main content. */
export function scoreBlocks(survey: Survey, model: Model): Float32Array {
  const features = new Features(survey, evidenceOf(survey, model.lexicon));
  const row = new Row();
  const probabilities = new Float32Array(survey.blocks.length);
  for (let index = 0; index < probabilities.length; index++) {
    features.describe(index, row);
    probabilities[index] = predict(model.forest, row.values);
  }
  return probabilities;
}
