import type { Element } from 'domhandler';
import { adjacent, parentOf } from '../html/nodes.ts';

/** DocBook's boxes. A site may use these names for a whole page, so the title's own class must agree. */
const DOCBOOK_BOX = /^(?:note|tip|important|caution|warning|danger)(?:\s|$)/;
const BOX = /(?:^|\s)(?:admonition|callout|notecard|alert|usa-alert__body)(?:\s|$)/;
const TITLE = /(?:^|\s)(?:admonition|callout|alert)[_-]{1,2}(?:title|heading|header)(?:\s|$)/;

/** Whether a heading only labels a box such as "Note" or "Tip". In the outline, it would take in the text after the box. */
export function isCalloutTitle(heading: Element): boolean {
  const box = parentOf(heading);
  if (!box || heading.name === 'h1') return false;
  const [own, outer] = [heading.attribs.class ?? '', box.attribs.class ?? ''];
  if (TITLE.test(own) || TITLE.test(outer)) return true;
  const isBox = BOX.test(outer) || (own === 'title' && DOCBOOK_BOX.test(outer));
  return isBox && adjacent(heading, 'prev') === null;
}
