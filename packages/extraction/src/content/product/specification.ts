import type { Element } from 'domhandler';
import { isUnseen } from '../furniture.ts';
import { Landmark } from '../layout/landmarks.ts';
import type { Block, Box } from '../layout/parts.ts';
import { isHeading, Tag } from '../layout/tags.ts';
import type { Survey } from '../model/survey.ts';
import { textOfBlock } from '../nodes.ts';
import { isAmongOtherWares } from './offer.ts';

const NAME =
  /(?:^|[\s_-])(?:(?:tech-?)?specs?|specifications?|product-?attributes|shop_attributes|additional-attributes|characteristics|data-?sheet)(?:[\s_-]|$)/i;
const HEADING =
  /^\s*(?:(?:product|technical|tech|full|key) )?(?:spec(?:ification)?s?|technical (?:data|details)|additional information|technische (?:daten|details)|spezifikation|caractéristiques|fiche technique|especifica|ficha técnica|características|specifiche|scheda tecnica|specificaties|specyfikacja|dane techniczne|parametry|характеристики|仕様|规格|사양)(?!\p{Ll}{8})/iu;
const OTHER_TABLE =
  /review|rating|histogram|size-?(?:chart|guide)|shipping|delivery|cookie|compar|variations|cart|hours/i;
const APART = Landmark.NAVIGATION | Landmark.DIALOG | Landmark.COMMENTS | Landmark.FOOTER;
const LONGEST_HEADING = 40;

/** Marks the product's properties: what is named or headed as such, and any table of names and values below its name. */
export function keepSpecification(survey: Survey, nameAt: number, kept: Uint8Array): void {
  const { blocks, boxes } = survey;
  let done = nameAt + 1;
  for (const box of boxes) {
    if (box.start < done || box.end - box.start < 2 || box.landmarks & APART) continue;
    const isPlainText = box.linkLength < 0.4 * box.length && box.prices <= 1 && box.length < 0.5 * boxes[0]!.length;
    if (!isPlainText) continue;
    const isHeaded = isSpecificationHeading(blocks[box.start - 1]!) && box.headings === 0;
    if (!(isHeaded || NAME.test(namesOf(box)) || (isPairs(box, blocks) && !isOtherTable(box, nameAt)))) continue;
    if (isAmongOtherWares(box, nameAt) || isUnseen(box)) continue;
    for (let index = box.start; index < box.end; index++) {
      const block = blocks[index]!;
      if (!(block.box.landmarks & APART) && block.controlLength < block.length) kept[index] = 1;
    }
    if (isHeaded) kept[box.start - 1] = 1;
    done = box.end;
  }
}

function namesOf({ node }: Box): string {
  const { id = '', class: classes = '' } = (node as Element).attribs;
  return `${id} ${classes}`;
}

function isSpecificationHeading(block: Block): boolean {
  const { box, length, linkLength, strongLength } = block;
  const isTitle = isHeading(box.tag) || box.tag === Tag.DEFINITION || strongLength === length;
  return isTitle && length <= LONGEST_HEADING && linkLength === 0 && HEADING.test(textOfBlock(block));
}

/** A `dl`, or a table whose rows have two cells. */
function isPairs(box: Box, blocks: Block[]): boolean {
  if (box.end - box.start < 4 || box.controls > 0) return false;
  if ((box.node as Element).name === 'dl') return true;
  const row = blocks[box.end - 1]!.box;
  for (let at = row; box.tag === Tag.TABLE && at !== box; at = at.parent!) {
    if ((at.node as Element).name === 'tr') return at.end - at.start === 2;
  }
  return false;
}

function isOtherTable(box: Box, nameAt: number): boolean {
  for (let at = box; at.start > nameAt; at = at.parent!) if (OTHER_TABLE.test(namesOf(at))) return true;
  return false;
}
