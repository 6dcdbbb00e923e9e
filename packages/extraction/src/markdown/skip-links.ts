import type { Element } from 'domhandler';
import { findNear, isElement, isTextNode, labelOf, parentOf } from '../html/nodes.ts';

/** A quick test, since every element is asked. */
export const SKIP_HINT = /skip|jump|sprung|evit/i;
const SKIP_NAME =
  /(?:^|[\s_-])(?:skip(?:[_-]?(?:links?|to|nav|main|content|menu)[\w-]*)?|mw-jump(?:-link)?|jump-to-nav|sprungmarken?|evitement)(?:\s|$)/i;
const UNSEEN_UNTIL_FOCUSED = /sr-only|visually-?hidden|screen-reader|assistive|focusable|show-on-focus|a11y/i;
/** What templates call the regions of a page. Ids stay English whatever the page's language. */
const REGION =
  /^#(?:(?:site|page|main|primary|start-of|skip(?:-?to)?)[_-]?)*(?:main|content|nav|navigation|menu|search|searchInput|footer|mw-head|p-search|column-one|bodyContent)(?:[_-]?(?:area|start|wrapper))?$/i;
const WORDING =
  /^(?:skip|jump|go) (?:straight |directly )?to (?:the )?(?:main |primary |page |site )?(?:content|navigation|search|menu|footer|sidebar)$/i;
const LONGEST_GROUP = 200;

/**
 * Whether an element is a link that takes a keyboard past the page's menus, or a group of such links. Its markup and
 * its target give it away in any language.
 */
export function isSkipLink(element: Element): boolean {
  const { href, id, class: classes } = element.attribs;
  if (element.name !== 'a') {
    const isNamed = hasSkipName(classes) || hasSkipName(id);
    return isNamed && labelOf(element, LONGEST_GROUP) !== null && findNear(element, 3, leadsWithin) !== null;
  }
  if (!href?.includes('#')) return false;
  if (hasSkipName(classes) || hasSkipName(id)) return true;
  if (href[0] !== '#' || !standsAlone(element)) return false;
  if (UNSEEN_UNTIL_FOCUSED.test(classes ?? '') || WORDING.test(labelOf(element) ?? '')) return true;
  // A table of contents or a heading may lead to a section that is about navigation.
  const isEntry = /^(?:li|dt|dd|td|h\d)$/.test(parentOf(element)?.name ?? '');
  return REGION.test(href) && !isEntry && !besideOtherAnchor(element) && !namesItsTarget(element, href);
}

function hasSkipName(names: string | undefined): boolean {
  return names !== undefined && SKIP_HINT.test(names) && SKIP_NAME.test(names);
}

function leadsWithin({ attribs }: Element): boolean {
  return attribs.href?.startsWith('#') === true;
}

/** Not in a sentence. */
function standsAlone({ prev, next }: Element): boolean {
  return [prev, next].every((node) => !node || !isTextNode(node) || !/[\p{L}\p{N}]/u.test(node.data));
}

function besideOtherAnchor({ prev, next }: Element): boolean {
  return [prev, prev?.prev, next, next?.next].some(
    (node) => node && isElement(node) && leadsWithin(node) && !REGION.test(node.attribs.href!),
  );
}

/** `<a href="#search">search()</a>` refers to a section. A skip link says more than its target's name. */
function namesItsTarget(link: Element, href: string): boolean {
  const letters = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');
  return letters(labelOf(link) ?? href) === letters(href);
}
