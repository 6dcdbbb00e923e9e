import type { Document } from 'domhandler';
import { textOf, visit } from '../html/nodes.ts';

const CODE_TYPE = /^$|javascript|module|babel/i;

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
