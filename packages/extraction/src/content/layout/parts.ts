import type { ChildNode, Element, ParentNode } from 'domhandler';
import { TextCounts } from './text.ts';

/** An element that holds blocks. Blocks are numbered in page order, so a box covers the range `start` to `end`. */
export class Box {
  readonly node: ParentNode;
  readonly parent: Box | null;
  readonly tag: number;
  readonly depth: number;
  /** Its place in `Layout.boxes`. */
  index = 0;
  start = 0;
  end = 0;
  landmarks = 0;
  /** Its range in `Layout.names`. */
  namesStart = 0;
  namesEnd = 0;
  /** A hash of its tag and class. */
  kind = 0;
  /** A hash of the kinds from the root down to it. */
  path = 0;
  /** Sums over its blocks. */
  length = 0;
  linkLength = 0;
  proseLength = 0;
  headings = 0;
  prices = 0;
  pictures = 0;
  controls = 0;

  constructor(node: ParentNode, parent: Box | null, tag: number) {
    this.node = node;
    this.parent = parent;
    this.tag = tag;
    this.depth = parent ? parent.depth + 1 : 0;
  }
}

/** A run of text between block boundaries: the siblings from `first` to `last`. It is kept or dropped whole. */
export class Block extends TextCounts {
  readonly box: Box;
  readonly first: ChildNode;
  last: ChildNode;
  /** Where its words start in `Layout.words`. */
  readonly wordsStart: number;
  linkLength = 0;
  controlLength = 0;
  strongLength = 0;
  emphasisLength = 0;
  smallLength = 0;
  /** Its length outside links if it reads like sentences, and otherwise 0. */
  proseLength = 0;
  links = 0;
  /** Links to a place on the same page, and links to a full URL. */
  fragmentLinks = 0;
  absoluteLinks = 0;
  pictures = 0;
  controls = 0;
  formulas = 0;
  breaks = 0;
  /** The length of its longest text node, and the nearest inline element with a class around that node. */
  longestText = 0;
  wrapper: Element | null = null;
  /** Where its longest link leads. */
  longestLink = 0;
  href = '';
  /** The range of the names in its wrapper and its `href`, in `Layout.names`. */
  namesStart = 0;
  namesEnd = 0;

  constructor(box: Box, first: ChildNode, wordsStart: number) {
    super();
    this.box = box;
    this.first = first;
    this.last = first;
    this.wordsStart = wordsStart;
  }
}

/** A page cut into blocks of text. */
export interface Layout {
  blocks: Block[];
  /** Every box that holds a block, parents before their children. The first is the document. */
  boxes: Box[];
  /** Hashes of all the words on the page, in order. */
  words: number[];
  /** Hashes of the tags, classes and ids of boxes and wrappers. */
  names: number[];
  /** The `title`, `meta` and `script` elements, wherever they stand. */
  declarations: Element[];
  /** The long menus that were left out, or null if none may be. */
  longMenus: Element[] | null;
}
