import type { Element, Text } from 'domhandler';
import { adjacent, findNear, labelOf, parentOf } from '../html/nodes.ts';
import { BLOCKS, HEADINGS, tagSet } from '../html/tags.ts';

/** Elements whose content is not text that a reader sees. */
const UNSEEN = tagSet(`
  head title script style template svg canvas iframe noembed video audio map select option datalist textarea input rp`);

const HINTS =
  /[cC]opy|[cC]lipboard|ine-?[nN]|gutter|\blnt?\b|-num|-gl|editsection|sr-only|hidden|-reader|viewcode|MathJax|material-/;
const GUTTER =
  /(^|[\s_-])(line-?nos?|linenodiv|line-?num(ber)?s?(-rows)?|gutter|lnt?|blob-num|rouge-gl|hljs-ln-numbers|crayon-nums)([\s_-]|$)/i;
const COPY = /copy(?!right)|clipboard/i;
const COPY_LABEL = /^(copy|copied)?( code| to clipboard| link)?!?$/i;
const CONTROL =
  /(^|\s)(mw-editsection|viewcode-link|MathJax(_Preview|_Display|_SVG|_CHTML)?|material-(icons|symbols)[\w-]*)(\s|$)/;
const FOR_SCREEN_READERS = /(^|\s)(sr-only|visually-?hidden|screen-reader-text)(\s|$)/;
const UNFOLDS = /tab(?!le)|pane|accordion|collaps|toggle|answer|faq|spoiler|more|content|body|description|S:\d/i;
const MAX_HIDDEN_CHARS = 600;
const PERMALINK_CLASS = /headerlink|permalink|hash-link|(^|[\s_-])anchor(js)?([\s_-]|$)/i;
const PERMALINK_MARK = /^(?:[¶#§⚓∞\u200b\ue000-\uf8ff]|🔗|\ufe0f)*$/u;

/** Whether an element is a control or an ornament, rather than something the page says. */
export function isFurniture(element: Element): boolean {
  const { name, attribs } = element;
  if (UNSEEN.has(name)) return true;
  if (name === 'button') return !isDisclosure(element);
  if (name === 'a' && isPermalink(element)) return true;
  if (isHidden(element) && !mayUnfold(element)) return true;

  const classes = attribs.class;
  if (!classes || !HINTS.test(classes)) return false;
  if (CONTROL.test(classes) || isGutter(element) || isCopyButton(element)) return true;
  return (
    name === 'span' &&
    FOR_SCREEN_READERS.test(classes) &&
    /^\(?(opens|link is|section titled|permalink)/i.test(labelOf(element, 200) ?? '')
  );
}

/** The same, inside a code block, where every other character counts. */
export function isCodeFurniture(element: Element): boolean {
  const { name, attribs } = element;
  if (name === 'button' || UNSEEN.has(name)) return true;
  if (attribs.style && /user-select:\s*none/.test(attribs.style) && /^\d+$/.test(labelOf(element) ?? '')) return true;
  return attribs.class !== undefined && HINTS.test(attribs.class) && (isGutter(element) || isCopyButton(element));
}

function isHidden({ attribs }: Element): boolean {
  const { hidden, class: classes } = attribs;
  return (
    hidden !== undefined ||
    classes === 'hidden' ||
    classes === 'd-none' ||
    (attribs.style !== undefined && /display:\s*none|visibility:\s*hidden/i.test(attribs.style))
  );
}

/** A tab, a folded answer or a whole page that a script reveals, rather than a tooltip, a notice or a decoy. */
function mayUnfold(element: Element): boolean {
  const { name, attribs } = element;
  if (name === 'body' || name === 'html' || labelOf(element, MAX_HIDDEN_CHARS) === null) return true;
  if (attribs.hidden === 'until-found' || attribs.role === 'tabpanel' || attribs['aria-labelledby']) return true;
  if (UNFOLDS.test(`${attribs.class} ${attribs.id}`)) return true;
  if (!BLOCKS.has(name)) return false;
  const previous = adjacent(element, 'prev');
  const isToggle = (other: Element): boolean => other.name === 'button' || other.name === 'dt';
  const followsToggle = previous !== null && (isToggle(previous) || findNear(previous, 1, isToggle) !== null);
  return followsToggle || name === 'pre' || findNear(element, 4, (child) => child.name === 'pre') !== null;
}

/** The word "Copy" beside a code block, on a button that is marked as none. */
export function isCopyLabel(text: Text): boolean {
  if (text.data.length > 20 || !/^\s*cop/i.test(text.data)) return false;
  let at = parentOf(text);
  if (!at || !/^(span|a|div)$/.test(at.name) || !COPY_LABEL.test(text.data.trim())) return false;
  const isCode = (element: Element): boolean => element.name === 'pre';
  for (let level = 0; at && level < 4 && labelOf(at) !== null; level++, at = parentOf(at)) {
    const neighbours = [adjacent(at, 'prev'), adjacent(at, 'next')];
    if (neighbours.some((other) => other && (isCode(other) || findNear(other, 2, isCode)))) return true;
  }
  return false;
}

/** A button that unfolds a section carries its heading, as in a list of questions. */
function isDisclosure(button: Element): boolean {
  const label = labelOf(button);
  if (label !== null && COPY_LABEL.test(label)) return false;
  if (label === null || HEADINGS.has(parentOf(button)?.name ?? '') || parentOf(button)?.name === 'dt') return true;
  return label.endsWith('?') || /accordion|faq/i.test(button.attribs.class ?? '');
}

function isPermalink(link: Element): boolean {
  const { href = '', class: classes = '' } = link.attribs;
  if (!href.includes('#')) return false;
  const label = labelOf(link, 120);
  if (label === null) return false;
  if (label !== '' && PERMALINK_MARK.test(label)) return true;
  return PERMALINK_CLASS.test(classes) && /^(¶|#|(permalink|anchor|link|direct link)( (to|for) .*)?|)$/i.test(label);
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
  if (!COPY.test(element.attribs.class!)) return false;
  const label = labelOf(element);
  return label !== null && label !== '' && COPY_LABEL.test(label) && element.name !== 'pre' && element.name !== 'code';
}
