import { evidenceOf } from './evidence.ts';
import { Features } from './features/index.ts';
import { predict } from './forest.ts';
import type { Survey } from './survey.ts';
import weights from './weights.json' with { type: 'json' };
import { decodeModel, type Model } from './weights.ts';

/** The probability that the block at an index is main content. */
export type Scorer = (index: number) => number;

let trained: Model | undefined;

/** Does nothing until it is asked, because a plain page may never ask. */
export function scorerFor(survey: Survey, given?: Model): Scorer {
  let features: Features | undefined;
  return (index) => {
    const model = given ?? (trained ??= decodeModel(weights));
    features ??= new Features(survey, evidenceOf(survey, model.lexicon));
    return predict(model.forest, features.of(index));
  };
}
