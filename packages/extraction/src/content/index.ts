import type { Document } from 'domhandler';
import { cutByExpectedF1 } from './cut.ts';
import { dismissBlocks } from './dismiss.ts';
import { layoutOf } from './layout/index.ts';
import { selectManual } from './manual.ts';
import { scorerFor, type Scorer } from './model/index.ts';
import { surveyOf, type Survey } from './model/survey.ts';
import type { Model } from './model/weights.ts';
import { isPlain, keepPlainContent } from './plain.ts';
import { repairStructure } from './repair.ts';
import { toSelection, type KeptBlocks, type Selection } from './selection.ts';

export type { Selection } from './selection.ts';

/** Finds the main content of a page. Never changes the tree. Cross-validation passes a `model` of its own. */
export function selectContent(document: Document, model?: Model): Selection {
  return selectManual(document) ?? toSelection(selectBlocks(document, model));
}

export function selectBlocks(document: Document, model?: Model): KeptBlocks {
  const survey = surveyOf(layoutOf(document));
  const score = scorerFor(survey, model);
  const plain = isPlain(survey) && keepPlainContent(survey, score);
  return plain ? { survey, kept: plain, keepsPictures: true } : { survey, kept: keepLikelyContent(survey, score) };
}

function keepLikelyContent(survey: Survey, score: Scorer): Uint8Array {
  const probabilities = new Float32Array(survey.blocks.length);
  for (let index = 0; index < probabilities.length; index++) probabilities[index] = score(index);
  dismissBlocks(survey, probabilities);
  const kept = cutByExpectedF1(survey.blocks, probabilities);
  repairStructure(survey, probabilities, kept);
  return kept;
}
