import type { AnyNode, Element, Text } from 'domhandler';
import { adjacent, findNear, isTextNode, labelOf, parentOf } from '../html/nodes.ts';
import { HEADINGS, tagSet } from '../html/tags.ts';
import { isSpokenHint, repeatsSpokenText, staysHidden } from './hidden.ts';
import { isSkipLink } from './skip-links.ts';

/** Elements whose content is not text that a reader sees. */
const UNSEEN = tagSet(`
  head title script style template svg canvas iframe noembed video audio map select option datalist textarea input rp
  clipboard-copy`);

export const HINTS =
  /[cC]opy|[cC]lipboard|ine-?[nN]|gutter|\blnt?\b|-num|-gl|editsection|sr-only|hidden|-reader|viewcode|MathJax|material-|anchor/;
const GUTTER =
  /(^|[\s_-])(line-?nos?|linenodiv|line-?num(ber)?s?(-rows)?|gutter|lnt?|blob-num|rouge-gl|hljs-ln-numbers|(crayon|highlighter)-nums)([\s_-]|$)/i;
const COPY = /copy(?!right)|clipboard/i;
const COPY_BUTTON = /copy[_-]?(code[_-]?)?(button|btn)|btn[_-](copy|clipboard)/i;
const COPY_LABEL = /^(copy|copied)?( (the )?(code|snippet)( block)?| link)?( to clipboard)?!?$/i;
const CONTROL =
  /(^|\s)(mw-editsection|viewcode-link|MathJax(_Preview|_Display|_SVG|_CHTML)?|material-(icons|symbols)[\w-]*)(\s|$)/;
const PERMALINK_CLASS = /headerlink|permalink|hash-link|(^|[\s_-])anchor(js)?([\s_-]|$)/i;
const PERMALINK_MARK = /^(?:[¶#§⚓∞\u200b\ue000-\uf8ff]|🔗|\ufe0f)+$/u;

/** Whether an element is a control or an ornament, rather than something the page says. */
export function isFurniture(element: Element): boolean {
  const { name, attribs } = element;
  if (UNSEEN.has(name) || staysHidden(element)) return true;
  if (name === 'button') return !carriesText(element);
  if ((name === 'a' && isPermalink(element)) || isSkipLink(element)) return true;
  if (attribs.role === 'tooltip' && !attribs.class?.includes('note')) return true;
  if ((name === 'span' || name === 'div') && attribs['aria-hidden'] === 'true' && repeatsSpokenText(element))
    return true;

  const classes = attribs.class;
  if (!classes || !HINTS.test(classes)) return false;
  if (CONTROL.test(classes) || isGutter(element) || isCopyButton(element) || isSpokenHint(element)) return true;
  return PERMALINK_CLASS.test(classes) && PERMALINK_MARK.test(labelOf(element) ?? '');
}

/** The same, inside a code block, where every other character counts. */
export function isCodeFurniture(element: Element): boolean {
  const { name, attribs } = element;
  if (name === 'button' || UNSEEN.has(name)) return true;
  const { style, class: classes } = attribs;
  const isUnselectable =
    attribs['aria-hidden'] === 'true' ||
    (style !== undefined && /user-select:\s*none/.test(style)) ||
    classes?.includes('select-none');
  if (isUnselectable && /^\d+(\s+\d+)*$/.test(labelOf(element, 400) ?? '')) return true;
  return classes !== undefined && HINTS.test(classes) && (isGutter(element) || isCopyButton(element));
}

/** The word "Copy" beside a code block, on a button that is marked as none. */
export function isCopyLabel(text: Text): boolean {
  if (text.data.length > 30 || !/^\s*cop/i.test(text.data)) return false;
  let at = parentOf(text);
  if (!at || !/^(span|a|div)$/.test(at.name) || !COPY_LABEL.test(text.data.trim())) return false;
  const isCode = (element: Element): boolean => element.name === 'pre';
  for (let level = 0; at && level < 4 && labelOf(at) !== null; level++, at = parentOf(at)) {
    const neighbours = [adjacent(at, 'prev'), adjacent(at, 'next')];
    if (neighbours.some((other) => other && (isCode(other) || findNear(other, 2, isCode)))) return true;
  }
  return false;
}

/** A button that unfolds a section carries its heading. Others name a column to sort by, or a term in a sentence. */
function carriesText(button: Element): boolean {
  const label = labelOf(button);
  if (label === null) return true;
  if (COPY_LABEL.test(label) || PERMALINK_MARK.test(label)) return false;
  const { attribs } = button;
  if (/^(h[1-6]|dt|th)$/.test(parentOf(button)?.name ?? '') || isInSentence(button)) return true;
  if (label.endsWith('?') || /accordion|faq/i.test(attribs.class ?? '')) return true;
  if (attribs['aria-haspopup'] || /^(show|hide|see|view|read|open|close|toggle|expand|menu)\b/i.test(label))
    return false;
  const namesNext = attribs.id !== undefined && adjacent(button, 'next')?.attribs['aria-labelledby'] === attribs.id;
  return namesNext || (attribs['aria-expanded'] !== undefined && label.length > 20);
}

function isInSentence({ prev, next }: Element): boolean {
  const hasWords = (node: AnyNode | null): boolean => node !== null && isTextNode(node) && /\S/.test(node.data);
  return hasWords(prev) && hasWords(next);
}

function isPermalink(link: Element): boolean {
  const { href = '', class: classes = '' } = link.attribs;
  if (!href.includes('#')) return false;
  const label = labelOf(link, 120);
  if (label === null) return false;
  if (PERMALINK_MARK.test(label)) return label !== '§' || !isInSentence(link);
  const isBesideHeading = href[0] === '#' && (link.prev ?? link.next) && HEADINGS.has(parentOf(link)?.name ?? '');
  if (isBesideHeading && (label === '' || (link.attribs['aria-hidden'] === 'true' && label.length < 10))) return true;
  return PERMALINK_CLASS.test(classes) && /^((permalink|anchor|link|direct link)( (to|for) .*)?|)$/i.test(label);
}

/** The class alone is not enough: Prism puts `line-numbers` on the code itself. */
function isGutter(element: Element): boolean {
  const { name, attribs } = element;
  const isCode = name === 'code' || (name === 'pre' && attribs.class!.includes('line-numbers'));
  return !isCode && GUTTER.test(attribs.class!) && holdsOnlyNumbers(element, 5);
}

function holdsOnlyNumbers(element: Element, depth: number): boolean {
  return element.children.every((child) =>
    'data' in child ? /^[\d\s.:|]*$/.test(child.data) : depth > 0 && holdsOnlyNumbers(child as Element, depth - 1),
  );
}

function isCopyButton(element: Element): boolean {
  const { name, attribs } = element;
  if (!COPY.test(attribs.class!) || name === 'pre' || name === 'code') return false;
  const label = labelOf(element);
  if (!label) return false;
  // Its name tells a button in any language, but a wrapper around the code may be named for its button.
  const isCode = (child: Element): boolean => child.name === 'pre' || child.name === 'code';
  return COPY_LABEL.test(label) || (COPY_BUTTON.test(attribs.class!) && !findNear(element, 6, isCode));
}
