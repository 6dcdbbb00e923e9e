import type { Element } from 'domhandler';
import { tagSet } from '../html/tags.ts';
import { HINTS } from './furniture.ts';
import { HIDING_CLASS } from './hidden.ts';
import { MATH_HINT } from './math.ts';
import { SKIP_HINT } from './skip-links.ts';

const TAGS = tagSet(`
  p div section span code em strong b i tt var sup wbr pre ul ol dl dt dd table thead tbody tr td th br h1 h2 h3 h4`);
/** A tab, a permalink and a skip link lead to a place in a page, or nowhere. */
const LEADS_TO_PAGE = /^(?!javascript:)[^#]+$/;
const ANY_HINT = new RegExp([HINTS, HIDING_CLASS, MATH_HINT, SKIP_HINT].map(({ source }) => source).join('|'), 'i');

/**
 * Whether an element is surely no formula, film, tab or piece of furniture. Most are not, and one look at their
 * attributes is quicker than each rule's own.
 */
export function isOrdinary({ name, attribs }: Element): boolean {
  if (name === 'a' ? !LEADS_TO_PAGE.test(attribs.href ?? '') : !TAGS.has(name)) return false;
  for (const key in attribs) {
    if (key === 'href' || key === 'title' || key === 'rel' || key === 'target') continue;
    if ((key !== 'class' && key !== 'id') || ANY_HINT.test(attribs[key]!)) return false;
  }
  return true;
}
