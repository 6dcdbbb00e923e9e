import type { Block, Box } from '../../layout/parts.ts';
import { CUES, SECTION_CUES } from '../cues.ts';
import { sumOver, type Evidence } from '../evidence.ts';
import type { Survey } from '../survey.ts';
import type { Row } from './row.ts';

/** The largest ancestor under this share of the page's text is the block's region: a sidebar, a footer, a post. */
const REGION_SHARE = 0.4;
/** How many blocks on each side make up a block's surroundings. */
const WINDOW = 5;

/** Where a block stands on its page, and what stands around it. */
export class Context {
  private readonly survey: Survey;
  private readonly evidence: Evidence;
  private readonly page: Box;
  /** For each box: the nearest box above it that holds more blocks, and its region. */
  private readonly wider: Box[] = [];
  private readonly regions: Box[] = [];

  constructor(survey: Survey, evidence: Evidence) {
    this.survey = survey;
    this.evidence = evidence;
    this.page = survey.boxes[0]!;
    for (const box of survey.boxes) {
      const parent = box.parent ?? box;
      const isWrapped = parent !== box && parent.end - parent.start === box.end - box.start;
      this.wider.push(isWrapped ? this.wider[parent.index]! : parent);
      this.regions.push(parent.length < REGION_SHARE * this.page.length ? this.regions[parent.index]! : box);
    }
  }

  describe(index: number, row: Row): void {
    const block = this.survey.blocks[index]!;
    const { box } = block;
    const parent = box.end - box.start > 1 ? box : this.wider[box.index]!;
    const grandparent = this.wider[parent.index]!;
    this.place(block, index, row);
    this.ancestor('parent', parent, index, row);
    this.ancestor('grandparent', grandparent, index, row);
    this.ancestor('greatGrandparent', this.wider[grandparent.index]!, index, row);
    this.ancestor('region', this.regions[box.index]!, index, row);
    this.neighbour('previous', index - 1, box, row);
    this.neighbour('next', index + 1, box, row);
    this.surroundings('before', Math.max(0, index - WINDOW), index, row);
    this.surroundings('after', index + 1, Math.min(this.page.end, index + 1 + WINDOW), row);
    this.section(index, row);
  }

  private place(block: Block, index: number, row: Row): void {
    const { titleAt, commentsAt, densest, proseBefore, lengthBefore, sectionsBefore } = this.survey;
    const { expectedBefore, mainPath } = this.evidence;
    const title = Math.max(titleAt, 0);
    const prose = this.page.proseLength + 1;
    row.about('place');
    row.put('inBlocks', index / this.page.end);
    row.put('inProse', proseBefore[index]! / prose);
    row.put('inExpected', expectedBefore[index]! / (sumOver(expectedBefore, this.page) + 1));
    row.put('blocksFromTitle', index - title);
    row.put('lengthFromTitle', lengthBefore[index]! - lengthBefore[title]!);
    row.put('proseFromTitle', (proseBefore[index]! - proseBefore[title]!) / prose);
    row.put('sectionsFromTitle', sectionsBefore[index + 1]! - sectionsBefore[title + 1]!);
    row.put('blocksFromComments', commentsAt < this.page.end ? index - commentsAt : -1e4);
    row.put('blocksFromDensest', index < densest.start ? index - densest.start : Math.max(0, index + 1 - densest.end));
    row.put('blocksToMainPath', mainPath.first - index);
    row.put('blocksPastMainPath', index - mainPath.last);
    row.put('onMainPath', +(mainPath === this.survey.samePath[index]));
    const withTitle = this.smallestAround(block.box, title);
    row.put('shareWithTitle', withTitle.length / (this.page.length + 1));
    row.put('levelsToTitle', this.survey.blocks[title]!.box.depth - withTitle.depth);
    row.put('levelsToDensest', densest.depth - this.smallestAround(block.box, densest.start).depth);
  }

  /** The smallest box that holds both `box` and the block at `index`. */
  private smallestAround(box: Box, index: number): Box {
    while (index < box.start || index >= box.end) box = this.wider[box.index]!;
    return box;
  }

  private ancestor(subject: string, box: Box, index: number, row: Row): void {
    const { wordsBefore, namesBefore, expectedBefore } = this.evidence;
    const length = box.length + 1;
    const blocks = box.end - box.start;
    row.about(subject);
    row.put('length', box.length);
    row.put('meanLength', length / blocks);
    row.put('linkShare', box.linkLength / length);
    row.put('shareOfProse', box.proseLength / (this.page.proseLength + 1));
    row.put('shareOfExpected', sumOver(expectedBefore, box) / (sumOver(expectedBefore, this.page) + 1));
    row.put('wordScore', sumOver(wordsBefore, box) / length);
    row.put('nameScore', sumOver(namesBefore, box) / length);
    row.put('place', (index - box.start + 0.5) / blocks);
    row.put('likeBoxes', this.survey.likeBoxes[box.index]!);
    row.put('pictureShare', box.pictures / blocks);
    row.put('controlShare', box.controls / blocks);
    row.put('priceShare', box.prices / blocks);
    row.put('blocksAfter', box.end - index);
    row.put('headingShare', box.headings / blocks);
    row.put('copyShare', sumOver(this.survey.copiesBefore, box) / length);
  }

  private neighbour(subject: string, index: number, own: Box, row: Row): void {
    const block = index >= 0 && index < this.page.end ? this.survey.blocks[index]! : null;
    row.about(subject);
    row.put('length', block ? block.length : 0);
    row.put('linkShare', block ? block.linkLength / (block.length + 1) : 1);
    row.put('tag', block ? block.box.tag : 0);
    row.put('wordScore', block ? this.evidence.words[index]! : 0);
    row.put('levelsAway', block ? own.depth - this.smallestAround(own, index).depth : 0);
  }

  private surroundings(subject: string, start: number, end: number, row: Row): void {
    const { lengthBefore, proseBefore } = this.survey;
    const { expectedBefore } = this.evidence;
    row.about(subject);
    row.put('prose', proseBefore[end]! - proseBefore[start]!);
    row.put(
      'expectedShare',
      (expectedBefore[end]! - expectedBefore[start]!) / (lengthBefore[end]! - lengthBefore[start]! + 1),
    );
  }

  /** From the heading above the block to the next. */
  private section(index: number, row: Row): void {
    const { blocks, headingBefore, headingAfter, lengthBefore, proseBefore } = this.survey;
    const { words, wordsBefore, cues } = this.evidence;
    const start = Math.max(0, headingBefore[index]!);
    const end = headingAfter[index]!;
    const length = lengthBefore[end]! - lengthBefore[start]! + 1;
    const heading = blocks[start]!;
    row.about('section');
    row.put('blocksFromHeading', index - start);
    row.put('headingWordScore', words[start]!);
    row.put('headingTag', heading.box.tag);
    row.put('headingLinkShare', heading.linkLength / (heading.length + 1));
    row.put('prose', proseBefore[end]! - proseBefore[start]!);
    row.put('wordScore', (wordsBefore[end]! - wordsBefore[start]!) / length);
    const [headed, boxed] = [cues.heading[index]!, cues.boxed[index]!];
    row.about('sectionCue');
    for (let cue = 0; cue < SECTION_CUES; cue++) row.put(CUES[cue]!, ((headed >> cue) & 1) + ((boxed >> cue) & 1));
  }
}
