import { evidenceOf, Features, NamedRow, type Lexicon, type Model } from '@gleaner/extraction/training';
import { trainForest } from './boost.ts';
import type { Example } from './labels.ts';
import { toLesson } from './lesson.ts';
import { trainLexicon } from './lexicon.ts';
import { buildTable } from './table.ts';

export class Trainer {
  private readonly examples: Example[];
  /** By the folds that each was trained without. Cross-validation asks for most of them twice. */
  private readonly lexicons = new Map<string, Lexicon>();

  constructor(examples: Example[]) {
    this.examples = examples.filter(({ survey }) => survey.blocks.length > 0);
  }

  /** The same examples always give the same bytes. Nothing in the result has seen the folds in `heldOut`. */
  train(...heldOut: number[]): Model {
    const lessons = this.without(heldOut).map((one) => toLesson(one, this.lexiconWithout([...heldOut, one.fold])));
    return { lexicon: this.lexiconWithout(heldOut), forest: trainForest(buildTable(lessons)) };
  }

  featureNames(): string[] {
    const { survey } = this.examples[0]!;
    const row = new NamedRow();
    new Features(survey, evidenceOf(survey, this.lexiconWithout([])), row).of(0);
    return row.names;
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
