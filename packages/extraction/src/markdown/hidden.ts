import type { Element } from 'domhandler';
import { adjacent, findNear, isTextNode, labelOf } from '../html/nodes.ts';
import { BLOCKS } from '../html/tags.ts';
import { keyOf } from '../html/text.ts';

const UNFOLDS =
  /tab(?!le)|pane|accordion|collaps|expand|toggle|answer|faq|spoiler|more|content|body|description|desktop|S:\d/i;
const POPS_UP = /tooltip|popover|toast/i;
export const HIDING_CLASS = /^(?:hidden|d-none)$/;
const MAX_HIDDEN_CHARS = 600;
const JSON_START = /^\s*\[?\s*\{\s*"/;
const FOR_SCREEN_READERS = /(^|\s)(sr-only|visually-?hidden|screen-reader-text)(\s|$)/;

/** Whether the markup hides an element, and nothing shows that a reader can unfold it. */
export function staysHidden(element: Element): boolean {
  const { hidden, style, class: classes } = element.attribs;
  const isHidden =
    hidden !== undefined ||
    (classes !== undefined && HIDING_CLASS.test(classes)) ||
    (style !== undefined && /display:\s*none|visibility:\s*hidden/i.test(style));
  if (!isHidden && !(classes?.includes('hidden') && !classes.includes('overflow'))) return false;
  return holdsData(element) || (isHidden && !mayUnfold(element));
}

/** JSON that a script reads from the page. */
function holdsData({ name, children: [first] }: Element): boolean {
  return name !== 'pre' && first !== undefined && isTextNode(first) && JSON_START.test(first.data);
}

/** A fold, or a whole page that a script reveals. */
function mayUnfold(element: Element): boolean {
  const { name } = element;
  return name === 'body' || name === 'html' || labelOf(element, MAX_HIDDEN_CHARS) === null || isFold(element);
}

/** Whether a hidden element is a tab or a folded answer, rather than a tooltip, a notice or a decoy. */
export function isFold(element: Element): boolean {
  const { name, attribs } = element;
  const names = `${attribs.class} ${attribs.id} ${attribs.role}`;
  if (POPS_UP.test(names)) return false;
  if (attribs.hidden === 'until-found' || attribs['aria-labelledby'] || UNFOLDS.test(names)) return true;
  if (!BLOCKS.has(name)) return false;
  const previous = adjacent(element, 'prev');
  if (previous && (isToggle(previous) || findNear(previous, 2, isToggle) || isQuestion(previous))) return true;
  return name === 'pre' || findNear(element, 4, (child) => child.name === 'pre') !== null;
}

function isToggle({ name, attribs }: Element): boolean {
  return name === 'button' || name === 'dt' || attribs['aria-expanded'] !== undefined;
}

function isQuestion(element: Element): boolean {
  return element.name !== 'h1' && /[?？؟]\s*\+?$/.test(labelOf(element, 200) ?? '');
}

/** A hint for screen readers that says nothing of the subject, such as "opens in a new tab". */
export function isSpokenHint(element: Element): boolean {
  return (
    element.name === 'span' &&
    FOR_SCREEN_READERS.test(element.attribs.class!) &&
    /^\(?(opens|link is|section titled|permalink)/i.test(labelOf(element, 200) ?? '')
  );
}

/** Text that is hidden from screen readers, and given to them beside it: "$148|02" in pieces, then "Now $148.02". */
export function repeatsSpokenText(element: Element): boolean {
  const shown = keyOf(labelOf(element, 100) ?? '');
  if (shown.length < 3) return false;
  return [adjacent(element, 'prev'), adjacent(element, 'next')].some(
    (other) =>
      other?.name === 'span' &&
      other.attribs['aria-hidden'] !== 'true' &&
      keyOf(labelOf(other, 100) ?? '').includes(shown) &&
      !staysHidden(other),
  );
}
