import type { Document } from 'domhandler';
import { assemble } from './assemble.ts';
import { findDiscussion, keepReplies, markComments, type Discussion } from './comments.ts';
import { cutByExpectedF1 } from './cut.ts';
import { scoreBlocks } from './dismiss.ts';
import { layoutOf } from './layout/index.ts';
import { isHeading } from './layout/tags.ts';
import { selectManual } from './manual.ts';
import { scorerFor, type Scorer } from './model/index.ts';
import { surveyOf, type Survey } from './model/survey.ts';
import type { Model } from './model/weights.ts';
import { keepNotes } from './notes.ts';
import { isPlain, keepPlainContent } from './plain.ts';
import { repairStructure } from './repair.ts';
import { toSelection, type KeptBlocks, type Selection } from './selection.ts';

export type { Selection } from './selection.ts';

/** Finds the main content of a page. Never changes the tree. Cross-validation passes a `model` of its own. */
export function selectContent(document: Document, model?: Model): Selection {
  return selectManual(document) ?? assemble(selectBlocks(document, model));
}

/** The readers' comments. Null without any, and on a forum, where they are the content. */
export function selectComments(document: Document, { survey, discussion } = selectBlocks(document)): Selection | null {
  if (discussion?.kind !== 'comments') return null;
  const kept = markComments(survey, discussion.sections);
  const saysAnything = survey.blocks.some(
    ({ box, linkLength, length }, index) => kept[index] && !isHeading(box.tag) && linkLength < length,
  );
  return saysAnything ? toSelection({ survey, kept }) : null;
}

export function selectBlocks(document: Document, model?: Model): KeptBlocks {
  const survey = surveyOf(layoutOf(document));
  const score = scorerFor(survey, model);
  const plain = isPlain(survey) && keepPlainContent(survey, score);
  const chosen = plain
    ? { survey, kept: plain, isPlain: true, discussion: findDiscussion(survey, plain) }
    : keepLikelyContent(survey, score);
  const { kept, discussion } = chosen;
  if (discussion.kind === 'comments') for (const { start, end } of discussion.sections) kept.fill(0, start, end);
  if (discussion.kind === 'thread') keepReplies(survey, discussion.sections, kept);
  keepNotes(survey, kept);
  return chosen;
}

function keepLikelyContent(survey: Survey, score: Scorer): KeptBlocks & { discussion: Discussion } {
  const probabilities = scoreBlocks(survey, score);
  let kept = cutByExpectedF1(survey.blocks, probabilities);
  const discussion = findDiscussion(survey, kept);
  if (discussion.kind === 'comments') {
    // Comments must not set the bar for the text.
    for (const { start, end } of discussion.sections) probabilities.fill(0, start, end);
    kept = cutByExpectedF1(survey.blocks, probabilities);
  }
  repairStructure(survey, probabilities, kept);
  return { survey, kept, discussion };
}
