// Places in a page that wait for its scripts to fill them.
import type { Element } from 'domhandler';
import { findNear, isElement, labelOf, parentOf } from '../html/nodes.ts';
import type { Doubt } from '../types.ts';
import { isBlank, isEmptyBox, isEmptyMount, isMount, nameOf } from '../verdict/mounts.ts';
import { LOADING } from '../verdict/phrases/shell.ts';
import { type ScriptedPage, type Sign, slight } from './page.ts';
import { AWAITS_READER } from './code.ts';
import { type FillerSearch, fillerSearch, names } from './fillers.ts';

/** Each is looked for in every script. */
const MAX_BOXES = 200;
const BOX = /^(?:div|section|article|ul|ol|dl|table|tbody)$/;
const VIEWER = /^(?:#swagger-ui|#redoc(?:-container)?|<redoc>|<rapi-doc>|<elements-api>)$/;
const CONTENT_NAME =
  /content|list|items|posts|articles?|body|data|feed|app|root|view|page|main|catalog|products|entries|output/i;
/** A name's last word says what the box is: `productList` is content, and `contentNotes` only goes with it. */
const ALL_CONTENT = new RegExp(`(?:${CONTENT_NAME.source})$`, 'i');
/** Boxes that static sites keep empty, for a script or a style sheet to furnish. */
const FURNITURE_NAME =
  /search|result|cookie|consent|modal|dialog|overlay|backdrop|popup|tooltip|toast|alert|notice|banner|message|error|status|comment|disqus|discus|share|social|toc|nav|menu|bar|head|foot|top|bottom|side|sub\d*$|cat|ads?(?:\b|[-_])|gpt|sky|slot|analytics|sponsor|player|video|map|chart|graph|canvas|captcha|clear|spacer|anchor|index|logo|progress|fb-|mw-|dw_|wp-|^\W?id\d/i;
/** How a box without an id is marked for a script to find. */
const HOOK_CLASS = /(?:^|\s)(?:js-[\w-]+|[\w-]*(?:app|root|mount|outlet|placeholder))(?:\s|$)/i;
const HOOK_ATTRIBUTE = /^data-(?:src|url|source|endpoint|api|fetch|load|component|widget|app|mount|island|react-\w+)$/;
/** The directives of Vue, Alpine and AngularJS that make a list or a view. Each is gone once it has been followed. */
const DIRECTIVE = /^(?:data-)?(?:[vx]-(?:for|html)|ng-(?:view|repeat|include|bind-html)|ui-view)$/;

export const saysLoading: Sign = ({ elements, isThin, isShort }) => {
  const waiting = elements.find((element) => (isShort || isMount(element)) && isWaiting(element));
  return waiting && { sign: `${nameOf(waiting)} that says it is loading`, strength: isThin ? 'waiting' : 'slight' };
};

export const hasEmptyBox: Sign = (page) => {
  const fillersOf = fillerSearch(page);
  for (const box of page.elements.filter(isEmpty).slice(0, MAX_BOXES)) {
    const strength = strengthOf(box, page, fillersOf);
    if (strength) return { sign: `an empty ${nameOf(box)} for scripts to fill`, strength };
  }
  return undefined;
};

export const hasEmptyTable: Sign = ({ elements, isShort }) => {
  const lacksRows = (table: Element): boolean =>
    findNear(table, 3, ({ name }) => name === 'th') !== null &&
    findNear(table, 3, ({ name }) => name === 'td') === null;
  const table = isShort && elements.find((each) => each.name === 'table' && each.attribs['id'] && lacksRows(each));
  return table ? slight(`an empty ${nameOf(table)} for scripts to fill`) : undefined;
};

export const hasTemplate: Sign = ({ elements, isThin, isShort }) => {
  const isDirected = ({ name, attribs }: Element): boolean =>
    name === 'router-view' || Object.keys(attribs).some((key) => DIRECTIVE.test(key));
  const holdsOne = (element: Element): boolean =>
    isDirected(element) ||
    element.children.some((child) => isElement(child) && child.name === 'template' && isDirected(child));
  if (!isShort || !elements.some(holdsOne)) return undefined;
  return { sign: 'a template for scripts to fill', strength: isThin ? 'shell' : 'slight' };
};

/** `data-scripted` marks a frame that has been put in place, and that is little but scripts. */
export const hasScriptedFrame: Sign = ({ elements, scripts }) => {
  const awaitsAddress = (element: Element): boolean =>
    element.name === 'iframe' && !element.attribs['src'] && scripts.inline.some((code) => names(code, element));
  const isScripted = elements.some((element) => 'data-scripted' in element.attribs || awaitsAddress(element));
  return isScripted ? slight('a frame for scripts to fill') : undefined;
};

/** A script that stands amid the text, and holds up the parser, is there to write in its place. */
export const hasScriptInText: Sign = ({ elements, isThin }) => {
  const writesInPlace = (element: Element): boolean =>
    element.name === 'script' &&
    Object.keys(element.attribs).join() === 'src' &&
    /^(?:main|article|section|td)$/.test(parentOf(element)?.name ?? '');
  return isThin && elements.some(writesInPlace) ? slight('a script amid its text') : undefined;
};

const isEmpty = (element: Element): boolean =>
  isEmptyMount(element) || isEmptyBox(element) || (BOX.test(element.name) && isBlank(element));

const isSpinner = ({ attribs }: Element): boolean => /skeleton|spinner/i.test(attribs['class'] ?? '');

function isWaiting(element: Element): boolean {
  if (/^(?:h\d|a|li|td|th|code|pre|button|option|label|title|script|style|html|body)$/.test(element.name)) return false;
  const label = labelOf(element, 60);
  if (!label || !LOADING.test(label) || FURNITURE_NAME.test(element.attribs['id'] ?? '')) return false;
  // "Loading" may be a heading's text, or a link's.
  return /(?:…|\.\.)$/.test(label) || (element.children.length === 1 && element.attribs['id'] !== undefined);
}

function strengthOf(box: Element, page: ScriptedPage, fillersOf: FillerSearch): Doubt['strength'] | undefined {
  const { isThin, isShort, scripts } = page;
  if (VIEWER.test(nameOf(box))) return 'shell';
  if (isThin && isEmptyMount(box) && findNear(box, 3, isSpinner)) return 'waiting';
  if (isEmptyMount(box)) return isThin ? 'shell' : isShort || box.name !== 'main' ? 'slight' : undefined;
  const { id = '', class: classes = '' } = box.attribs;
  const isFurniture = FURNITURE_NAME.test((id || `${box.name} ${classes}`).replace(/^results?$|catalog|notices/, ''));
  if (isFurniture) return undefined;

  const fillers = fillersOf(box);
  if (fillers.length > 0 && isThin) return fillers.every((code) => AWAITS_READER.test(code)) ? 'slight' : 'shell';
  if (fillers.length > 0) return 'slight';
  if (scripts.files.length === 0 || !isShort) return undefined;
  if (CONTENT_NAME.test(id)) return isThin && ALL_CONTENT.test(id) ? 'shell' : 'slight';
  return isThin && (isEmptyBox(box) || isHooked(box)) ? 'slight' : undefined;
}

function isHooked(box: Element): boolean {
  const classes = box.attribs['class'] ?? '';
  const endsMain =
    /^(?:main|article)$/.test(parentOf(box)?.name ?? '') && (box.name !== 'div' || CONTENT_NAME.test(classes));
  return endsMain || HOOK_CLASS.test(classes) || Object.keys(box.attribs).some((key) => HOOK_ATTRIBUTE.test(key));
}
