import { findHeadline } from '../content/headline.ts';
import { Landmark } from '../content/layout/landmarks.ts';
import { Tag } from '../content/layout/tags.ts';
import { textOfBlock } from '../content/nodes.ts';
import type { KeptBlocks } from '../content/selection.ts';
import { spacedText } from '../data/text.ts';
import { keyOf, oneLine } from '../html/text.ts';

/** Where a page names its product, and so where it states its offer. */
export interface ShownName {
  text: string | null;
  /** The index of its last block. */
  at: number;
}

const MARGINS = Landmark.NAVIGATION | Landmark.DIALOG | Landmark.FOOTER | Landmark.HIDDEN | Landmark.LIST;

/** The page's headline. One that is no `h1` may head the description, far below the first line with a declared name. */
export function findShownName(chosen: KeptBlocks, declaredNames: string[]): ShownName {
  const { blocks, titleAt } = chosen.survey;
  const headline = findHeadline(chosen);
  const shown = headline.source === 'shown' ? { text: spacedText(headline.nodes), at: headline.end - 1 } : null;
  if (shown && blocks[shown.at]!.box.tag === Tag.H1) return shown;

  const keys = new Set(declaredNames.map(keyOf).filter(Boolean));
  const at = blocks.findIndex(
    (block) => !(block.box.landmarks & MARGINS) && block.linkLength === 0 && keys.has(keyOf(textOfBlock(block))),
  );
  if (at >= 0 && keys.size <= 2) return { text: oneLine(textOfBlock(blocks[at]!)), at };
  return shown ?? { text: null, at: Math.max(0, titleAt) };
}
