import type { AnyNode, ChildNode, Element, ParentNode } from 'domhandler';
import { findNear, isElement } from '../html/nodes.ts';
import { videoOf } from '../markdown/videos.ts';
import type { Discussion } from './comments.ts';
import { isFurniture } from './furniture.ts';
import { Landmark } from './layout/landmarks.ts';
import type { Block, Box } from './layout/parts.ts';
import { Tag, tagOf } from './layout/tags.ts';
import { runningSum, type Survey } from './model/survey.ts';
import { nodesOfBlock } from './nodes.ts';

/** The main content of a page: `roots` in order, less the subtrees and text nodes in `skip`. */
export interface Selection {
  roots: AnyNode[];
  skip: ReadonlySet<AnyNode>;
  /** The root is a documentation generator's content container. */
  isManual?: boolean;
  /** What the selection was made from, so that the verdict need not work it out again. */
  blocks?: KeptBlocks;
}

export interface KeptBlocks {
  survey: Survey;
  /** 1 for each block that is content. */
  kept: Uint8Array;
  discussion?: Discussion;
  /** The page is plain, so its pictures need not stand amid kept text to be content. */
  isPlain?: boolean;
}

/** A figure is a picture with at most a caption and a credit. */
const FIGURE_BLOCKS = 2;
const PLAYER_BLOCKS = 4;
const PLAYER_DEPTH = 6;

/**
 * Turns kept blocks into nodes. What has no text of its own, such as a picture, goes with the text around it.
 * The `moved` blocks are written elsewhere, and only hold their place.
 */
export function toSelection(chosen: KeptBlocks, moved: Block[] = []): Selection {
  const { survey, kept, isPlain } = chosen;
  const { blocks, boxes } = survey;
  const keptBefore = runningSum(blocks, (_, index) => kept[index]!);
  const keptIn = (box: Box): number => keptBefore[box.end]! - keptBefore[box.start]!;
  const first = kept.indexOf(1);
  const last = kept.lastIndexOf(1);
  const skip = new Set<AnyNode>([...(survey.longMenus ?? []), ...moved.flatMap(nodesOfBlock)]);
  let nextBox = 1;

  /** Decides each child of `box`. They come in the order of `boxes` and `blocks`, so two cursors tell them apart. */
  function prune(box: Box): void {
    const isWhole = isPlain || keptIn(box) === box.end - box.start;
    let at = box.start;
    let open: Block | null = null;
    for (const node of box.node.children) {
      if (at < box.end && blocks[at]!.first === node) open = blocks[at]!;
      if (open) {
        if (!kept[at] && !(isFigure(box) && holdsOnlyPicture(node))) skip.add(node);
        if (node === open.last) [open, at] = [null, at + 1];
      } else if (boxes[nextBox]?.node === node) {
        const child = boxes[nextBox++]!;
        const isAmid = isAmidKept(child.start, child.end);
        if (keptIn(child) > 0 || (isFigure(child) && isAmid) || isFigure(box)) prune(child);
        else drop(child, isAmid ? playerIn(child) : null);
        at = child.end;
      } else if (
        isElement(node) &&
        (isFurniture(node) || isMargin(node) || !(isWhole || isFigure(box) || isAmidKept(at, at)))
      ) {
        if (!belongsToGrid(node)) skip.add(node);
      }
    }
  }

  function drop(box: Box, player: Element | null): void {
    if (player) skipAllBut(player, box.node, skip);
    // An emptied cell stays, or the rest of its row would shift left.
    else if (box.tag === Tag.CELL) for (const node of box.node.children) skip.add(node);
    else skip.add(box.node);
    while (nextBox < boxes.length && boxes[nextBox]!.start < box.end) nextBox++;
  }

  function isAmidKept(start: number, end: number): boolean {
    return start > first && end <= last + 1 && (kept[start - 1] === 1 || kept[end] === 1);
  }

  prune(boxes[0]!);
  return { roots: [first < 0 ? boxes[0]!.node : rootOf(blocks[first]!.box, last)], skip, blocks: chosen };
}

/** The smallest container around the kept text that can be written without its parent. */
function rootOf(first: Box, last: number): ParentNode {
  const needsParent = Landmark.TABLE | Landmark.LIST | Landmark.QUOTE | Landmark.FIGURE;
  let box = first;
  while (box.parent && (box.end <= last || box.tag !== Tag.CONTAINER || box.landmarks & needsParent)) box = box.parent;
  // A picture may stand beside the box, in a wrapper with no other text.
  while (box.parent?.parent && box.parent.start === box.start && box.parent.end === box.end) box = box.parent;
  return box.node;
}

function isFigure(box: Box): boolean {
  const isCaptioned = box.pictures > 0 && box.end - box.start <= FIGURE_BLOCKS && box.headings === 0;
  return isCaptioned && (box.landmarks & Landmark.FIGURE) !== 0;
}

/** A film stays in the text, though its caption, its controls or a request for consent do not. */
function playerIn(box: Box): Element | null {
  const element = box.node as Element;
  if (box.end - box.start > PLAYER_BLOCKS || box.landmarks & Landmark.ASIDE || isFurniture(element)) return null;
  return findNear(element, PLAYER_DEPTH, (child) => videoOf(child) !== null);
}

function skipAllBut(wanted: Element, root: ParentNode, skip: Set<AnyNode>): void {
  for (let node: ParentNode = wanted; node !== root; node = node.parent!) {
    for (const sibling of node.parent!.children) if (sibling !== node) skip.add(sibling);
  }
}

function holdsOnlyPicture(node: ChildNode): boolean {
  if (!isElement(node)) return false;
  return (
    node.name === 'img' ||
    node.name === 'picture' ||
    (node.children.length === 1 && holdsOnlyPicture(node.children[0]!))
  );
}

function isMargin(element: Element): boolean {
  return element.name === 'aside' || element.name === 'footer' || element.name === 'header';
}

function belongsToGrid(node: ChildNode): boolean {
  return isElement(node) && tagOf(node.name) === Tag.CELL;
}
