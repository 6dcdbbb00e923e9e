import { isElement } from '../html/nodes.ts';
import { isFurniture as isUnwritten } from '../markdown/furniture.ts';
import { NEGLIGIBLE } from './cut.ts';
import { findSetApart } from './furniture.ts';
import { Landmark } from './layout/landmarks.ts';
import type { Block, Box } from './layout/parts.ts';
import { Tag } from './layout/tags.ts';
import type { Scorer } from './model/index.ts';
import type { Survey } from './model/survey.ts';

/** Shorter texts, such as prices and labels, repeat for good reasons. */
const SHORTEST_COPY = 40;
const LIKELY = 0.4;
const CERTAIN = 0.8;

/** The probability that each block is content; 0 for those that must not be chosen. */
export function scoreBlocks(survey: Survey, score: Scorer): Float32Array {
  const { blocks } = survey;
  const probabilities = new Float32Array(blocks.length);
  const scoreWhere = (isWanted: (block: Block) => boolean): void => {
    for (let index = 0; index < blocks.length; index++)
      if (isWanted(blocks[index]!)) probabilities[index] = score(index);
  };
  // The site's own menus are much of a page's blocks, and need no score beside a text.
  scoreWhere((block) => !isSiteMenu(block));
  if (!hasText(survey, probabilities)) scoreWhere(isSiteMenu);
  dismissUnwritten(survey, probabilities);
  dismissCopies(survey, probabilities);
  dismissMenus(survey, probabilities);
  if (probabilities.every((probability) => probability < 0.5)) dismissMargins(survey, probabilities);
  return probabilities;
}

function isMenu({ box }: Block): boolean {
  return (box.landmarks & Landmark.NAVIGATION) !== 0;
}

function isSiteMenu({ box: { landmarks }, proseLength, linkLength, length }: Block): boolean {
  if (proseLength > 0 || landmarks & (Landmark.MAIN | Landmark.ARTICLE)) return false;
  return (landmarks & Landmark.NAVIGATION) !== 0 || ((landmarks & Landmark.FOOTER) !== 0 && linkLength === length);
}

function hasText({ blocks }: Survey, probabilities: Float32Array): boolean {
  return blocks.some((block, index) => block.proseLength > 0 && !isMenu(block) && probabilities[index]! > LIKELY);
}

/** Text that the Markdown will leave out, such as a hidden copy, must not stand in for text that it would hold. */
function dismissUnwritten({ blocks, boxes }: Survey, probabilities: Float32Array): void {
  const known = boxes.map((): boolean | undefined => undefined);
  const isLeftOut = ({ index, node, parent }: Box): boolean =>
    (known[index] ??= parent !== null && (isLeftOut(parent) || (isElement(node) && isUnwritten(node))));
  for (let index = 0; index < blocks.length; index++) {
    if (probabilities[index]! >= NEGLIGIBLE && isLeftOut(blocks[index]!.box)) probabilities[index] = 0;
  }
}

/**
 * Templates often hold a text twice, once for phones and once for wide screens. Only the first is content.
 * A text that recurs in like elements, or in code or a table, is the author's own repetition.
 */
function dismissCopies({ blocks, sameText, samePath }: Survey, probabilities: Float32Array): void {
  for (let index = 0; index < blocks.length; index++) {
    const { length, box } = blocks[index]!;
    const { first } = sameText[index]!;
    if (length < SHORTEST_COPY || samePath[first] === samePath[index] || probabilities[first]! < LIKELY) continue;
    if (box.tag !== Tag.CODE && box.tag !== Tag.CELL) probabilities[index] = 0;
  }
}

/** A menu that dwarfs its page looks like a listing. It is not one if the page has a text of its own. */
function dismissMenus(survey: Survey, probabilities: Float32Array): void {
  if (!hasText(survey, probabilities)) return;
  survey.blocks.forEach((block, index) => {
    if (isMenu(block) && block.proseLength === 0 && probabilities[index]! < CERTAIN) probabilities[index] = 0;
  });
}

/** With nothing likely on a page, the cut settles for its best guesses. On an empty template those are the footer. */
function dismissMargins(survey: Survey, probabilities: Float32Array): void {
  const apart = findSetApart(survey);
  survey.blocks.forEach(({ box }, index) => {
    if (apart[box.index]) probabilities[index] = 0;
  });
}
