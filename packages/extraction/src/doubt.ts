import { withoutAnchor } from '@gleaner/urls/routes';
import type { Document, Element } from 'domhandler';
import { labelOf, textOf, visit } from './html/nodes.ts';
import { resolveHttpUrl } from './html/resolve-url.ts';
import type { Doubt } from './types.ts';
import { isEmptyBox, isEmptyMount, nameOf } from './verdict/mounts.ts';
import { findOwnElements } from './verdict/own.ts';
import { LOADING } from './verdict/phrases/shell.ts';

/** Characters of Markdown: a heading and a sentence or two, and a few paragraphs. */
const THIN = 400;
const SHORT = 1500;
/** A hand-made page or an application's shell has no more elements than this. */
const BARE_ELEMENTS = 30;

const CODE_TYPE = /^$|javascript|module|babel/i;
const WRITES =
  /innerHTML|textContent|innerText|append|insertAdjacent|replaceChildren|render|mount|\.(?:html|load|write)\(/i;
const FETCHES = /\bfetch\(|XMLHttpRequest|\$\.(?:ajax|get|getJSON|post)\(|axios|\.load\(["'`]/;
const FOLLOWS_SCROLLING = /IntersectionObserver|["']scroll["']|onscroll/;
const LEAVES = /\blocation(?:\.href|\.pathname)?\s*=[^=]|\blocation\.(?:replace|assign)\(/;
const AWAITS_READER = /click|submit|change|key(?:down|up|press)|top\s*!==?|!==?\s*(?:window\.)?top/i;
const SAYS_MOVED = /redirect|has moved|taken to|forwarded|weitergeleitet|redirig/i;
const BUNDLE = /(?:^|\/)(?:app|main|bundle|index|client|content|page)[^/]*\.m?js(?:\?|$)/i;
const VIEWER = /^(?:#swagger-ui|#redoc(?:-container)?|<redoc>|<rapi-doc>|<elements-api>)$/;
const CONTENT_NAME =
  /content|list|items|posts|articles?|body|data|feed|app|root|view|page|main|catalog|products|entries|output/i;
/** Boxes that static sites keep empty, for a script or a style sheet to furnish. */
const FURNITURE_NAME =
  /search|result|cookie|consent|modal|dialog|overlay|backdrop|popup|tooltip|toast|alert|notice|banner|message|error|status|comment|disqus|discus|share|social|toc|nav|menu|bar|head|foot|top|bottom|side|sub$|cat|ads?(?:\b|[-_])|gpt|sponsor|player|video|map|chart|graph|canvas|captcha|clear|spacer|anchor|index|logo|progress|fb-|mw-|dw_|wp-|^\W?id\d/i;
const MORE =
  /^(?:load|show|view) (?:\d+ )?(?:more|older)\b|^mehr laden|^cargar más|^charger plus|^carregar mais|^加载更多|^もっと見る/i;

interface Scripts {
  inline: string[];
  /** The addresses of those that are files. */
  files: string[];
}

/**
 * Finds a sign that scripts would add to a page which has some text already. Nearly every page has scripts, and a doubt
 * may start a browser, so each sign is a place or an order that is seen to wait for them.
 */
export function findDoubt(document: Document, markdown: string, html: string): Doubt | undefined {
  const { length } = markdown;
  if (length > SHORT && !mayHaveMore(html)) return undefined;
  const scripts = scriptsOf(document);
  if (scripts.inline.length + scripts.files.length === 0) return undefined;
  const elements = findOwnElements(document);
  const isThin = length <= THIN;

  const leaves = scripts.inline.some((code) => LEAVES.test(code) && !AWAITS_READER.test(code) && code.length < SHORT);
  if (isThin && (leaves || SAYS_MOVED.test(markdown)))
    return { sign: 'a script that may send its reader elsewhere', strength: leaves ? 'shell' : 'slight' };

  const waiting = length <= SHORT ? elements.find(isWaiting) : undefined;
  if (waiting) return { sign: `${nameOf(waiting)} that says it is loading`, strength: isThin ? 'waiting' : 'slight' };

  for (const box of elements.filter((element) => isEmptyMount(element) || isEmptyBox(element))) {
    const strength = strengthOf(box, length, scripts);
    if (strength) return { sign: `an empty ${nameOf(box)} for scripts to fill`, strength };
  }

  const fetching = scripts.inline.filter((code) => FETCHES.test(code) && WRITES.test(code));
  if (elements.some((element) => loadsMore(element, fetching.length > 0 || length <= SHORT)))
    return { sign: 'a button that loads more', strength: 'slight' };
  if (fetching.some((code) => FOLLOWS_SCROLLING.test(code) && code.length < 2 * SHORT))
    return { sign: 'a script that loads more as it is scrolled', strength: 'slight' };
  const builds = scripts.inline.some((code) => WRITES.test(code) && !/createElement\(["']script/.test(code));
  if (isThin && elements.length <= BARE_ELEMENTS && (builds || scripts.files.some((src) => BUNDLE.test(src))))
    return { sign: 'little but a script', strength: 'slight' };
  return undefined;
}

/** A cheap test of a long page, for the signs that count at any length. */
const mayHaveMore = (html: string): boolean =>
  /[Ll]oad [Mm]ore|[Ll]oad [Oo]lder|fetch\(|XMLHttpRequest|swagger-ui|redoc|rapi-doc|elements-api|IntersectionObserver|\$\.(?:ajax|get)/.test(
    html,
  );

function scriptsOf(document: Document): Scripts {
  const scripts: Scripts = { inline: [], files: [] };
  visit(document.children, (element) => {
    const { name, attribs } = element;
    if (name === 'body' && attribs['onload']) scripts.inline.push(attribs['onload']);
    if (name !== 'script' || !CODE_TYPE.test(attribs['type'] ?? '')) return;
    if (attribs['src']) scripts.files.push(attribs['src']);
    else scripts.inline.push(textOf(element));
  });
  return scripts;
}

function isWaiting(element: Element): boolean {
  if (/^(?:h\d|a|li|td|th|code|pre|button|option|label|title|script|style|html|body)$/.test(element.name)) return false;
  const label = labelOf(element, 60);
  if (!label || !LOADING.test(label) || FURNITURE_NAME.test(element.attribs['id'] ?? '')) return false;
  // "Loading" may be a heading's text, or a link's.
  return /(?:…|\.\.)$/.test(label) || (element.children.length === 1 && element.attribs['id'] !== undefined);
}

function strengthOf(box: Element, length: number, scripts: Scripts): Doubt['strength'] | undefined {
  const isThin = length <= THIN;
  if (VIEWER.test(nameOf(box))) return 'shell';
  if (isEmptyMount(box)) return isThin ? 'shell' : length <= SHORT ? 'slight' : undefined;
  const { id = '', class: classes = '' } = box.attribs;
  if (FURNITURE_NAME.test((id || `${box.name} ${classes}`).replace(/^results?$|catalog/, ''))) return undefined;

  const namesIt = new RegExp(`["'\`#]${id.replace(/\W/g, '.')}["'\`]|(?<![\\w.])${id.replace(/\W/g, '.')}\\.`);
  const fillers = id ? scripts.inline.filter((code) => namesIt.test(code) && WRITES.test(code)) : [];
  if (fillers.length > 0 && isThin) return fillers.every((code) => AWAITS_READER.test(code)) ? 'slight' : 'shell';
  if (fillers.some((code) => length <= SHORT || FETCHES.test(code) || FOLLOWS_SCROLLING.test(code))) return 'slight';
  if (scripts.files.length === 0) return undefined;
  if (isThin) return CONTENT_NAME.test(id) ? 'shell' : 'slight';
  return length <= SHORT && CONTENT_NAME.test(id) ? 'slight' : undefined;
}

/** "Show more" alone mostly uncovers what is there already. */
function loadsMore(element: Element, mayBeFetched: boolean): boolean {
  const { name, attribs } = element;
  if (name !== 'button' && !(name === 'a' && /^(?:#|javascript:.*|)$/.test(attribs['href'] ?? ''))) return false;
  const label = labelOf(element, 50) ?? '';
  return MORE.test(label) && !/comments?$/i.test(label) && (mayBeFetched || /^load/i.test(label));
}

const ORDER =
  /^(?:(?:window|document|top|self)\.)?location(?:(?:\.href)?=(["'])([^"'\\]+)\1|\.(?:replace|assign)\((["'])([^"'\\]+)\3\));?$/;

/** Where a thin page sends its reader, if one of its scripts does nothing else. */
export function scriptedRedirect(document: Document, markdown: string, baseUrl: string): string | null {
  if (markdown.length > THIN) return null;
  for (const code of scriptsOf(document).inline) {
    const order = code.length < THIN ? ORDER.exec(code.trim().replace(/\s*([=();])\s*/g, '$1')) : null;
    if (order) return resolveHttpUrl(withoutAnchor(order[2] ?? order[4]!), baseUrl);
  }
  return null;
}
