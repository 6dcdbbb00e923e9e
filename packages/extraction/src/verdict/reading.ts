import type { Document, Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { Landmark } from '../content/layout/landmarks.ts';
import type { Block } from '../content/layout/parts.ts';
import { isHeading, Tag } from '../content/layout/tags.ts';
import type { Survey } from '../content/model/survey.ts';
import { ownText, textOfBlock } from '../content/nodes.ts';
import { oneLine } from '../html/text.ts';
import type { Source } from '../types.ts';
import { findOwnBlocks, findOwnElements } from './own.ts';

/** A short block, in which a site might address its visitor. */
export interface Notice {
  text: string;
  index: number;
  block: Block;
}

export type Origin = Partial<Pick<Source, 'url' | 'rendered'>>;

/** Lengths are in letters, of which an English word has about five. */
const LONGEST_NOTICE = 320;
/** A wall says what it is early on, so no more blocks than this are read. */
const MOST_NOTICES = 400;
/** A teaser of another page is this many blocks at most, after its linked headline. */
const LONGEST_CARD = 3;
const QUOTED = Landmark.QUOTE | Landmark.COMMENTS;
const OPENS_QUOTATION = /(?:["“„«「『‘]|(?:^|\s)')[^"”“»」』’']{0,40}$/;
const REPORTS =
  /\b(?:said|says?|saying|told|tells|telling|asks?|asking|reads|such as|(?:message|error|warning|notice) (?:like|that))\b[^.!?]{0,30}$/i;
const TITLE_SEPARATOR = /\s[-–—·•»‹›/]\s|\s?[|｜]\s?|\s::\s/;

/** A page as the verdicts see it. Most pages are settled by `prose` alone, so the rest is worked out on demand. */
export class Reading {
  readonly document: Document;
  readonly survey: Survey;
  readonly kept: Uint8Array;
  /** The length of the kept sentences, code and tables. */
  readonly prose: number;
  /** The page's URL, up to the end of its path. */
  readonly path: string;
  readonly isRendered: boolean;
  private ownBlocks?: Block[];
  private ownSet?: Set<Block>;
  private ownElements?: Element[];
  private mainElement?: Element | null;
  private allNotices?: Notice[];
  private readonly texts = new Map<Block, string>();

  constructor(document: Document, survey: Survey, kept: Uint8Array, origin: Origin = {}) {
    this.path = origin.url?.split(/[?#]/, 1)[0] ?? '';
    this.isRendered = origin.rendered ?? false;
    this.document = document;
    this.survey = survey;
    this.kept = kept;
    this.prose = survey.blocks.reduce((sum, block, index) => sum + kept[index]! * substanceOf(block), 0);
  }

  /** The blocks outside the menus, margins and hidden parts that every page of a site has. */
  own(): Block[] {
    return (this.ownBlocks ??= findOwnBlocks(this.survey, this.kept, this.main() !== null));
  }

  isOwn(block: Block): boolean {
    return (this.ownSet ??= new Set(this.own())).has(block);
  }

  /** The elements outside those parts. */
  elements(): Element[] {
    return (this.ownElements ??= findOwnElements(this.main() ?? this.document));
  }

  /** Whether a block is in one of several teasers of other pages, each under a headline that is a link. */
  isInCard(index: number): boolean {
    const { blocks, headingBefore, samePath } = this.survey;
    const at = headingBefore[index]!;
    const headline = blocks[at];
    if (!headline || index - at > LONGEST_CARD) return false;
    return headline.linkLength === headline.length && headline.fragmentLinks === 0 && samePath[at]!.count > 1;
  }

  /** Whether a block is one of the steps of a list or the values of a table, which name things and demand nothing. */
  isInSeries(index: number): boolean {
    const { box, links } = this.survey.blocks[index]!;
    const isStep = box.tag === Tag.ITEM && (box.node.parent as Element).name === 'ol';
    const isValue = box.tag === Tag.CELL && box.end - box.start === 1 && box.parent!.end - box.parent!.start > 1;
    return links === 0 && (isStep || isValue) && this.survey.samePath[index]!.count > 2;
  }

  /** The prose of the page's own, less teasers of other pages and the notices that `pattern` matches. */
  proseBesides(pattern: RegExp): number {
    const matching = new Set(this.notices().flatMap(({ text, block }) => (pattern.test(text) ? [block] : [])));
    const counts = (block: Block, index: number): boolean =>
      !!this.kept[index] && this.isOwn(block) && !matching.has(block) && !this.isInCard(index);
    return this.survey.blocks.filter(counts).reduce((sum, block) => sum + substanceOf(block), 0);
  }

  notices(): Notice[] {
    return (this.allNotices ??= this.noticesIn(0, MOST_NOTICES));
  }

  ownNotices(): Notice[] {
    return this.notices().filter(({ block }) => this.isOwn(block));
  }

  noticesIn(start: number, end: number): Notice[] {
    return this.survey.blocks.slice(start, end).flatMap((block, offset) => {
      if (!mayBeNotice(block)) return [];
      if (!this.texts.has(block)) this.texts.set(block, normalise(textOfBlock(block)));
      return [{ text: this.texts.get(block)!, index: start + offset, block }];
    });
  }

  titleParts(): string[] {
    const title = this.survey.declarations.find(({ name }) => name === 'title');
    return normalise(title ? ownText(title) : '').split(TITLE_SEPARATOR);
  }

  /** The parts of the title, the `h1`, and the first heading of the page's own. */
  headings(): string[] {
    const own = this.ownNotices().filter(({ block }) => isHeading(block.box.tag));
    const leading = own.filter(({ block }, rank) => rank === 0 || (rank < 3 && block.box.tag === Tag.H1));
    return [...this.titleParts(), ...leading.map(({ text }) => text)];
  }

  private main(): Element | null {
    if (this.mainElement === undefined) this.mainElement = this.findElement(({ name }) => name === 'main');
    return this.mainElement;
  }

  findElement(matches: (element: Element) => boolean): Element | null {
    return DomUtils.findOne(matches, this.document.children);
  }
}

/** Whether the notice itself says this, and does not quote or report someone else saying it. */
export function says({ text }: Notice, pattern: RegExp): boolean {
  const at = text.search(pattern);
  return at >= 0 && !OPENS_QUOTATION.test(text.slice(0, at)) && !REPORTS.test(text.slice(0, at));
}

/** Code, quotations and comments are not the site's own voice, and menu items, which are most blocks, say nothing. */
function mayBeNotice({ box, length, linkLength }: Block): boolean {
  const isMenuItem = box.landmarks & (Landmark.NAVIGATION | Landmark.LIST) && linkLength === length;
  return length <= LONGEST_NOTICE && box.tag !== Tag.CODE && !(box.landmarks & QUOTED) && !isMenuItem;
}

function substanceOf({ box, length, linkLength, proseLength }: Block): number {
  return box.tag === Tag.CODE || box.tag === Tag.CELL ? length - linkLength : proseLength;
}

/** Phrases are written with plain spaces and apostrophes. */
function normalise(text: string): string {
  return oneLine(text)
    .slice(0, 2 * LONGEST_NOTICE)
    .replaceAll('’', "'");
}
