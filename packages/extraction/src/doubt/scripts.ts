import type { Document } from 'domhandler';
import { textOf, visit } from '../html/nodes.ts';

const CODE_TYPE = /^$|javascript|module|babel/i;

export const WRITES =
  /innerHTML|textContent|innerText|append|insertAdjacent|replaceChildren|render|mount|\.(?:html|load|write)\(/i;
export const FETCHES = /\bfetch\(|XMLHttpRequest|\$\.(?:ajax|get|getJSON|post)\(|axios|\.load\(["'`]/;
export const FOLLOWS_SCROLLING = /IntersectionObserver|["']scroll["']|onscroll/;
export const AWAITS_READER = /click|submit|change|key(?:down|up|press)|top\s*!==?|!==?\s*(?:window\.)?top/i;

export interface Scripts {
  inline: string[];
  /** The addresses of those that are files. */
  files: string[];
}

export function scriptsOf(document: Document): Scripts {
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
