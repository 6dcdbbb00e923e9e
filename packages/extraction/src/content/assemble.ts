import { textOf } from '../html/nodes.ts';
import { findHeadline, findRepeats } from './headline.ts';
import { newHeadline, newLine } from './opening.ts';
import { keepProduct } from './product/index.ts';
import { toSelection, type KeptBlocks, type Selection } from './selection.ts';

/** A headline this few blocks above the text brings the picture or film that stands between them. */
const HEADLINE_GAP = 6;

/** The content in the order that a reader wants it: the headline, once, and then the text. */
export function assemble(chosen: KeptBlocks): Selection {
  const { survey } = chosen;
  const kept = chosen.kept.slice();
  const headline = findHeadline(chosen);
  const shown = headline.source === 'shown' ? headline : null;
  const first = kept.indexOf(1);
  const unshown = first < 0 ? {} : keepProduct(survey, shown ? shown.end - 1 : first, kept);
  const name = headline.source === 'declared' ? headline.text : unshown.name;
  const opening = shown ? newHeadline(shown.nodes) : name === undefined ? null : newLine('h1', name);

  const moved = opening ? findRepeats(survey, kept, textOf(opening)) : [];
  if (shown) {
    const { start, end } = shown;
    if (kept.subarray(start, end + HEADLINE_GAP + 1).includes(1)) kept.fill(1, start, end);
    moved.push(...survey.blocks.slice(start, end));
  }
  const { roots, skip } = toSelection({ ...chosen, kept }, moved);
  const added = [opening ?? [], unshown.price === undefined ? [] : newLine('p', unshown.price)].flat();
  return { roots: [...added, ...roots], skip, blocks: chosen };
}
