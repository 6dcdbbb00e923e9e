import { textOf } from '../html/nodes.ts';
import type { PageDocument } from '../html/tree-builder.ts';

const CODE_TYPE = /^$|javascript|module|babel/i;

export interface Scripts {
  inline: string[];
  /** The addresses of those that are files. */
  files: string[];
}

export function scriptsOf(document: PageDocument): Scripts {
  const { onload } = document.body.attribs;
  const scripts: Scripts = { inline: onload ? [onload] : [], files: [] };
  for (const script of document.scripts) {
    const { type = '', src } = script.attribs;
    if (!CODE_TYPE.test(type)) continue;
    if (src) scripts.files.push(src);
    else scripts.inline.push(textOf(script));
  }
  return scripts;
}
