import type { Document } from 'domhandler';
import { cutByExpectedF1 } from './cut.ts';
import { layoutOf } from './layout/index.ts';
import { selectManual } from './manual.ts';
import { scoreBlocks, type Model } from './model/index.ts';
import { surveyOf } from './model/survey.ts';
import weights from './model/weights.json' with { type: 'json' };
import { decodeModel } from './model/weights.ts';
import { isPlain, keepPlainContent } from './plain.ts';
import { repairStructure } from './repair.ts';
import { toSelection, type KeptBlocks, type Selection } from './selection.ts';

export type { Selection } from './selection.ts';

let trained: Model | undefined;

/** Finds the main content of a page. Never changes the tree. Cross-validation passes a `model` of its own. */
export function selectContent(document: Document, model?: Model): Selection {
  return selectManual(document) ?? toSelection(selectBlocks(document, model));
}

export function selectBlocks(document: Document, model?: Model): KeptBlocks {
  const survey = surveyOf(layoutOf(document));
  const probabilities = scoreBlocks(survey, model ?? (trained ??= decodeModel(weights)));
  const kept = cutByExpectedF1(survey.blocks, probabilities);
  repairStructure(survey, probabilities, kept);
  return { survey, kept: (isPlain(survey) && keepPlainContent(survey, probabilities)) || kept };
}
