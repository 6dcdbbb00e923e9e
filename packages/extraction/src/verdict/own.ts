import type { Document, Element } from 'domhandler';
import { findSetApart } from '../content/furniture.ts';
import { Landmark, landmarksOf } from '../content/layout/landmarks.ts';
import type { Block } from '../content/layout/parts.ts';
import type { Survey } from '../content/model/survey.ts';
import { matches } from '../content/nodes.ts';
import { isElement } from '../html/nodes.ts';

export const MARGIN = Landmark.NAVIGATION | Landmark.FOOTER | Landmark.ASIDE | Landmark.HEADER;
export const UNSEEN = Landmark.HIDDEN | Landmark.DIALOG;
const MARGIN_NAME = /(?:^|\s)(?:site-)?(?:sidebar|header|footer|menu|dropdown(?:-menu)?|modal|popup|hidden)(?:\s|$)/i;
/** With this much kept prose outside it, `main` is not where the page's content is. */
const MOST_PROSE_OUTSIDE_MAIN = 400;
const SHORTEST_LISTING = 20;

/** The blocks that are the page's own, and not the menus, margins and hidden parts that every page of its site has. */
export function findOwnBlocks(survey: Survey, kept: Uint8Array, hasMain: boolean): Block[] {
  const apart = findSetApart(survey);
  const isInMain = ({ box }: Block): boolean => (box.landmarks & Landmark.MAIN) !== 0;
  const isProse = (block: Block, index: number): boolean => !!kept[index] && block.proseLength > 0;
  // Some sites put the whole of an article in a `header` or an `aside`, inside `main`.
  const isMisplaced = (block: Block, index: number): boolean =>
    isProse(block, index) && isInMain(block) && !!(block.box.landmarks & MARGIN) && !(block.box.landmarks & UNSEEN);
  // A listing can lie inside a box whose name sounds like a menu's.
  const isInBody = ({ box }: Block, index: number): boolean => !!kept[index] && !(box.landmarks & (MARGIN | UNSEEN));
  const isListing = survey.blocks.filter(isInBody).length >= SHORTEST_LISTING;
  const isOwn = (block: Block, index: number): boolean =>
    !apart[block.box.index] || isMisplaced(block, index) || (isListing && isInBody(block, index));
  const outside = survey.blocks.filter(
    (block, index) => isOwn(block, index) && isProse(block, index) && !isInMain(block),
  );
  const own = survey.blocks.filter(isOwn);
  if (!hasMain || outside.reduce((sum, block) => sum + block.length, 0) > MOST_PROSE_OUTSIDE_MAIN) return own;
  // An empty `main` may be a slip in the markup, so what was kept beside it stands.
  if (!own.some(isInMain)) return survey.blocks.filter((block, index) => isOwn(block, index) && kept[index]);
  return own.filter((block) => isInMain(block) || block === survey.blocks[survey.titleAt]);
}

/** The elements under `root` that a visitor sees in the body of the page, in page order. */
export function findOwnElements(root: Document | Element, found: Element[] = []): Element[] {
  for (const child of root.children) {
    if (!isElement(child) || isApart(child)) continue;
    found.push(child);
    findOwnElements(child, found);
  }
  return found;
}

/** Whether an element is a menu, a margin or a hidden part. */
export function isApart(element: Element): boolean {
  const { name, attribs } = element;
  if (name === 'template' || landmarksOf(element) & (MARGIN | UNSEEN)) return true;
  const isPage = name === 'html' || name === 'body';
  return !isPage && (matches(attribs['class'], MARGIN_NAME) || matches(attribs['id'], MARGIN_NAME));
}
