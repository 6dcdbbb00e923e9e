import type { Element } from 'domhandler';
import { isElement } from '../html/nodes.ts';
import { statedTex } from '../markdown/math.ts';
import { isPanel } from '../markdown/tabs.ts';
import { Genre } from './model/declared.ts';
import { isFurniture } from './furniture.ts';
import { Landmark } from './layout/landmarks.ts';
import type { Block, Box } from './layout/parts.ts';
import { isHeading, Tag } from './layout/tags.ts';
import { runningSum, type Survey } from './model/survey.ts';

const OFF_THE_PAGE = Landmark.NAVIGATION | Landmark.HIDDEN | Landmark.DIALOG | Landmark.COMMENTS;
const BESIDE_THE_TEXT = (OFF_THE_PAGE & ~Landmark.HIDDEN) | Landmark.ASIDE | Landmark.FOOTER;
const MOST_TABS = 8;
/** A heading before kept text stays unless the model is this sure against it. */
const HEADING_PROBABILITY = 0.3;

/** The model judges each block alone. These rules keep together what a reader needs together. */
export function repairStructure(survey: Survey, probabilities: Float32Array, kept: Uint8Array): void {
  completeListsAndTables(survey, kept);
  keepApparatus(survey.blocks, kept);
  keepTabPanels(survey, kept);
  keepHeadings(survey, probabilities, kept);
}

/**
 * A list or table is kept whole if most of it is, or if it interrupts kept text and is no list of links. One that lays
 * out the page holds headings, and is left alone.
 */
function completeListsAndTables({ blocks, boxes }: Survey, kept: Uint8Array): void {
  const keptBefore = runningSum(blocks, (block, index) => kept[index]! * block.length);
  for (const box of boxes) {
    if ((box.tag !== Tag.LIST && box.tag !== Tag.TABLE) || !isFlat(box)) continue;
    const isMostlyKept = keptBefore[box.end]! - keptBefore[box.start]! > box.length * 0.5;
    if (!isMostlyKept && !interruptsText(box)) continue;
    for (let index = box.start; index < box.end; index++) {
      if (!(blocks[index]!.box.landmarks & ~box.landmarks & OFF_THE_PAGE)) kept[index] = 1;
    }
  }

  function interruptsText(box: Box): boolean {
    const [before, after] = [blocks[box.start - 1], blocks[box.end]];
    if (!kept[box.start - 1] || !kept[box.end] || before!.box.parent !== after!.box.parent) return false;
    return box.linkLength < box.length / 2 && box.controls === 0 && !isFurniture(box.node as Element);
  }

  /** Its items and cells hold text, and not whole cards or columns. */
  function isFlat(box: Box): boolean {
    let nested = 0;
    for (let index = box.start; index < box.end; index++) if (isNested(blocks[index]!.box)) nested++;
    return box.headings === 0 && nested <= (box.end - box.start) / 4;
  }
}

/** Component libraries wrap the text of each cell in a `div`, which makes no card of it. */
function isNested({ tag, parent }: Box): boolean {
  return tag === Tag.CONTAINER && !(parent?.tag === Tag.CELL && parent.end - parent.start === 1);
}

/** Code, formulas and notes read like nothing else, so they go with the kept text on either side, or around them. */
function keepApparatus(blocks: Block[], kept: Uint8Array): void {
  const isApparatus = (block: Block): boolean =>
    (block.box.tag === Tag.CODE || isFormula(block) || (block.box.landmarks & Landmark.APPARATUS) !== 0) &&
    !(block.box.landmarks & OFF_THE_PAGE);
  const [first, last] = [kept.indexOf(1), kept.lastIndexOf(1)];
  // One block may come between, such as the label of a code sample.
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index]!;
    const isAmid =
      block.box.tag === Tag.CODE && first < index && index < last && !(block.box.landmarks & Landmark.ASIDE);
    if ((isAmid || kept[index - 1] || kept[index - 2]) && isApparatus(block)) kept[index] = 1;
  }
  for (let index = blocks.length - 2; index >= 0; index--) {
    if (kept[index + 1] && isApparatus(blocks[index]!)) kept[index] = 1;
  }
}

/** The box of a formula in an attribute holds whatever was drawn for it. */
export function isFormula({ box, first, formulas }: Block): boolean {
  return formulas > 0 || [first, box.node, box.node.parent].some((node) => node && isElement(node) && statedTex(node));
}

/** The panels of tabs within a text are versions of one passage, and those not shown at first are no less its own. */
function keepTabPanels({ blocks, boxes, declared }: Survey, kept: Uint8Array): void {
  // A shop's tabs hold its reviews and terms.
  if (declared.genres & Genre.PRODUCT) return;
  const [first, last] = [kept.indexOf(1), kept.lastIndexOf(1)];
  let done = first + 1;
  for (const box of boxes) {
    if (!box.parent || box.start < done || box.start > last + 1 || !isPanel(box.node as Element)) continue;
    done = box.end;
    const followsText = kept.subarray(Math.max(0, box.start - MOST_TABS), box.start).includes(1);
    if (!followsText || box.landmarks & BESIDE_THE_TEXT || box.linkLength * 2 > box.length || box.controls > 2)
      continue;
    for (let index = box.start; index < box.end; index++) {
      if (!(blocks[index]!.box.landmarks & ~box.landmarks & OFF_THE_PAGE)) kept[index] = 1;
    }
  }
}

/** A heading is kept with the text that it introduces, and dropped if nothing follows it. */
function keepHeadings({ blocks, titleAt }: Survey, probabilities: Float32Array, kept: Uint8Array): void {
  let last = kept.lastIndexOf(1);
  const first = kept.indexOf(1);
  while (last > first && (!kept[last] || isHeading(blocks[last]!.box.tag)) && blocks[last]!.links === 0)
    kept[last--] = 0;
  for (let index = last - 1; index >= 0; index--) {
    const { box } = blocks[index]!;
    if (index === titleAt || !isHeading(box.tag) || box.landmarks & OFF_THE_PAGE) continue;
    if (kept[index + 1] && probabilities[index]! > HEADING_PROBABILITY) kept[index] = 1;
  }
}
