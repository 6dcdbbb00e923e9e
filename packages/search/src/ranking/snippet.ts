import type { Weights } from './candidates.ts';
import type { Match } from './matches.ts';

const SNIPPET_CHARS = 300;
/** The most that is shown before the first match, and the room that is left after the last. */
const MARGIN_CHARS = 70;

/** The stretch of the text that holds most of the query's weight, on one line. */
export function snippetOf(text: string, matches: Match[], weights: Weights): string {
  const start = text.length <= SNIPPET_CHARS ? 0 : openingBefore(text, bestPlace(matches, weights));
  const isCut = start + SNIPPET_CHARS < text.length;
  const stretch = text.slice(start, start + SNIPPET_CHARS);
  const words = isCut ? stretch.replace(/\s\S{0,30}$/, '') : stretch;
  // A cut may have halved a surrogate pair.
  const line = words.replace(/\p{Cs}/gu, '').replace(/\s+/g, ' ');
  return `${start > 0 ? '…' : ''}${line.trim()}${isCut ? '…' : ''}`;
}

function bestPlace(matches: Match[], weights: Weights): number {
  const inOrder = matches.toSorted((a, b) => a.at - b.at);
  let best = { at: 0, weight: 0 };
  for (const [first, { at }] of inOrder.entries()) {
    const terms = new Set<string>();
    const end = at + SNIPPET_CHARS - 2 * MARGIN_CHARS;
    for (let next = first; next < inOrder.length && inOrder[next]!.at < end; next++) terms.add(inOrder[next]!.term);
    const weight = [...terms].reduce((sum, term) => sum + weights.get(term)!, 0);
    // Sums in another order differ in their last digits, and the earlier place wins a tie.
    if (weight > best.weight * 1.001) best = { at, weight };
  }
  return best.at;
}

/** The start of the sentence if that is near, and otherwise of a word. */
function openingBefore(text: string, at: number): number {
  if (at <= MARGIN_CHARS) return 0;
  const margin = text.slice(at - MARGIN_CHARS, at);
  const skipped = /^.*(?:[.!?] |[。！？]|\n\n)/s.exec(margin) ?? /^\S*\s/.exec(margin);
  return at - MARGIN_CHARS + (skipped?.[0].length ?? 0);
}
