import type { ChildNode, Document, Element } from 'domhandler';
import { isElement, isTextNode } from '../../html/nodes.ts';
import { fold, mix } from './hashes.ts';
import { Landmark, landmarksOf } from './landmarks.ts';
import { readHref, readNames } from './names.ts';
import { Block, Box, type Layout } from './parts.ts';
import { isHeading, Tag, tagOf } from './tags.ts';
import { endsSentence, scanText } from './text.ts';

const VISIBLE = /\S/;
/** Text reads like prose from this length, or from the shorter one if it ends a sentence. */
const PROSE_LENGTH = 80;
const SENTENCE_LENGTH = 30;

/** In blocks. */
const LONG_MENU = 40;
const LEAST_PROSE = 100;

/**
 * Cuts a page into blocks of text. A long menu would dwarf the text in every share that the model reads, and cost more
 * than it, so it is left out. On a page with no text, it may be what the page is for.
 */
export function layoutOf(document: Document): Layout {
  const layout = walk(document, []);
  return layout.longMenus!.length > 0 && layout.boxes[0]!.proseLength < LEAST_PROSE ? walk(document, null) : layout;
}

function walk(document: Document, longMenus: Element[] | null): Layout {
  const root = new Box(document, null, Tag.CONTAINER);
  const layout: Layout = { blocks: [], boxes: [root], words: [], names: [], declarations: [], longMenus };
  readChildren(layout, root, null);
  root.end = layout.blocks.length;
  // Last, because many boxes turn out to hold no text.
  for (let index = 1; index < layout.boxes.length; index++) readAttributes(layout.boxes[index]!, layout.names);
  return layout;
}

function readAttributes(box: Box, names: number[]): void {
  const element = box.node as Element;
  box.landmarks = box.parent!.landmarks | landmarksOf(element);
  box.namesStart = names.length;
  box.kind = readNames(element, names);
  box.namesEnd = names.length;
  box.path = fold(mix(box.parent!.path, box.kind));
}

/** `link` is the link that wraps the whole box, as on a teaser card. */
function readChildren(layout: Layout, box: Box, link: Element | null): void {
  let block: Block | null = null;
  for (const node of box.node.children) {
    if (isElement(node)) {
      const tag = tagOf(node.name);
      if (tag === Tag.UNREAD) {
        noteDeclaration(layout, node);
        continue;
      }
      if (box.tag !== Tag.CODE && (tag >= Tag.CONTAINER || holdsBox(node))) {
        if (block) closeBlock(layout, block, link);
        block = null;
        readBox(layout, new Box(node, box, tag), tag === Tag.LINK && 'href' in node.attribs ? node : link);
        continue;
      }
      if (tag === Tag.BREAK && block && followsBreak(node)) {
        closeBlock(layout, block, link);
        block = null;
        continue;
      }
    } else if (!isTextNode(node) || (!block && !VISIBLE.test(node.data))) continue;
    block ??= new Block(box, node, layout.words.length);
    block.last = node;
    readInline(layout, block, node, null);
  }
  if (block) closeBlock(layout, block, link);
}

function readBox(layout: Layout, box: Box, link: Element | null): void {
  const { blocks, boxes } = layout;
  const parent = box.parent!;
  box.index = boxes.push(box) - 1;
  box.start = blocks.length;
  readChildren(layout, box, link);
  box.end = blocks.length;
  if (layout.longMenus && isLongMenu(box)) return leaveOut(layout, box);
  if (box.end === box.start) boxes.pop();
  parent.length += box.length;
  parent.linkLength += box.linkLength;
  parent.proseLength += box.proseLength;
  parent.headings += box.headings;
  parent.prices += box.prices;
  parent.pictures += box.pictures;
  parent.controls += box.controls;
}

function isLongMenu({ node, start, end, length, linkLength, proseLength }: Box): boolean {
  if (end - start <= LONG_MENU || linkLength < 0.6 * length || proseLength > 0.1 * length) return false;
  return (landmarksOf(node as Element) & Landmark.NAVIGATION) !== 0;
}

function leaveOut({ blocks, boxes, words, names, longMenus }: Layout, menu: Box): void {
  words.length = blocks[menu.start]!.wordsStart;
  names.length = blocks[menu.start]!.namesStart;
  blocks.length = menu.start;
  boxes.length = menu.index;
  longMenus!.push(menu.node as Element);
}

function readInline(layout: Layout, block: Block, node: ChildNode, wrapper: Element | null): void {
  const before = block.length;
  if (isTextNode(node)) {
    scanText(node.data, block, layout.words);
    if (block.length - before > block.longestText) {
      block.longestText = block.length - before;
      block.wrapper = wrapper;
    }
    return;
  }
  if (!isElement(node)) return;
  const tag = tagOf(node.name);
  if (tag === Tag.UNREAD) return noteDeclaration(layout, node);
  const inner = node.attribs['class'] === undefined ? wrapper : node;
  for (const child of node.children) readInline(layout, block, child, inner);
  const added = block.length - before;
  if (tag === Tag.LINK) countLink(block, node, added);
  else if (tag === Tag.STRONG) block.strongLength += added;
  else if (tag === Tag.EMPHASIS) block.emphasisLength += added;
  else if (tag === Tag.SMALL) block.smallLength += added;
  else if (tag === Tag.PICTURE) block.pictures++;
  else if (tag === Tag.FORMULA) block.formulas++;
  else if (tag === Tag.BREAK) block.breaks++;
  else if (tag === Tag.CONTROL) {
    block.controls++;
    block.controlLength += added;
  }
}

function countLink(block: Block, link: Element, length: number): void {
  const { href } = link.attribs;
  if (href === undefined) return;
  block.links++;
  if (length >= block.longestLink) {
    block.longestLink = length;
    block.href = href;
  }
  block.linkLength = Math.min(block.length, block.linkLength + length);
  if (href.startsWith('#')) block.fragmentLinks++;
  else if (href.startsWith('http')) block.absoluteLinks++;
}

function closeBlock(layout: Layout, block: Block, link: Element | null): void {
  const { box } = block;
  box.pictures += block.pictures;
  box.controls += block.controls;
  if (block.ending === 0) return;
  if (link) countLink(block, link, block.length);
  const unlinked = block.length - block.linkLength;
  if (unlinked >= (endsSentence(block) ? SENTENCE_LENGTH : PROSE_LENGTH)) block.proseLength = unlinked;
  block.namesStart = layout.names.length;
  if (block.wrapper) readNames(block.wrapper, layout.names);
  if (block.href !== '' && block.linkLength > unlinked / 2) readHref(block.href, layout.names);
  block.namesEnd = layout.names.length;
  box.length += block.length;
  box.linkLength += block.linkLength;
  box.proseLength += block.proseLength;
  if (isHeading(box.tag)) box.headings++;
  if (block.currencies > 0) box.prices++;
  layout.blocks.push(block);
}

/** An inline or unknown element that wraps blocks is a box itself. */
function holdsBox(element: Element): boolean {
  for (const child of element.children) {
    if (!isElement(child)) continue;
    const tag = tagOf(child.name);
    if (tag >= Tag.CONTAINER ? child.name !== 'noscript' : tag !== Tag.UNREAD && holdsBox(child)) return true;
  }
  return false;
}

/** Two line breaks in a row part paragraphs. */
function followsBreak(node: ChildNode): boolean {
  const before = node.prev && isTextNode(node.prev) && !VISIBLE.test(node.prev.data) ? node.prev.prev : node.prev;
  return before !== null && isElement(before) && before.name === 'br';
}

function noteDeclaration(layout: Layout, element: Element): void {
  if (element.name === 'meta' || element.name === 'script' || element.name === 'title') {
    layout.declarations.push(element);
  }
}
