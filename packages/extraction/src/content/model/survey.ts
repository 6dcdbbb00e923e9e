import { Landmark } from '../layout/landmarks.ts';
import type { Block, Box, Layout } from '../layout/parts.ts';
import { isHeading, Tag } from '../layout/tags.ts';
import { wordsOf } from '../layout/text.ts';
import { readDeclared, type Declared } from './declared.ts';
import { groupByPath, groupByText, sharedPhrases, sharedWords, topicality, type Group } from './likeness.ts';

/** What is known of a page as a whole before any weights are applied. Lists run parallel to the blocks. */
export interface Survey extends Layout {
  declared: Declared;
  /** The share of each block's words that are in the title, and in the description. */
  inTitle: Float32Array;
  inDescription: Float32Array;
  /** The share of each block's phrases that JSON-LD repeats, or -1 on a page without that field. */
  inArticleBody: Float32Array;
  inSchemaDescriptions: Float32Array;
  /** The share of each block's words that the page's prose uses elsewhere. */
  onTopic: Float32Array;
  samePath: Group[];
  sameText: Group[];
  /** For each box, the number of boxes on its path. */
  likeBoxes: number[];
  /** The length, and the length of prose, before each block; one more entry holds the total. */
  lengthBefore: Float64Array;
  proseBefore: Float64Array;
  /** Likewise the length that repeats an earlier block, and the number of first- and second-level headings. */
  copiesBefore: Float64Array;
  sectionsBefore: Float64Array;
  /** The index of the nearest heading at or before each block, or -1. */
  headingBefore: number[];
  /** The index of the nearest heading after each block, or the number of blocks. */
  headingAfter: Int32Array;
  /** The block that best repeats the title, or -1. */
  titleAt: number;
  /** The first block of the comments, or the number of blocks. */
  commentsAt: number;
  /** The box with the most prose directly in it. */
  densest: Box;
  /** Every landmark on the page. */
  landmarks: number;
}

const LONGEST_SUMMARY = 500;

export function surveyOf(layout: Layout): Survey {
  const { blocks, boxes } = layout;
  const declared = readDeclared(layout.declarations);
  const title = new Set(wordsOf(declared.title.slice(0, LONGEST_SUMMARY)));
  const inTitle = sharedWords(layout, title);
  const titleAt = findTitle(blocks, inTitle, title.size);
  const commentsAt = blocks.findIndex((block, index) => index > titleAt && block.box.landmarks & Landmark.COMMENTS);
  const paths = new Map<number, number>();
  for (const box of boxes) paths.set(box.path, (paths.get(box.path) ?? 0) + 1);
  const sameText = groupByText(layout);
  let heading = -1;
  return {
    ...layout,
    declared,
    inTitle,
    inDescription: sharedWords(layout, new Set(wordsOf(declared.description.slice(0, LONGEST_SUMMARY)))),
    inArticleBody: sharedPhrases(layout, wordsOf(declared.articleBody)),
    inSchemaDescriptions: sharedPhrases(layout, wordsOf(declared.schemaDescriptions)),
    onTopic: topicality(layout),
    samePath: groupByPath(layout, sameText),
    sameText,
    likeBoxes: boxes.map((box) => paths.get(box.path)!),
    lengthBefore: runningSum(blocks, (block) => block.length),
    proseBefore: runningSum(blocks, (block) => block.proseLength),
    copiesBefore: runningSum(blocks, (block, index) => (sameText[index]!.first < index ? block.length : 0)),
    sectionsBefore: runningSum(blocks, ({ box }) => +(box.tag >= Tag.H2)),
    headingBefore: blocks.map((block, index) => (isHeading(block.box.tag) ? (heading = index) : heading)),
    headingAfter: findHeadingsAfter(blocks),
    titleAt,
    commentsAt: commentsAt < 0 ? blocks.length : commentsAt,
    densest: findDensest(layout),
    landmarks: boxes.reduce((all, box) => all | box.landmarks, 0),
  };
}

export function runningSum(blocks: Block[], amount: (block: Block, index: number) => number): Float64Array {
  const sums = new Float64Array(blocks.length + 1);
  for (let index = 0; index < blocks.length; index++) sums[index + 1] = sums[index]! + amount(blocks[index]!, index);
  return sums;
}

function findHeadingsAfter(blocks: Block[]): Int32Array {
  const after = new Int32Array(blocks.length).fill(blocks.length);
  for (let index = blocks.length - 1; index > 0; index--) {
    after[index - 1] = isHeading(blocks[index]!.box.tag) ? index : after[index]!;
  }
  return after;
}

function findTitle(blocks: Block[], inTitle: Float32Array, titleWords: number): number {
  let best = -1;
  let bestScore = 0.45;
  for (let index = 0; index < blocks.length; index++) {
    const { box, words, linkLength } = blocks[index]!;
    const resemblance = (2 * inTitle[index]! * Math.min(words, titleWords)) / (words + titleWords + 1);
    const rank = box.tag === Tag.H1 || box.parent?.tag === Tag.H1 ? 0.6 : isHeading(box.tag) ? 0.2 : 0;
    const aside = box.landmarks & (Landmark.NAVIGATION | Landmark.FOOTER | Landmark.HIDDEN | Landmark.LIST) ? 0.3 : 0;
    const score = resemblance + rank - aside - (linkLength > 0 ? 0.1 : 0);
    if (score > bestScore) [best, bestScore] = [index, score];
  }
  return best;
}

function findDensest({ blocks, boxes }: Layout): Box {
  const density = new Float64Array(boxes.length);
  for (const { box, proseLength } of blocks) {
    const holder = box.end - box.start > 1 ? box : (box.parent ?? box);
    const prose =
      box.landmarks & (Landmark.COMMENTS | Landmark.HIDDEN | Landmark.FOOTER) ? proseLength / 8 : proseLength;
    density[holder.index]! += prose;
    if (holder.parent) density[holder.parent.index]! += prose / 2;
  }
  return boxes.reduce((best, box) => (density[box.index]! > density[best.index]! ? box : best));
}
