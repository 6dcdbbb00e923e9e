import {
  evidenceOf,
  Features,
  LEXICON_STEP,
  NamedRow,
  type Lexicon,
  type Survey,
  type Weights,
} from '@gleaner/extraction/training';
import { trainForest } from './boost.ts';
import type { Example } from './labels.ts';
import { trainLexicon } from './lexicon.ts';
import { buildTable } from './table.ts';

const CREDIT =
  'Trained on WCXB (Murrough Foley, CC BY 4.0) and on the evaluation set of trafilatura ' +
  '(Adrien Barbaresi and colleagues, Apache-2.0).';

export class Trainer {
  private readonly examples: Example[];
  /** By the folds that each was trained without. Cross-validation asks for most of them twice. */
  private readonly lexicons = new Map<string, Lexicon>();

  constructor(examples: Example[]) {
    this.examples = examples;
  }

  /** The same examples always give the same bytes. Nothing in the result has seen the folds in `heldOut`. */
  train(...heldOut: number[]): Weights {
    const examples = this.without(heldOut);
    const forest = trainForest(buildTable(examples, ({ fold }) => this.lexiconWithout([...heldOut, fold])));
    const lexicon = this.lexiconWithout(heldOut);
    return {
      credit: CREDIT,
      features: featureNames(examples.find(({ survey }) => survey.blocks.length > 0)!.survey, lexicon),
      words: base64(inSteps(lexicon.words)),
      names: base64(inSteps(lexicon.names)),
      splits: base64(forest.features),
      thresholds: base64(forest.thresholds),
      leaves: base64(forest.leaves),
    };
  }

  private without(folds: number[]): Example[] {
    return this.examples.filter(({ fold }) => !folds.includes(fold));
  }

  private lexiconWithout(folds: number[]): Lexicon {
    const key = folds.toSorted((a, b) => a - b).join();
    if (!this.lexicons.has(key)) this.lexicons.set(key, trainLexicon(this.without(folds)));
    return this.lexicons.get(key)!;
  }
}

function featureNames(survey: Survey, lexicon: Lexicon): string[] {
  const row = new NamedRow();
  new Features(survey, evidenceOf(survey, lexicon)).describe(0, row);
  return row.names;
}

function inSteps(weights: Float32Array): Int8Array {
  return Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / LEXICON_STEP))));
}

function base64(array: ArrayBufferView): string {
  return Buffer.from(array.buffer).toString('base64');
}
