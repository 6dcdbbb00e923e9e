import { type ChildNode, type Element, isComment } from 'domhandler';
import type { Draft } from './draft.ts';

/** React's calls that finish a Suspense boundary, with its styles or without, and a segment. */
const REACT_CALL = /\$R([CRS])\("([^"]+)",\s*"([^"]+)"/g;
const SOLID_CALL = /\$df\("([^"]+)"\)/g;

/** A server that streams sends a slow part at the page's end, with a script that swaps it for its placeholder. */
export function placeStreamedParts(draft: Draft): void {
  const moved = new Set<Element>();
  const move = (part: Element | undefined, place: Element | undefined, endOf: (place: Element) => ChildNode): void => {
    if (!part || !place || moved.has(part)) return;
    moved.add(part);
    draft.replace([draft.outer(place)[0], draft.outer(endOf(place))[1]], () => draft.write(draft.inner(part)));
    draft.replace(draft.outer(part), () => '');
  };
  for (const script of draft.inlineScripts()) {
    for (const [, kind, first, second] of script.matchAll(REACT_CALL)) {
      if (kind === 'S') move(draft.byId(first), draft.byId(second), (place) => place);
      else move(draft.byId(second), draft.byId(first), endOfBoundary);
    }
    for (const [, id] of script.matchAll(SOLID_CALL))
      move(draft.byId(id), draft.byId(`pl-${id}`), (place) => nextComment(place, (data) => data === `pl-${id}`));
  }
}

/** The fallback runs up to the comment `/$`, and may hold boundaries of its own. */
function endOfBoundary(place: Element): ChildNode {
  let depth = 1;
  return nextComment(place, (data) => (depth += data === '/$' ? -1 : Number(data.startsWith('$'))) === 0);
}

function nextComment(place: Element, isLast: (data: string) => boolean): ChildNode {
  for (let node = place.next; node; node = node.next) if (isComment(node) && isLast(node.data)) return node;
  return place;
}
