import type { Declared } from '@gleaner/schema';
import type { Document } from 'domhandler';
import { textOf, visit } from '../html/nodes.ts';
import { isLinkedData, parseLinkedData } from '../page/json-ld.ts';
import { readMicrodata } from './microdata.ts';
import { readOpenGraph } from './tags.ts';

/** Records are cloned and serialized by recursion, which a page must not be able to overflow. */
const MAX_DEPTH = 64;

/** What the page says of itself for machines. */
export function readDeclared(document: Document, baseUrl: string): Declared {
  const scripts: string[] = [];
  visit(document.children, (element) => {
    if (isLinkedData(element)) scripts.push(textOf(element));
  });
  return {
    jsonLd: scripts.flatMap(parseLinkedData).filter((thing) => isWithin(thing, MAX_DEPTH)),
    microdata: readMicrodata(document, baseUrl),
    openGraph: readOpenGraph(document),
  };
}

function isWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isWithin(inner, depth - 1));
}
