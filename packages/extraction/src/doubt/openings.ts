import type { Document, Element, ParentNode } from 'domhandler';
import { isElement, isVisibleText, parentOf } from '../html/nodes.ts';
import { tagSet } from '../html/tags.ts';
import { isBlank, isMount, isMountTag } from '../verdict/mounts.ts';
import { isApart } from '../verdict/own.ts';
import { isFeed, isPressedLink } from './controls.ts';

/** No script fills these, and none is text. */
const UNREAD = tagSet('script style svg meta link br img source input');
/** Margins, which are not the page's own, and code. Together they hold most of its elements. */
const CLOSED = tagSet('nav header footer aside pre code');

/**
 * The page's own elements at which more could come: those without text, controls, and those that are marked for scripts.
 * They are few, and on a long page no other shows a sign.
 */
export function findOpenings(document: Document): Element[] {
  const found: Element[] = [];
  gather(document, found);
  const known = new Map<Element, boolean>();
  const isOwn = (element: Element | null): boolean => {
    if (!element) return true;
    if (!known.has(element)) known.set(element, isOwn(parentOf(element)) && !isApart(element));
    return known.get(element)!;
  };
  return found.filter(isOwn);
}

/** Adds the openings under `parent` in page order, and says whether it holds text. */
function gather(parent: ParentNode, found: Element[]): boolean {
  let holdsText = false;
  for (const node of parent.children) {
    holdsText ||= isVisibleText(node);
    if (!isElement(node) || UNREAD.has(node.name)) continue;
    const at = found.length;
    const hasText = CLOSED.has(node.name) ? !isBlank(node) : gather(node, found);
    if (!hasText || isMarked(node)) found.splice(at, 0, node);
    // A closed panel is hidden, so its parent stands for it.
    if (!hasText && node.attribs['role'] === 'tabpanel' && isElement(parent)) found.push(parent);
    holdsText ||= hasText;
  }
  return holdsText;
}

function isMarked(element: Element): boolean {
  const { name, attribs } = element;
  if (name === 'button' || name === 'details' || name === 'iframe' || isPressedLink(element)) return true;
  for (const key in attribs) {
    if (key === 'hx-trigger' || key === 'data-scripted' || (key === 'id' && (isMount(element) || isFeed(element))))
      return true;
  }
  return isMountTag(name);
}
