import type { Element } from 'domhandler';
import { findSetApart, isFurniture } from './furniture.ts';
import { Landmark } from './layout/landmarks.ts';
import type { Block } from './layout/parts.ts';
import { isHeading, Tag } from './layout/tags.ts';
import type { Scorer } from './model/index.ts';
import { runningSum, type Survey } from './model/survey.ts';
import { isFormula } from './repair.ts';

/** A site's template brings dozens of classes, scripts and meta tags. A page with fewer is plain. */
const MOST_TRAPPINGS = 22;
/** Up to this many blocks, only classes count: a short note may have any number of meta tags. */
const FEW_BLOCKS = 15;
/** How sure the model must be to keep what the markup calls furniture, such as a `sidebar` that is part of the text. */
const OVERRULING_PROBABILITY = 0.85;

/** The box that holds the headline and this share of the prose is the page's text. */
const TEXT_SHARE = 0.8;
const INTRODUCTION = 600;
/** What stands outside that box stays if the model gives it this much. */
const OUTSIDE_PROBABILITY = 0.2;

const NEVER_CONTENT = Landmark.NAVIGATION | Landmark.DIALOG | Landmark.COMMENTS;

export function isPlain({ blocks, boxes, declarations }: Survey): boolean {
  const room = MOST_TRAPPINGS - (blocks.length > FEW_BLOCKS ? declarations.length : 0);
  const kinds = new Set<number>();
  for (let index = 1; index < boxes.length && kinds.size <= room; index++) {
    if ((boxes[index]!.node as Element).attribs['class']) kinds.add(boxes[index]!.kind);
  }
  return kinds.size <= room;
}

/**
 * The model learnt from templated sites, where most short text is furniture. On a plain page the reverse holds, so
 * everything is kept that the markup does not set apart. Null if that leaves nothing.
 */
export function keepPlainContent(survey: Survey, score: Scorer): Uint8Array | null {
  const { blocks } = survey;
  const apart = findSetApart(survey, { unfolded: true });
  const scope = scopeOf(blocks.filter(({ box }) => !apart[box.index]));
  const kept = Uint8Array.from(blocks, ({ box, wrapper, longestText, length }, index) => {
    if (box.landmarks & NEVER_CONTENT) return 0;
    const isInScope = (box.landmarks & scope) === scope || (box.landmarks & Landmark.APPARATUS) !== 0;
    if (isInScope && box.tag === Tag.CODE && !(box.landmarks & (Landmark.ASIDE | Landmark.FOOTER))) return 1;
    // A drawn formula is hidden from screen readers, and is content all the same.
    const isLabelled = wrapper !== null && longestText === length && isFurniture(wrapper) && !isFormula(blocks[index]!);
    const isTitle = index === survey.titleAt && box.tag === Tag.H1 && !apart[box.index];
    return +(isTitle || (isInScope && !apart[box.index] && !isLabelled) || score(index) > OVERRULING_PROBABILITY);
  });
  if (scope === 0) dropBareMenus(blocks, score, kept);
  if (scope === 0 && blocks.length > FEW_BLOCKS) dropSurroundings(survey, score, kept);
  if (!kept.includes(1)) return null;
  keepIndex(blocks, kept);
  return kept;
}

/** Under a heading with no text, a list of links is what the page is for, even inside a `nav`. */
function keepIndex(blocks: Block[], kept: Uint8Array): void {
  if (blocks.some(({ box }, index) => kept[index] && !isHeading(box.tag))) return;
  for (let index = kept.indexOf(1); index < blocks.length; index++) {
    const { box, links } = blocks[index]!;
    const isInMargin = box.landmarks & (Landmark.HEADER | Landmark.FOOTER | Landmark.ASIDE);
    if (links > 0 && box.landmarks & Landmark.LIST && !isInMargin) kept[index] = 1;
  }
}

/** The landmark that the content must be in: `main` or `article` if it holds a fair share of the text, or none. */
function scopeOf(candidates: Block[]): number {
  const lengthIn = (landmark: number): number =>
    candidates.reduce((sum, block) => sum + ((block.box.landmarks & landmark) === landmark ? block.length : 0), 0);
  if (lengthIn(Landmark.MAIN) > 0.25 * lengthIn(0)) return Landmark.MAIN;
  return lengthIn(Landmark.ARTICLE) > 0.6 * lengthIn(0) ? Landmark.ARTICLE : 0;
}

/** Links with no markup around them are a menu if they come before the page's first heading or sentence. */
function dropBareMenus(blocks: Block[], score: Scorer, kept: Uint8Array): void {
  const start = blocks.findIndex((block, index) => kept[index] && (block.proseLength > 0 || isHeading(block.box.tag)));
  const linksAfter = blocks.slice(start).reduce((sum, block) => sum + block.linkLength, 0);
  const lengthAfter = blocks.slice(start).reduce((sum, block) => sum + block.length, 0);
  const isIndex = linksAfter > lengthAfter / 2;
  for (let index = 0; index < start; index++) {
    const { linkLength, length } = blocks[index]!;
    if (linkLength > 0.7 * length && score(index) < (isIndex ? 0.1 : 0.5)) kept[index] = 0;
  }
}

/** Where the headline and the prose share a box, what stands around that box is mostly a frame that has no names. */
function dropSurroundings({ blocks, titleAt }: Survey, score: Scorer, kept: Uint8Array): void {
  const proseBefore = runningSum(blocks, (block, index) => kept[index]! * block.proseLength);
  const prose = proseBefore[blocks.length]!;
  if (titleAt < 0 || !kept[titleAt] || prose === 0) return;
  let text = blocks[titleAt]!.box;
  while (proseBefore[text.end]! - proseBefore[text.start]! < TEXT_SHARE * prose) text = text.parent!;
  // A short text may only introduce the index or table that follows it.
  const end = prose < INTRODUCTION ? blocks.length : text.end;
  for (let index = 0; index < blocks.length; index++) {
    const isOutside = (index < text.start || index >= end) && !isPartOfText(blocks[index]!);
    if (isOutside && kept[index] && score(index) < OUTSIDE_PROBABILITY) kept[index] = 0;
  }
}

function isPartOfText({ box }: Block): boolean {
  return box.tag === Tag.CODE || (box.landmarks & Landmark.APPARATUS) !== 0;
}
